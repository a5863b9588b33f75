"""Lays a suite out as Robocop's formatter would with its defaults. Running that would take minutes on a long one."""

from collections.abc import Iterator

from robot.libraries import STDLIBS

from IntentLibrary.export.document import Document
from IntentLibrary.recording.model import Definition, Line

GAP = "    "
_WIDTH = 120
_INLINE_IF_WIDTH = 80
_SETTING_GROUPS = (
    ("Documentation", "Metadata"),
    ("Library", "Resource", "Variables"),
    ("Suite Setup", "Suite Teardown", "Test Setup", "Test Teardown", "Test Timeout", "Test Template"),
    ("Test Tags", "Default Tags"),
)
# What Robot adds to an inline IF that assigns and has no ELSE.
_IMPLIED_ELSE = ("BuiltIn.Set Variable", ("${NONE}",))


def suite_text(document: Document) -> str:
    sections = {
        "Settings": setting_rows(document.settings),
        "Variables": variable_rows(document.variables),
        "Test Cases": definition_rows(document.tests),
        "Keywords": definition_rows(document.keywords),
    }
    parts = [[f"language: {code}" for code in document.languages]]
    parts += [[f"*** {name} ***", *rows] for name, rows in sections.items() if rows]
    return "\n\n\n".join("\n".join(rows) for rows in parts if rows) + "\n"


def setting_rows(settings: list[Line], width: int | None = None) -> list[str]:
    width = width or _column_width(settings)
    groups: list[list[Line]] = [[] for _ in range(len(_SETTING_GROUPS) + 1)]
    for line in sorted(settings, key=_setting_order):
        groups[next((at for at, names in enumerate(_SETTING_GROUPS) if line.name in names), -1)].append(line)
    rows: list[str] = []
    for group in filter(None, groups):
        rows += [""] * bool(rows) + [row for line in group for row in _setting(line, width)]
    return rows


def variable_rows(variables: list[Line], width: int | None = None) -> list[str]:
    width = width or _column_width(variables)
    rows = []
    for line in variables:
        row = (line.name.ljust(width - 2) + "  " + GAP.join(line.args)).rstrip()
        if len(row) < _WIDTH or len(line.args) < 2:
            rows.append(row)
        else:
            rows += [line.name, *("...".ljust(width) + cell for cell in line.args)]
    return rows


def definition_rows(definitions: list[Definition]) -> list[str]:
    rows: list[str] = []
    for definition in definitions:
        rows += [""] * bool(rows) + [definition.name, *_body(definition.lines)]
    return rows


def _column_width(lines: list[Line]) -> int:
    return max((len(line.name) for line in lines), default=0) + len(GAP)


def _setting_order(line: Line) -> tuple[int, str]:
    """Within a group. Standard libraries come first, by name, and other imports stay in their order."""
    if line.name == "Library" and line.args and line.args[0] in STDLIBS - {"Remote"}:
        return -1, line.args[0]
    ranks = (names.index(line.name) for names in _SETTING_GROUPS if line.name in names and "Library" not in names)
    return next(ranks, 0), ""


def _setting(line: Line, width: int) -> list[str]:
    head, more = line.name.ljust(width - 2) + "  ", "...".ljust(width)
    if line.name == "Documentation":
        return [
            (start + text).rstrip() for start, text in zip([head, *[more] * len(line.args)], line.args, strict=False)
        ]
    row = head + GAP.join(line.args)
    if len(row) < _WIDTH or line.name != "Library":
        return [row]
    kept, rest = line.args[:2], line.args[2:]
    return [head + GAP.join(kept), *(more + GAP + cell for cell in rest)]


def _body(lines: list[Line]) -> Iterator[str]:
    position = 0
    while position < len(lines):
        line = lines[position]
        inline = _inline_if(lines, position) if line.name == "IF" and line.usage is None else None
        if inline:
            row, position = inline
            yield row
        else:
            yield from _statement(line)
            position += 1


def _statement(line: Line) -> list[str]:
    indent = GAP * (line.depth + 1)
    more = f"{indent}...{GAP}"
    if line.name == "[Documentation]":
        return [f"{indent}{line.name}{GAP}{line.args[0]}", *((more + text).rstrip() for text in line.args[1:])]
    assign = line.assignment
    row = indent + GAP.join((*assign, line.name, *line.args))
    if len(row) < _WIDTH or line.is_fixture:
        return [row]
    if line.usage:
        head = indent + GAP.join((*assign, line.name))
        if assign and len(head) >= _WIDTH:
            return [indent + assign[0], *(more + cell for cell in (*assign[1:], line.name, *line.args))]
        return [head, *(more + cell for cell in line.args)]
    if line.name in ("VAR", "[Tags]", "[Arguments]"):
        more = indent + "...".ljust(len(line.name) + len(GAP)) if line.name == "[Tags]" else more
        return [f"{indent}{line.name}{GAP}{line.args[0]}", *(more + cell for cell in line.args[1:])]
    return [row]


def _inline_if(lines: list[Line], start: int) -> tuple[str, int] | None:
    """The IF at ``start`` on one row, and the position after it, if each branch is one statement and it is short."""
    branches, position, depth = [], start, lines[start].depth
    while lines[position].name != "END":
        header, statement = lines[position : position + 2]
        is_simple = statement.usage or statement.name in ("RETURN", "BREAK", "CONTINUE")
        if not is_simple or lines[position + 2].depth != depth:
            return None
        branches.append((header, statement))
        position += 2
    assign = branches[0][1].assign
    if any(statement.assign != assign for _, statement in branches) or (assign and branches[-1][0].name != "ELSE"):
        return None
    if assign and branches[-1][1][:2] == _IMPLIED_ELSE:
        branches.pop()
    cells = list(branches[0][1].assignment)
    for header, statement in branches:
        args = statement.args
        if "ELSE" in args or "ELSE IF" in args:
            if statement.usage and statement.usage.inner:
                return None
            args = tuple(f"\\{cell}" if cell in ("ELSE", "ELSE IF") else cell for cell in args)
        cells += [header.name, *header.args, statement.name, *args]
    row = GAP * (depth + 1) + GAP.join(cells)
    return (row, position + 1) if len(row) <= _INLINE_IF_WIDTH else None
