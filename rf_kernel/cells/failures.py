"""Robot's failure messages as a cause and hints."""

import re
from collections.abc import Callable
from typing import Any

from robot.variables import is_assign

from IntentLibrary.api import withheld
from rf_kernel.cells.reader import IMPORTS, lines_of
from rf_kernel.display.bundles import LONG_TEXT, first_line
from rf_kernel.display.output import shortened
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


def error_content(failure: CellError) -> dict[str, Any]:
    """The content of an error message. Frontends show ``traceback``, with terminal colours."""
    message = shortened(failure.message)
    report = [f"\x1b[1mLine {failure.line}:\x1b[0m {first_line(failure.source)}"] if failure.source else []
    report.append(message)
    report += [f"\x1b[1mTry:\x1b[0m {shortened(hint, LONG_TEXT)}" for hint in failure.hints]
    return {"ename": failure.name, "evalue": message, "traceback": report}


def line_shown(code: str, number: int | None) -> str:
    """A line of a cell without the text that it types, or nothing if there is no such line."""
    lines = lines_of(code)
    line = lines[number - 1].strip() if number and 0 < number <= len(lines) else ""
    cells = re.split(r"\s{2,}|\t", line)
    shown = withheld("", cells)
    return line if shown == cells else "    ".join(shown)
