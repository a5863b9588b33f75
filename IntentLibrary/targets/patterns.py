"""The ``/patterns/`` in targets. They are JavaScript's, also where Python runs them."""

import re

from IntentLibrary.errors import UsageError
from IntentLibrary.targets.writing import as_cell, quoted

_BODY = r"(?:[^/\\\[]|\\.|\[(?:[^\]\\]|\\.)*\]|\[(?![^\]]*\]))+"
PATTERN = rf"/(?P<pattern>{_BODY})/(?P<flags>[imsu]*)"
_OTHER_FLAGS = re.compile(rf"(/{_BODY}/)(?!.*(.).*\2)([dgimsuvyI]+)")
# What a path does not hold.
_SIGNS = re.compile(r"/\^|\$/|\.[*+]|\\[dsw]")
_TOKEN = re.compile(r"\[(?:[^\]\\]|\\.)*\]|\\k<\w+>|\(\?<(?![=!])|\\.|.", re.DOTALL)
_IN_PYTHON = {"[^]": r"[\s\S]", "[]": r"[^\s\S]", "(?<": "(?P<"}
_IN_PYTHON |= {f"\\{letter}": f"(?a:\\{letter})" for letter in "bBdDwW"}
_FLAGS = {"i": re.IGNORECASE, "m": re.MULTILINE, "s": re.DOTALL, "u": re.UNICODE}
# Python's words for what is wrong in JavaScript too. Whatever else it rejects is left to the browser.
_FAULTS = ("missing )", "unbalanced", "nothing to repeat", "multiple repeat", "unterminated character", "min repeat")


def compile_pattern(source: str, flags: str) -> re.Pattern[str]:
    """Raises ``re.error`` for what only JavaScript has, such as ``\\p{L}``."""
    return re.compile(_TOKEN.sub(_in_python, source), sum(_FLAGS[flag] for flag in set(flags)))


def _in_python(match: re.Match[str]) -> str:
    token = match[0]
    if token.startswith("\\k<"):
        return f"(?P={token[3:-1]})"
    if token.startswith("[") and token not in _IN_PYTHON:
        # Python warns of these in a class, and keeps them for set operations.
        return "[" + re.sub(r"\\.|([\[&~|]|(?<=-)-)", lambda char: "\\" * bool(char[1]) + char[0], token[1:])
    return _IN_PYTHON.get(token, token)


def check_pattern(source: str, flags: str, as_text: str) -> None:
    """``as_text`` is a target for the same characters as plain text."""
    fault = "a flag is repeated" if len(set(flags)) < len(flags) else None
    try:
        compile_pattern(source, flags)
    except (re.error, OverflowError, RecursionError) as error:
        fault = str(error).partition(" at position")[0] if str(error).startswith(_FAULTS) else fault
    if fault:
        raise UsageError(f"/{source}/{flags} is not a valid pattern: {fault}.", [as_cell(as_text)])


def resembles_pattern(value: str) -> bool:
    return value.startswith("/") and _SIGNS.search(value) is not None


def refuse_broken_pattern(template: str, value: str) -> None:
    """``value`` is no pattern. If it was meant as one, it would silently match nothing.

    ``template`` is its target, with ``{}`` for the value.
    """
    as_text = template.format(quoted(value))
    if flagged := _OTHER_FLAGS.fullmatch(value):
        flags = re.sub("[^imsu]", "", flagged[3].lower())
        hints = [template.format(flagged[1] + flags), as_text]
        raise UsageError(f"{value} is not a valid pattern: the flags are i, m, s and u.", map(as_cell, hints))
    if resembles_pattern(value):
        body, flags = re.split(r"/(?=[imsu]*$)|$", value[1:], maxsplit=1)
        mended = re.sub(r"(?<!\\)/", r"\\/", body)
        message = f"{value} is not a valid pattern: it ends at its second /, and only flags may follow."
        raise UsageError(message, map(as_cell, [template.format(f"/{mended}/{flags}"), as_text]))
