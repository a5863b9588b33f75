"""Quoted strings inside targets."""

import re

STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""


def is_quoted(text: str) -> bool:
    return re.fullmatch(STRING, text, re.DOTALL) is not None


def unquote(text: str) -> str:
    return re.sub(r"""\\(["'\\])""", r"\1", text[1:-1])
