"""Writes steps with a backend's own keywords."""

import re
from typing import TypeVar

from IntentLibrary.backends.discovery import ADAPTERS, keyword_table
from IntentLibrary.backends.table import Named, Retried, Source
from IntentLibrary.engine.keyword_calls import Call, KeywordRequest
from IntentLibrary.errors import StepError
from IntentLibrary.export.checks import depends_on_value, reads_the_same
from IntentLibrary.export.tidying import has_node
from IntentLibrary.recording.arguments import STEP_KEYWORDS, operand_count
from IntentLibrary.recording.model import Line, Usage
from IntentLibrary.recording.opening import nesting
from IntentLibrary.recording.references import assigned_by_option, names_in, normalised
from IntentLibrary.result import Element
from IntentLibrary.settings import Settings
from IntentLibrary.steps.conditions import Condition, parse_condition
from IntentLibrary.steps.options import Mode
from IntentLibrary.steps.step import Step
from IntentLibrary.targets import Query, as_cell, parse_target

T = TypeVar("T")
# The options that a backend's keywords can express, or that change nothing that the page sees.
_TRANSLATABLE = {
    *("nth", "near", "frame_index", "mode", "attribute_name", "match", "key", "drag_to", "assign_to", "verify"),
    *("timeout", "wait_for", "wait_for_timeout", "atomic", "detail_level", "return_delta"),
}
_LOOKS_NAMED = re.compile(r"\A(\w+)=")


class _NoEquivalent(Exception):
    pass


class Translator:
    def __init__(self, backend: str, alias: str, settings: Settings, used: set[str], changing: set[str]) -> None:
        """``changing`` are the variables whose value in a replay may not be the one that they had live."""
        self._backend, self._alias, self._settings = backend, alias, settings
        self._table = keyword_table(backend)
        self._used, self._changing = used, changing
        self.untranslated: list[Line] = []

    def translated(self, lines: list[Line]) -> list[Line]:
        return [new for line in lines for new in self._translated(line)]

    def call(self, keyword: str, *args: str, like: Line | None = None) -> Line:
        usage = Usage(keyword, self._backend)
        return Line(f"{self._alias}.{keyword}", args, depth=like.depth if like else 0, usage=usage)

    def _translated(self, line: Line) -> list[Line]:
        usage = line.usage
        try:
            if usage and usage.is_own(*STEP_KEYWORDS):
                return self._step(line, usage)
            if usage and usage.library in ADAPTERS and usage.library != self._backend:
                return self._foreign(line, usage)
            if usage and usage.inner and usage.inner.is_own(*STEP_KEYWORDS):
                raise _NoEquivalent
        except (_NoEquivalent, StepError):
            self.untranslated.append(line)
        return [line]

    def _foreign(self, line: Line, usage: Usage) -> list[Line]:
        """Another backend's keyword. The export opens its own browser, so of an opener only the address is kept."""
        theirs, ours = keyword_table(str(usage.library)), self._table
        if usage.keyword in theirs.closers:
            return [self.call(*ours.close_all, like=line)]
        if usage.keyword != theirs.go_to and nesting(usage) is None:
            raise _NoEquivalent
        takes_url = usage.keyword in (theirs.go_to, *theirs.url_openers)
        url = line.args[0].removeprefix("url=") if takes_url and line.args else ""
        return [self.call(ours.go_to, url, like=line)] if url and not _LOOKS_NAMED.match(url) else []

    def _step(self, line: Line, usage: Usage) -> list[Line]:
        count = operand_count(usage.keyword, line.args)
        operands = line.args[1:count]
        options = {name: cell for name, _, cell in (option.partition("=") for option in line.args[count:])}
        assign = (*line.assign, *assigned_by_option(line))
        # A call that never ran has shown nothing of its element.
        step = _or_refuse(usage.step)
        if not options.keys() <= _TRANSLATABLE or any(cell.startswith("@{") for cell in line.args[:count]):
            raise _NoEquivalent
        for run in usage.runs:
            ran = _or_refuse(run.facts.step)
            if _shape(ran) != _shape(step) or (ran.action == "extract" and not reads_the_same(ran, run)):
                raise _NoEquivalent
        # No backend returns a step result.
        is_result_used = step.action != "extract" and any(normalised(cell[2:-1]) in self._used for cell in assign)
        if is_result_used or (step.action == "extract" and len(assign) > 1):
            raise _NoEquivalent
        calls: list[Call] = []
        if step.action != "wait_for":
            calls += _or_refuse(self._table.exported(self._request(step, usage, operands, options, assign)))
        if step.condition:
            cell = operands[0] if step.action == "wait_for" else options["wait_for"]
            timeout = options.get("timeout" if step.action == "wait_for" else "wait_for_timeout")
            calls += self._condition(step.condition, usage, cell, timeout)
        lines = [self._line(call, line) for call in calls]
        if line.is_fixture and len(lines) > 1:
            raise _NoEquivalent
        if assign and (step.action == "extract" or line.is_fixture):
            lines[-1] = lines[-1]._replace(assign=assign)
        return lines

    def _request(
        self,
        step: Step,
        usage: Usage,
        operands: tuple[str, ...],
        options: dict[str, str],
        assign: tuple[str, ...],
    ) -> KeywordRequest:
        values: list[str] = [Source(cell) for cell in operands[len(operands) - len(step.values) :]]
        locator = None
        if step.query:
            # A count and an absence are about every match, not about the element that one of them was.
            about_one = step.action != "assert_hidden" and step.options.mode is not Mode.count
            cells = [operands[0], options.get("near", ""), options.get("nth", "")]
            locator = self._locator(step.query, usage, usage.element("target") if about_one else Element(), cells)
            if depends_on_value(locator, step, usage.runs[-1]):
                raise _NoEquivalent
        if step.drag_to:
            values = [self._locator(step.drag_to, usage, usage.element("drag_to"), [options["drag_to"]])]
        if step.action == "navigate":
            values = [Source(self._before_address(step.values[0], usage.address) + operands[0])]
        if step.chord and names_in(options.get("key", operands[-1] if operands else "")):
            raise _NoEquivalent
        return KeywordRequest(
            "type" if step.action == "fill" and not step.options.verify else step.action,
            locator,
            values,
            usage.runs[-1].control,
            secret=step.secret or usage.takes_secret,
            match=str(step.options.match),
            mode=str(step.options.mode),
            attribute=Source(options["attribute_name"]) if "attribute_name" in options else None,
            chord=step.chord,
            assertion=(step.assertion[0], Source(operands[-1])) if step.assertion else None,
            returns=bool(assign),
            timeout=Source(options["timeout"]) if "timeout" in options else None,
        )

    def _before_address(self, url: str, given: str) -> str:
        """What the step put before the URL that it was given, such as base_url=."""
        if not url.endswith(given) and self._settings.base_url:
            raise _NoEquivalent
        return as_cell(url.removesuffix(given)) if url.endswith(given) and url != given else ""

    def _locator(self, query: Query, usage: Usage, element: Element, cells: list[str]) -> str:
        attribute, step = self._settings.test_id_attribute, _or_refuse(usage.step)
        is_presence = step.action == "assert_visible" or bool(step.condition and query is step.condition.query)
        if not any(normalised(name) in self._changing for cell in cells for name in names_in(cell)):
            # A translation from the string alone is one for HTML.
            if element == Element() and not (usage.facts and usage.facts.on_native_screen):
                return _or_refuse(self._table.translated(query, attribute))
            # An element that was seen, and has no locator for this backend, is out of its keywords' reach.
            locator = _or_refuse(self._table.locator(element))
            if not element.links:
                return _holding_words(locator, query, is_presence)
            if is_presence and has_node(query.target):
                # Only the lasting target says what was seen there.
                durable = _or_refuse(element.durable if element.durable and not element.durable.options else None)
                return _or_refuse(self._table.translated(Query(parse_target(durable.target)), attribute))
            return _lasting(locator, query)
        # The target is worked out in the replay, so only one that the backend reads as it stands will do.
        if not re.match(r"(css|xpath|id)=", cells[0]) or ">>" in cells[0] or any(cells[1:]):
            raise _NoEquivalent
        return Named(cells[0])

    def _condition(self, condition: Condition, usage: Usage, cell: str, timeout: str | None) -> list[Call]:
        subject: str = Source(cell.partition(":")[2].lstrip())
        if condition.query:
            subject = self._locator(condition.query, usage, usage.element("wait_for"), [cell])
        elif parse_condition(cell).kind != condition.kind:
            raise _NoEquivalent
        seconds = Source(timeout) if timeout else None
        return _or_refuse(self._table.exported_condition(condition.kind, subject, seconds))

    def _line(self, call: Call, like: Line) -> Line:
        line = self.call(call.keyword, *map(_cell, call.args), like=like)
        if not isinstance(call, Retried):
            return line
        retrying = Usage("Wait Until Keyword Succeeds", "BuiltIn", inner=line.usage)
        return Line(retrying.keyword, (call.duration, "100ms", *line.cells), depth=line.depth, usage=retrying)


