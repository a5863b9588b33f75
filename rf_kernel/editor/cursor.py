"""Where the cursor is in a statement that may be half written."""

import re
from dataclasses import dataclass

from robot.variables import is_assign

from rf_kernel.cells.reader import is_header

_SEPARATOR = re.compile(r"(?:^|\s+)\|(?:\s+|$)|\s{2,}|\t")
_FIXTURE = re.compile(r"\[(setup|teardown|template)\]|(suite|test|task) (setup|teardown|template)", re.IGNORECASE)
# What is followed by a keyword and that keyword's arguments.
_RUNS_A_KEYWORD = re.compile(r"execute step|run keyword( and (ignore error|return status|continue on failure))?")


@dataclass(frozen=True)
class Cursor:
    # The lower-case header above, or nothing among bare lines.
    section: str
    # The cells of the statement before this one, from the keyword's name on.
    before: list[str]
    # This cell up to the cursor, and whole.
    typed: str
    cell: str
    # Those of the line after this one.
    after: list[str]
    at_line_start: bool

    @classmethod
    def at(cls, code: str, position: int) -> "Cursor":
        *above, line = code[:position].split("\n")
        section = next((row.strip("|* \r").lower() for row in reversed(above) if is_header(row)), "")
        *before, typed = _SEPARATOR.split(line)
        typed = typed.lstrip()
        rest = line[len(line) - len(typed) :] + code[position:].partition("\n")[0].rstrip()
        cell, *after = _SEPARATOR.split(rest)
        before = [cell for cell in before if cell]
        while before[:1] == ["..."] and above:
            before = [cell for cell in _SEPARATOR.split(above.pop().strip()) if cell] + before[1:]
        return cls(section, _from_the_keyword(before), typed, cell, after, line == typed)

    def option(self, name: str) -> str | None:
        cells = [*self.before, *self.after]
        return next((cell.partition("=")[2] for cell in cells if cell.startswith(f"{name}=")), None)


def _from_the_keyword(cells: list[str]) -> list[str]:
    while cells:
        first = cells[0]
        if first == "IF" and len(cells) > 1:
            cells = cells[2:]
        elif (
            is_assign(first, allow_assign_mark=True)
            or _FIXTURE.fullmatch(first)
            or _RUNS_A_KEYWORD.fullmatch(first.lower())
        ):
            cells = cells[1:]
        else:
            break
    return cells
