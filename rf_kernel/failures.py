"""Robot's failure messages as a cause and hints."""

import re
from collections.abc import Callable

from robot.variables import is_assign

from rf_kernel.cells import IMPORTS
from rf_kernel.errors import CellError

_NO_KEYWORD = re.compile(r"No keyword with name '(.+)' found\.")
_MARKERS = ("FOR", "IF", "WHILE", "VAR", "GROUP")


def explained(message: str, line: int | None, is_keyword: Callable[[str], object]) -> CellError:
    unknown = _NO_KEYWORD.match(message)
    if unknown and (spaced := _with_separators(unknown[1], is_keyword)):
        rule = "Put two or more spaces between a keyword and each of its arguments."
        return CellError(f"{unknown[0]} {rule}", [spaced], line=line)
    lines = message.split("\n")
    hints: list[str] = []
    while len(lines) > 1 and lines[-1].startswith("Try: "):
        hints.insert(0, lines.pop().removeprefix("Try: "))
    return CellError("\n".join(lines), hints, line=line)


def _with_separators(name: str, is_keyword: Callable[[str], object]) -> str | None:
    """What a line that was written with single spaces may have meant."""
    words, cells = name.split(), []
    while words[1:] and is_assign(words[0], allow_assign_mark=True):
        cells.append(words.pop(0))
        if words[0] == "=":
            cells[-1] += f" {words.pop(0)}"
    for length in range(len(words), 0, -1):
        head, rest = " ".join(words[:length]), words[length:]
        if (cells or rest) and (head in _MARKERS or head.lower() in IMPORTS or is_keyword(head)):
            if head.title() in ("Intent", "Atomic Interact") and rest[1:]:
                # After the verb, nothing tells where one operand ends.
                rest = [rest[0], " ".join(rest[1:])]
            return "    ".join([*cells, head, *rest])
    return None