def _shape(step: Step) -> tuple[object, ...]:
    """What picks the backend's keyword. A variable may have given each run another."""
    operator, condition = step.assertion and step.assertion[0], step.condition and step.condition.kind
    return step.action, step.options.mode, step.options.match, step.options.verify, step.secret, operator, condition


def _holding_words(locator: str, query: Query, is_presence: bool) -> str:
    """A native screen's locator may be an id alone, which is there whatever it says and whichever row it is in."""
    targets = [query.near, query.target if is_presence else None]
    words = [target.parts[-1].value for target in targets if target and target.parts[-1].kind in ("words", "text")]
    if not all(each.casefold() in locator.casefold() for each in words):
        raise _NoEquivalent
    return locator


def _lasting(locator: str, query: Query) -> str:
    """A path by position is right for one moment. It is exported only if the step's own target was one."""
    if any(":nth-child(" in link and link[4:] not in query.target.source for link in re.split(" >>>? ", locator)):
        raise _NoEquivalent
    if query.nth is not None and query.nth < 0:
        # On a page with frames, the match was counted from the start.
        return re.sub(r"\)\[\d+\]$", f")[last(){query.nth + 1 or ''}]", locator)
    return locator


def _cell(argument: object) -> str:
    if not isinstance(argument, Source):
        return as_cell(str(argument))
    # A value such as force=True must not become the keyword's argument of that name.
    return argument if isinstance(argument, Named) else _LOOKS_NAMED.sub(r"\1\\=", argument)


def _or_refuse(value: T | None) -> T:
    if value is None:
        raise _NoEquivalent
    return value
