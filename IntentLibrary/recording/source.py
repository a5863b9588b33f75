"""Turns Robot's running model back into lines of source."""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping

from robot import running
from robot.model import BodyItem
from robot.running import ArgumentSpec, Keyword, TestCase, UserKeyword

from IntentLibrary.recording.model import Definition, Line, Usage
from IntentLibrary.recording.values import value_cell
from IntentLibrary.targets import as_cell

Usages = Mapping[Hashable, Usage]
# Source from the pipe format or from Python may hold what would end a cell in the space-separated format.
# Other escapes are matched only to be stepped over.
_BREAKS_A_CELL = re.compile(r"\\?(?:[\t\n\r\v\f\x1c-\x1e\x85\u2028\u2029]|\s(?=\s|\Z))|\A[\s#]|(\\.)")
CALLS = ("KEYWORD", "SETUP", "TEARDOWN")


def call_key(item: Keyword) -> Hashable:
    """The same for a call and for the copies that Robot runs in its place, in a loop or a user keyword."""
    return item.lineno, item.name, *(cell if isinstance(cell, str) else id(cell) for cell in item.args)


def lines_of(item: BodyItem, usages: Usages, depth: int = 0, exits: tuple[str, ...] = ()) -> Iterator[Line]:
    """``exits`` are those of RETURN, BREAK and CONTINUE that have something to leave. Others are dropped."""
    if isinstance(item, Keyword):
        yield call_line(item, usages, depth)
    elif isinstance(item, running.If | running.Try | running.For | running.While | running.Group):
        for branch in item.body if isinstance(item, running.If | running.Try) else [item]:
            yield Line(branch.type, _header(branch), depth=depth)
            loop_exits = ("BREAK", "CONTINUE") if item.type in ("FOR", "WHILE") else ()
            yield from _body(branch.body, usages, depth + 1, exits + loop_exits)
        yield Line("END", depth=depth)
    elif item.type in ("VAR", *exits):
        yield Line(item.type, _header(item), depth=depth)


def call_line(item: Keyword, usages: Usages, depth: int = 0) -> Line:
    named = (f"{name}={_cell(value)}" for name, value in (item.named_args or {}).items())
    args = (*map(_cell, item.args), *named)
    assign = tuple(name.rstrip("= ") for name in item.assign)
    name = item.name or ""
    return Line(name, args, assign, depth, usages.get(call_key(item)) or Usage(name))


def keyword_definition(keyword: UserKeyword, usages: Usages) -> Definition:
    lines = settings_of(keyword)
    embedded = keyword.embedded.args if keyword.embedded else ()
    if arguments := tuple(_arguments(keyword.args)):
        lines.append(Line("[Arguments]", arguments))
    if keyword.timeout:
        lines.append(Line("[Timeout]", (str(keyword.timeout),)))
    if keyword.has_setup:
        lines.append(call_line(keyword.setup, usages)._replace(assign=("[Setup]",)))
    lines += _body(keyword.body, usages, 0, ("RETURN",))
    if keyword.has_teardown:
        lines.append(call_line(keyword.teardown, usages)._replace(assign=("[Teardown]",)))
    return Definition(keyword.name, lines, tuple(embedded))


def settings_of(owner: TestCase | UserKeyword) -> list[Line]:
    """The documentation and tags of a test or a user keyword."""
    lines = [Line("[Documentation]", tuple(owner.doc.splitlines()))] if owner.doc else []
    return lines + (
        [Line("[Tags]", tuple(tag if "{" in tag else tag.lower() for tag in owner.tags))] if owner.tags else []
    )


def _body(body: Iterable[BodyItem], usages: Usages, depth: int, exits: tuple[str, ...]) -> list[Line]:
    lines = [line for item in body for line in lines_of(item, usages, depth, exits)]
    kept = [line for line in lines if not (line.usage and line.usage.left_out)]
    return kept or [Line("No Operation", depth=depth, usage=Usage("No Operation", "BuiltIn"))]


def _cell(argument: object) -> str:
    if not isinstance(argument, str):
        return value_cell(argument) or str(argument)
    if argument in ("", "..."):
        return as_cell(argument)
    return _BREAKS_A_CELL.sub(lambda match: match[1] or as_cell(match[0][-1]), argument)


def _header(item: BodyItem) -> tuple[str, ...]:
    cells: tuple[str, ...] = ()
    match item:
        case running.For():
            cells = (*item.assign, item.flavor, *item.values, *_options(item, "start", "mode", "fill"))
        case running.While():
            condition = [item.condition] if item.condition else []
            cells = (*condition, *_options(item, "limit", "on_limit", "on_limit_message"))
        case running.IfBranch(type="IF" | "ELSE IF"):
            cells = (item.condition or "",)
        case running.TryBranch(type="EXCEPT"):
            kind = [f"type={item.pattern_type}"] if item.pattern_type else []
            cells = (*item.patterns, *kind, *(["AS", item.assign] if item.assign else []))
        case running.Group():
            cells = (item.name,) if item.name else ()
        case running.Var():
            cells = (item.name.rstrip("= "), *item.value, *_options(item, "separator", "scope"))
        case running.Return():
            cells = tuple(item.values)
    return tuple(map(_cell, cells))


def _options(item: BodyItem, *names: str) -> list[str]:
    return [f"{name}={getattr(item, name)}" for name in names if getattr(item, name) is not None]


def _arguments(spec: ArgumentSpec) -> Iterator[str]:
    for argument in spec:
        typed = f"{argument.name}: {argument.type}" if argument.type else argument.name
        if argument.kind == argument.NAMED_ONLY_MARKER:
            yield "@{}"
        elif argument.kind == argument.VAR_POSITIONAL:
            yield f"@{{{typed}}}"
        elif argument.kind == argument.VAR_NAMED:
            yield f"&{{{typed}}}"
        else:
            yield f"${{{typed}}}" if argument.required else f"${{{typed}}}={argument.default}"
