"""The text that a call types, and whether it may be a password. It is read from source, as the step may be wrong."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from itertools import takewhile, zip_longest
from typing import Any, NamedTuple

from robot import result as results
from robot import running
from robot.api.types import Secret
from robot.variables import contains_variable

from IntentLibrary import private
from IntentLibrary.recording.arguments import STEP_KEYWORDS, operand_count, option_cell, peek, verb_of
from IntentLibrary.recording.model import Line
from IntentLibrary.secrets import registry
from IntentLibrary.steps.verbs import VERBS

_STEP_KEYWORD = re.compile(r"(?:\w+\.)?(?:(?:resolve[ _]?)?intent|(atomic)[ _]?interact)", re.IGNORECASE)
_TYPING_VERB = re.compile(r"\s*(fill|type)(\s|$)", re.IGNORECASE)
_NAMES_A_PASSWORD = re.compile(r"pass[ _-]?(wor[dt]|wd|phrase|code)|pwd|(?<![a-z])(pw|pin|secret)(?![a-z])", re.I)
# These end one call among the arguments of Run Keywords or Run Keyword If.
_NEXT_CALL = ("AND", "ELSE", "ELSE IF")


class Typing(NamedTuple):
    # Where the text may stand among the call's arguments.
    positions: list[int]
    # The likeliest of those cells.
    cells: list[object]
    # The target, or the variable that holds the text, has a word such as "password".
    names_a_password: bool


def is_typing_verb(cell: object) -> bool:
    return bool(_TYPING_VERB.match(str(cell)))


def typings(keyword: str, cells: Sequence[object]) -> list[Typing]:
    """The steps that may type: the call itself, or those that it is given to run."""
    found = []
    for start, name in enumerate((keyword, *cells[:-1]) if cells else ()):
        if isinstance(name, str) and (step_keyword := _step_keyword(name, cells[start])):
            step = list(takewhile(lambda cell: not (isinstance(cell, str) and cell in _NEXT_CALL), cells[start:]))
            if step and (typing := _typing(step_keyword, step)):
                found.append(typing._replace(positions=[start + at for at in typing.positions]))
    return found


def _step_keyword(name: str, verb: object) -> str | None:
    """The keyword that ``name`` is or, before a verb that types, was meant to be."""
    if match := _STEP_KEYWORD.fullmatch(name):
        return "Atomic Interact" if match[1] else "Intent"
    if isinstance(verb, str) and verb in ("fill", "type"):
        return next(iter(get_close_matches(name.title(), STEP_KEYWORDS, n=1, cutoff=0.75)), None)
    return None


def _typing(keyword: str, step: list[object]) -> Typing | None:
    first, cells = peek(step[0]), list(map(str, step))
    verb = str(first[0] if isinstance(first, list) and first else first)
    spelled = verb_of([verb])
    # A verb that does not exist may have been meant for one that types.
    if not is_typing_verb(verb) and spelled in VERBS[keyword]:
        return None
    operands = [at for at, cell in enumerate(cells) if at and operand_count(keyword, [cell])]
    has_no_target = option_cell(cells, "coordinate") is not None or (is_typing_verb(verb) and " " in verb.strip())
    positions = operands if has_no_target else operands[1:]
    # A mistyped option is no text.
    texts = [step[at] for at in positions if not re.match(r"[a-z_]+=", cells[at])] or [step[at] for at in positions]
    names = [cell for at, cell in enumerate(cells) if at in (0, *operands) and (at not in positions or "{" in cell)]
    last = operands[-1] if operands else 0
    if not positions and cells[last].startswith("@{"):
        positions, texts = [last], [step[last]]
    elif not positions and is_typing_verb(verb) and _NAMES_A_PASSWORD.search(cells[last].rpartition(" ")[0]):
        # One space, where two belong, has joined the text to its target.
        positions, texts = [last], [cells[last].rpartition(" ")[2]]
    names += [str(peek(cell)) for at, cell in enumerate(cells) if at in operands[:1] and at not in positions]
    return Typing(positions, texts, any(map(_NAMES_A_PASSWORD.search, names))) if positions else None


def texts_in(cell: object) -> list[str]:
    """What a cell types, where that can be told without running the user's code."""
    value = peek(cell)
    if isinstance(value, list | tuple) and str(cell).startswith("@{"):
        # Its first items are a verb or a target.
        return [registry.reveal(item) for item in value[-1:]]
    is_unresolved = value == cell and isinstance(cell, str) and contains_variable(cell)
    return [registry.reveal(value)] if isinstance(value, str | int | Secret) and not is_unresolved else []


def learn(typing: Typing, *, is_ordinary: bool, has_failed: bool) -> None:
    """A step that found a password field has said so itself. Where it found no field, only names can tell."""
    for cell in typing.cells:
        for text in texts_in(cell):
            if is_ordinary:
                registry.note_ordinary(text)
            elif has_failed and typing.names_a_password:
                registry.remember(text)
            elif has_failed or typing.names_a_password:
                registry.withhold(text)
            if registry.is_hidden(text) and contains_variable(str(cell)):
                registry.note_carrier(text, private.running_id())


def password_arguments(data: running.Keyword, implementation: Any) -> list[str]:
    """The texts that a user keyword is given for arguments with names such as ``${password}``."""
    if implementation.type != implementation.USER_KEYWORD:
        return []
    given, spec = private.embedded_arguments(implementation, data.name or ""), implementation.args
    for position_name, cell in zip_longest(spec.positional, map(str, data.args), fillvalue=""):
        name, is_named, value = cell.partition("=")
        given.append((name, value) if is_named and name in spec.named else (position_name, cell))
    return [text for name, cell in given if _NAMES_A_PASSWORD.search(name) for text in texts_in(cell)]


def untyped_passwords(data: running.Keyword, implementation: Any, result: results.Keyword) -> list[str]:
    """The passwords, and the text that may be one, that a call was given and may not have got to type."""
    if not registry.hidden() or (result.passed and implementation.name in STEP_KEYWORDS):
        return []
    cells = (cell for typing in typings(implementation.name, data.args) for cell in typing.cells)
    texts = [text for cell in cells for text in texts_in(cell)]
    return list(
        filter(registry.is_hidden, texts if result.passed else texts + password_arguments(data, implementation))
    )


def passwords_in(line: Line) -> dict[int, str]:
    """By position. Text that was withheld at the time has been cleared if a later step found its field ordinary."""
    return {at: text for at, text in line.usage.passwords.items() if registry.is_hidden(text)} if line.usage else {}


def without_embedded(line: Line, cells: Sequence[str], replacement: Callable[[str], str]) -> list[str]:
    """The line's name and arguments, with the passwords replaced that are embedded in the name of a keyword."""
    cells = list(cells)
    if line.usage and any("${" in usage.keyword for usage in line.usage.chain()):
        for text in registry.hidden():
            # The user name may be the same text, and comes first. Variables are stepped over.
            word = rf"[$@&%]\{{[^}}]*\}}|(?<![^\s'\"])({re.escape(text)})(?![^\s'\"])"
            found = [(at, match) for at, cell in enumerate(cells) for match in re.finditer(word, cell) if match[1]]
            for at, match in found[-1:]:
                cells[at] = cells[at][: match.start()] + replacement(text) + cells[at][match.end() :]
    return cells
