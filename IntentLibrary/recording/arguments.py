"""The operands and options among the source cells of a step."""

import re
from collections.abc import Sequence

from robot.errors import DataError

from IntentLibrary import private
from IntentLibrary.steps.verbs import VERBS

STEP_KEYWORDS = tuple(VERBS)
RECORDING_OPTIONS = ("record", "bdd_group", "bdd_intent")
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
