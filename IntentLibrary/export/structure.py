"""Sorts steps into tests and BDD keywords, and finds the user keywords that they call."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count, groupby

from IntentLibrary import private
from IntentLibrary.export.document import Document
from IntentLibrary.export.opening_and_closing import SETUP
from IntentLibrary.export.variables import Place
from IntentLibrary.recording.model import Definition, Line, RecordedStep, Usage
from IntentLibrary.recording.references import BDD_PREFIX, normalised
from IntentLibrary.recording.surroundings import Surroundings
from IntentLibrary.targets import as_cell

_MARKERS = {"IF", "ELSE", "ELSE IF", "END", "FOR", "WHILE", "TRY", "EXCEPT", "FINALLY", "VAR", "GROUP", "RETURN"}


def by_test(steps: list[RecordedStep]) -> list[RecordedStep]:
    tests: dict[str, list[RecordedStep]] = {}
    for step in steps:
        tests.setdefault(normalised(step.test), []).append(step)
    for members in tests.values():
        for step in members:
            step.test = members[0].test
    return [step for members in tests.values() for step in members]


def placed(steps: list[RecordedStep], bdd_style: bool) -> list[tuple[Place, RecordedStep]]:
    runs = groupby(steps, lambda step: (step.test, bdd_style and step.bdd_group))
    return [((test, at if group else None), step) for at, ((test, group), run) in enumerate(runs) for step in run]


def called_keywords(lines: Iterable[Line], defined: dict[str, Definition]) -> list[Definition]:
    """Copies of those that the lines may call. Any cell may name one, as an argument of ``Run Keyword`` does."""
    embedded = {key: private.name_matcher(each.name) for key, each in defined.items() if each.embedded}
    needed: dict[str, Definition] = {}
    seen: set[str] = set()
    waiting = list(lines) if defined else []
    while waiting:
        line = waiting.pop()
        names = {line.name, *line.args, *(usage.keyword for usage in [line.usage] if usage)} - seen
        seen |= names
        for name in names | {BDD_PREFIX.sub("", name) for name in names}:
            keys = [normalised(name), *(key for key, matches in embedded.items() if matches(name))]
            for key in keys:
                if key in defined and key not in needed:
                    needed[key] = defined[key]._replace(lines=list(defined[key].lines))
                    waiting += defined[key].lines
    return [needed[key] for key in defined if key in needed]


class Assembler:
    """Fills a document's tests, and adds the keywords that BDD groups and the suite's setup become."""

    def __init__(self, document: Document, surroundings: Surroundings, can_hold: Callable[[Definition], bool]) -> None:
        self._document = document
        self._surroundings = surroundings
        self._can_hold = can_hold
        self._taken = {normalised(each.name) for each in document.keywords}
        self._numbers: dict[str, Iterator[int]] = {}
        self._made: dict[tuple[str, tuple[tuple[str, ...], ...]], str] = {}

    def assemble(self, steps: list[tuple[Place, RecordedStep]]) -> None:
        # A keyword of the suite would shadow any other of its name, including one that it calls.
        lines = [line for _, step in steps for line in step.lines] + list(self._document.lines())
        self._taken.update(normalised(BDD_PREFIX.sub("", line.name)) for line in lines if line.usage)
        for test, members in groupby(steps, lambda entry: entry[0][0]):
            if test == SETUP:
                self._add_setup([line for _, step in members for line in step.lines])
            else:
                self._add_test(test, list(members))

    def _add_setup(self, lines: list[Line]) -> None:
        is_one_call = len(lines) == 1 and lines[0].usage and not lines[0].assign
        call = (
            lines[0]
            if is_one_call and len("    ".join(lines[0].cells)) < 100
            else self._call("Open The Application", lines)
        )
        self._document.settings.append(Line("Suite Setup", call.cells, usage=call.usage))

    def _add_test(self, name: str, members: list[tuple[Place, RecordedStep]]) -> None:
        has_body = any(step.kind not in ("SETUP", "TEARDOWN") for _, step in members)
        for (_, step), kind in ((members[0], "SETUP"), (members[-1], "TEARDOWN")):
            is_one_call = len(step.lines) == 1 and step.lines[0].usage and not step.lines[0].assign
            if step.kind == kind and is_one_call and has_body:
                step.lines = [step.lines[0]._replace(assign=(f"[{kind.title()}]",))]
        lines = list(self._surroundings.test_settings.get(name, []))
        for (_, group), run in groupby(members, lambda entry: entry[0]):
            steps = [step for _, step in run]
            body = [line for step in steps for line in step.lines]
            if group is None:
                lines += body
            else:
                prefix = next((step.bdd_intent for step in steps if step.bdd_intent), None)
                lines.append(self._call(str(steps[0].bdd_group), body, prefix))
        self._document.tests.append(Definition(_name_cell(name), lines))

    def _call(self, wish: str, body: list[Line], prefix: str | None = None) -> Line:
        wish = " ".join(wish.split())
        if written := BDD_PREFIX.match(wish):
            wish, prefix = wish[written.end() :], prefix or written[1]
        key = (normalised(wish), tuple(line.cells for line in body))
        if key not in self._made:
            numbers = self._numbers.setdefault(key[0], count(1))
            names = (_name_cell(wish if number == 1 else f"{wish} {number}") for number in numbers)
            free = (name for name in names if normalised(name) not in self._taken)
            self._made[key] = name = next(name for name in free if self._can_hold(Definition(name, body)))
            self._taken.add(normalised(name))
            self._document.keywords.append(Definition(name, body))
        name = self._made[key]
        return Line(f"{prefix.title()} {name}" if prefix else name, usage=Usage(name))


def _name_cell(name: str) -> str:
    cell = as_cell(name.title() if name in _MARKERS else name)
    return f"\\{cell}" if cell.startswith(("*", "|", "[")) else cell
