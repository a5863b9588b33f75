"""Which variables a line uses and sets."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from IntentLibrary.recording.arguments import option_cell
from IntentLibrary.recording.model import Line

# The start of ${name}, @{name} or &{name}, unless escaped, and the $name of an expression.
_REFERENCE = re.compile(r"\\.|[$@&]\{(?=([^{}]*))|\$(?=([^\W\d]\w*))", re.DOTALL)
_BASE = re.compile(r"[\w ]+")
_DECLARED = re.compile(r"[$@&]\{([^{}]+?)(?:: [^{}]+)?\}")
# What every run defines for itself.
_AUTOMATIC = re.compile(
    r"empty|space|true|false|none|null|curdir|tempdir|execdir|options|/|:|\\n|loglevel|output(dir|file)"
    r"|(log|report|debug)file|(prev)?test(name|status|message|tags|documentation|metadata)"
    r"|suite(name|source|status|message|documentation|metadata)|keyword(status|message)|-?[\d.]+|"
)
BDD_PREFIX = re.compile(r"\A(given|when|then|and|but) ", re.IGNORECASE)
_SETTER = re.compile(r"(?:builtin\.)?set(local|test|task|suite|global)variable")


def normalised(name: str) -> str:
    """A name as Robot compares those of variables and keywords."""
    return "".join(name.split()).replace("_", "").casefold()


@lru_cache(maxsize=4096)
def names_in(cell: str) -> tuple[str, ...]:
    """The names that a cell may refer to. ``${a.b}`` gives both ``a.b`` and ``a``; the caller sees which exists."""
    names: dict[str, None] = {}
    for match in _REFERENCE.finditer(cell):
        if name := match[1] or match[2]:
            base = _BASE.match(name)
            names.update(dict.fromkeys([name, base[0].strip()] if base else [name]))
    return tuple(name for name in names if not _AUTOMATIC.fullmatch(normalised(name)))


def names_used(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        # ${a}[0] and ${a.b} on the left change an object that must exist already.
        changed = [cell for cell in line.assign if cell.endswith("]") or "." in cell]
        for cell in (*changed, line.name, *line.args[len(_declaring_cells(line)) :]):
            yield from names_in(cell)


def names_needed(lines: Iterable[Line], given: Iterable[str] = ()) -> Iterator[str]:
    """Those of ``names_used`` that an earlier one of the lines is not sure to have set."""
    # By normalised name: the depth down to which the variable is set.
    depths = dict.fromkeys(map(normalised, given), 0)
    for line in lines:
        depths = {key: depth for key, depth in depths.items() if depth <= line.depth}
        own = set(map(normalised, names_set([line]))) if line.name == "[Arguments]" else set()
        yield from (name for name in names_used([line]) if normalised(name) not in depths.keys() | own)
        for name in names_set([line]):
            depths.setdefault(normalised(name), line.depth + (line.name in ("FOR", "EXCEPT")))


def names_set(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        cells = [*line.assign, *_declaring_cells(line)]
        if line.name == "EXCEPT" and line.args[-2:-1] == ("AS",):
            cells.append(line.args[-1])
        elif line.name == "[Arguments]":
            cells += [cell.partition("=")[0] for cell in line.args]
        elif _setter_scope(line):
            cells += map(as_variable, line.args[:1])
        elif line.usage and line.usage.is_own("Intent", "Execute Step"):
            cells += assigned_by_option(line)
        yield from (match[1] for cell in cells if (match := _DECLARED.fullmatch(cell)))


def sets_beyond_its_keyword(line: Line) -> bool:
    if line.usage:
        return _setter_scope(line) not in (None, "local")
    return line.name == "VAR" and (option_cell(line.args, "scope") or "LOCAL").upper() != "LOCAL"


def assigned_by_option(line: Line) -> list[str]:
    """The variables of ``assign_to=``."""
    names = line.usage.assigned if line.usage else ()
    return list(names) or [as_variable(name) for name in (option_cell(line.args, "assign_to") or "").split(",") if name]


def declared_name(cell: str) -> str:
    """The normalised name in ``${name}``, ``@{name}=`` or ``${name: type}``."""
    return normalised(cell.rstrip("= ")[2:-1].partition(": ")[0])


def as_variable(name: str) -> str:
    """``total``, ``$total`` and ``${total}`` as the last."""
    name = name.strip().lstrip("\\")
    if name[1:2] == "{":
        return name
    return f"{name[0]}{{{name[1:]}}}" if name.startswith(("$", "@", "&")) else f"${{{name}}}"


def _setter_scope(line: Line) -> str | None:
    match = _SETTER.fullmatch(normalised(line.name))
    return match[1] if match else None


def _declaring_cells(line: Line) -> tuple[str, ...]:
    if (line.usage is None and line.name == "VAR") or (len(line.args) > 1 and _setter_scope(line)):
        return line.args[:1]
    if line.usage is None and line.name == "FOR":
        return line.args[: next((at for at, cell in enumerate(line.args) if cell.startswith("IN")), 0)]
    return ()
