"""Tells a console whether Enter should run the input or begin another line."""

from robot.api import Token

from rf_kernel.cells.reader import CellReader, Steps, is_header, lines_of, statements
from rf_kernel.errors import CellError

_OPENING = (Token.FOR, Token.WHILE, Token.IF, Token.INLINE_IF, Token.TRY, Token.GROUP)


def completeness(code: str) -> dict[str, str]:
    lines = lines_of(code)
    # What has no closing marker ends with an empty line.
    if lines and code.rpartition("\n")[2].strip():
        if code.lstrip().startswith("%%"):
            return {"status": "incomplete", "indent": _indent(lines[-1], deeper=lines[-1].endswith(":"))}
        if headers := [line for line in lines if is_header(line)]:
            has_bodies = not any(name in headers[-1].lower() for name in ("setting", "variable", "comment"))
            in_body = has_bodies and not is_header(lines[-1])
            return {"status": "incomplete", "indent": (_indent(lines[-1]) or "    ") if in_body else ""}
    try:
        blocks = CellReader().read(code)
    except CellError:
        return {"status": "invalid"}
    nodes = [node for block in blocks if isinstance(block, Steps) for node in statements(block.model)]
    depth = sum((node.type in _OPENING) - (node.type == Token.END) for node in nodes)
    if depth > 0:
        return {"status": "incomplete", "indent": "    " * depth}
    broken = any(node.errors or node.type == Token.ERROR for node in nodes)
    return {"status": "invalid" if broken else "complete"}


def _indent(line: str, deeper: bool = False) -> str:
    return line[: len(line) - len(line.lstrip())] + "    " * deeper
