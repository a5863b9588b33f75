"""What may be typed at the cursor."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cache
from pathlib import Path
from pkgutil import iter_modules
from typing import NamedTuple

from robot.libraries import STDLIBS
from robot.running import ArgInfo, KeywordImplementation, TypeInfo

from IntentLibrary.api import BACKENDS, CONDITIONS, PREFIXES, VERBS, StepError, Verb, as_cell
from rf_kernel.cells.magics import MAGICS
from rf_kernel.cells.session import Session
from rf_kernel.editor.cursor import Cursor

MAX_CHOICES = 200
_PAGE_SECONDS = 3
_HEADERS = [f"*** {name} ***" for name in ("Settings", "Variables", "Keywords", "Test Cases", "Tasks")]
_IMPORTS = ["Library", "Resource", "Variables"]
_MARKERS = ["FOR", "WHILE", "IF", "ELSE IF", "ELSE", "TRY", "EXCEPT", "FINALLY", "GROUP", "END", "VAR", "RETURN"]
_SETTINGS = [
    *_IMPORTS,
    *("Documentation", "Metadata", "Suite Setup", "Suite Teardown", "Keyword Tags"),
    *(f"Test {name}" for name in ("Setup", "Teardown", "Template", "Timeout", "Tags")),
]
_BODY_SETTINGS = [
    f"[{name}]" for name in ("Arguments", "Documentation", "Setup", "Tags", "Teardown", "Template", "Timeout")
]
_OPEN_VARIABLE = re.compile(r"([$@&])\{[^{}]*$")
_BDD_PREFIX = re.compile(r"(given|when|then|and|but) ", re.IGNORECASE)


class Choice(NamedTuple):
    text: str
    # Shown beside it by JupyterLab.
    kind: str


def complete(session: Session, code: str, position: int) -> tuple[int, list[Choice]]:
    """The position from which a choice replaces the text, and the choices, best first."""
    if code.lstrip().startswith("%%python "):
        return position, []
    cursor = Cursor.at(code, position)
    typed, choices = _candidates(session, cursor)
    wanted = _plain(typed)
    matching = [choice for choice in dict.fromkeys(choices) if wanted in _plain(choice.text)]
    # A console shows every match, so those that merely contain the text come in only when none starts with it.
    starting = [choice for choice in matching if _plain(choice.text).startswith(wanted)]
    return position - len(typed), (starting or matching)[:MAX_CHOICES]


def _plain(text: str) -> str:
    return text.lower().replace(" ", "").replace("_", "")


def _of(kind: str, texts: Iterable[str]) -> list[Choice]:
    return [Choice(text, kind) for text in texts]


def _candidates(session: Session, cursor: Cursor) -> tuple[str, list[Choice]]:
    typed = cursor.typed
    if variable := _OPEN_VARIABLE.search(typed):
        # An editor that closes braces has typed the last character already.
        end = "" if cursor.cell[len(typed) :].startswith("}") else "}"
        return variable[0], _of("variable", (f"{variable[1]}{{{name}{end}" for name in session.run.variables))
    if cursor.at_line_start and typed.startswith("*"):
        return typed, _of("section", _HEADERS)
    if cursor.at_line_start and typed.startswith("%"):
        return typed, _of("magic", [*(f"%{name}" for name in MAGICS), "%%python module "])
    if not cursor.before:
        return _first_cell(session, cursor)
    if cursor.before[0].title() in ("Library", "Import Library") and len(cursor.before) == 1:
        return typed, _of("library", [*_installed_libraries(), *sorted(path.name for path in Path().glob("*.py"))])
    if cursor.before[0].title() in ("Resource", "Import Resource"):
        return typed, _of("path", sorted(path.name for path in Path().glob("*.resource")))
    keyword = session.run.find_keyword(cursor.before[0])
    return _argument(session, cursor, keyword) if keyword else (typed, [])


def _first_cell(session: Session, cursor: Cursor) -> tuple[str, list[Choice]]:
    typed = cursor.typed
    if cursor.section and cursor.at_line_start:
        return typed, _of("setting", _SETTINGS if cursor.section.startswith("setting") else [])
    if typed.startswith("["):
        return typed, _of("setting", _BODY_SETTINGS)
    owners = session.run.keyword_owners
    if "." in typed:
        return typed, _of("keyword", (keyword.full_name for owner in owners for keyword in owner.keywords))
    names = sorted(keyword.name for owner in owners for keyword in owner.keywords if not keyword.private)
    prefix = _BDD_PREFIX.match(typed)
    choices = _of("keyword", names) + _of("syntax", _MARKERS + ([] if cursor.section else _IMPORTS))
    return typed[prefix.end() if prefix else 0 :], choices


def _argument(session: Session, cursor: Cursor, keyword: KeywordImplementation) -> tuple[str, list[Choice]]:
    verbs = VERBS.get(keyword.name)
    if verbs and len(cursor.before) == 1:
        return cursor.typed, _of("verb", verbs)
    verb = verbs.get(cursor.before[1].lower()) if verbs else None
    arguments = {argument.name: argument for argument in keyword.args if argument.kind in _NAMEABLE}
    name, equals, value = cursor.typed.partition("=")
    if equals and name in arguments:
        return value, _values(session, cursor, arguments[name])
    given = {cell.partition("=")[0] for cell in [*cursor.before, *cursor.after] if "=" in cell}
    options = _of(
        "option", (f"{name}=" for name in arguments if name not in given and (not verb or name in verb.options))
    )
    if len(cursor.before) == (2 if verb else 1) and (_takes_a_target(verb) or keyword.name == "Get Semantic Surface"):
        prefixes = _of("prefix", (f"{prefix}=" for prefix in PREFIXES)) if cursor.typed else []
        return cursor.typed, _targets(session, cursor) + prefixes + (options if cursor.typed else [])
    if verb and verb.name == "wait_for" and len(cursor.before) == 2:
        return cursor.typed, _conditions(session, cursor)
    return cursor.typed, options


_NAMEABLE = ("POSITIONAL_OR_NAMED", "NAMED_ONLY")


def _takes_a_target(verb: Verb | None) -> bool:
    return verb is not None and "target" in verb.operands


def _values(session: Session, cursor: Cursor, argument: ArgInfo) -> list[Choice]:
    match argument.name:
        case "near" | "drag_to":
            return _targets(session, cursor)
        case "wait_for":
            return _conditions(session, cursor)
        case "session_id":
            return _of("session", session.host.session_names)
    return _of("value", _members(argument.type))


def _members(info: TypeInfo) -> Iterator[str]:
    if info.is_union:
        for nested in info.nested or ():
            yield from _members(nested)
    elif info.type is bool:
        yield from ("True", "False")
    elif isinstance(info.type, type) and issubclass(info.type, Enum):
        for name, member in info.type.__members__.items():
            yield member.value if str(member.value).lower() == name.lower() else name


def _conditions(session: Session, cursor: Cursor) -> list[Choice]:
    kinds = (kind if kind == "network_idle" else f"{kind}:" for kind in CONDITIONS)
    return _of("condition", kinds) + _targets(session, cursor)


def _targets(session: Session, cursor: Cursor) -> list[Choice]:
    """The controls of the open page. With no page, or one that does not answer, there are none."""
    try:
        targets = session.host.targets(cursor.option("session_id"), MAX_CHOICES, _PAGE_SECONDS)
    except StepError:
        return []
    return _of("target", map(as_cell, targets))


@cache
def _installed_libraries() -> list[str]:
    names = {module.name for module in iter_modules() if module.name.endswith("Library") or module.name in BACKENDS}
    return sorted(names | set(STDLIBS) - {"Easter", "Reserved"})
