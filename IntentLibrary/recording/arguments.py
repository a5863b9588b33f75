"""The operands and options among the source cells of a step."""

import re
from collections.abc import Sequence
from itertools import takewhile

from robot.errors import DataError

from IntentLibrary import private
from IntentLibrary.steps.verbs import VERBS

STEP_KEYWORDS = tuple(VERBS)
RECORDING_OPTIONS = ("record", "bdd_group", "bdd_intent")
# These end one call among the arguments of Run Keywords or Run Keyword If.
_NEXT_CALL = ("AND", "ELSE", "ELSE IF")
_RUNS_CODE = re.compile(r"[$@&]\{(\{|[^}]*\()")
_OPTIONS = {keyword: {name for verb in verbs.values() for name in verb.options} for keyword, verbs in VERBS.items()}


def option_cell(cells: Sequence[str], name: str) -> str | None:
    """What follows the last ``name=``."""
    prefix = f"{name}="
    return next((cell[len(prefix) :] for cell in reversed(cells) if cell.startswith(prefix)), None)


def without(cells: Sequence[str], *names: str) -> tuple[str, ...]:
    prefixes = tuple(f"{name}=" for name in names)
    return tuple(cell for cell in cells if not cell.startswith(prefixes))


def operand_count(keyword: str, cells: Sequence[str]) -> int:
    """How many cells come before the options, the verb included."""
    for position, cell in enumerate(cells):
        name, equals, _ = cell.partition("=")
        if (equals and name in _OPTIONS[keyword]) or cell.startswith("&{"):
            return position
    return len(cells)


def verb_of(values: Sequence[object]) -> str:
    verb = str(values[0]).strip().lower().replace(" ", "_") if values else ""
    return "extract" if verb == "extract_text" else verb


def typed_positions(keyword: str, cells: Sequence[object]) -> range:
    """Where a call holds the text of a ``fill`` or ``type`` step: its own, or one that it is given to run."""
    call = (keyword, *cells)
    for start, verb in enumerate(cells):
        if isinstance(verb, str) and verb.lower() in ("fill", "type"):
            name = str(call[start]).rpartition(".")[2].replace("_", " ").title()
            if name in STEP_KEYWORDS:
                step = [str(cell) for cell in takewhile(lambda cell: cell not in _NEXT_CALL, cells[start:])]
                first = 2 if option_cell(step, "coordinate") is None else 1
                return range(start + first, start + operand_count(name, step))
    return range(0)


def runs_code(cell: str) -> bool:
    return bool(_RUNS_CODE.search(cell))


def peek(cell: object) -> object:
    """What a cell stands for, if finding out runs no code of the user's. Otherwise the cell itself."""
    if not isinstance(cell, str) or not ("{" in cell or "\\" in cell) or runs_code(cell):
        return cell
    try:
        return private.resolve(cell)
    except DataError:
        return cell


def peek_option(cells: Sequence[str], name: str) -> object:
    return peek(option_cell(cells, name))
