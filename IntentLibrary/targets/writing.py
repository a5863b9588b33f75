"""Page text written into targets and suites, so that it stays text."""

import re

_SYNTAX = re.compile(r"\\|[$@&%](?=\{)|^#")
_SPACE = re.compile(r"[^\S ]|[\x00-\x1f\x7f]|^ | $|(?<= ) ")
_SHORT_ESCAPES = {"\n": "\\n", "\r": "\\r", "\t": "\\t"}


def quoted(text: str) -> str:
    """``text`` as a quoted string of the target language."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def as_cell(value: str) -> str:
    """``value`` escaped so that Robot reads it back unchanged from one cell."""
    if not value:
        return "${EMPTY}"
    if value == "...":
        return "\\..."
    return _SPACE.sub(_escape_space, _SYNTAX.sub(r"\\\g<0>", value))


def _escape_space(match: re.Match[str]) -> str:
    char = match[0]
    return _SHORT_ESCAPES.get(char) or (f"\\x{ord(char):02x}" if ord(char) < 256 else f"\\u{ord(char):04x}")
