"""The values that must appear in nothing that the library writes."""

import re
from typing import Any
from urllib.parse import quote, quote_plus

from robot.api.types import Secret

MASK = "<secret>"

_known: set[str] = set()
_pattern: re.Pattern[str] | None = None


def remember(value: str) -> None:
    """Masks ``value`` from now on, also in the forms that it takes in a URL."""
    global _pattern
    if value and value not in _known:
        _known.update({value, quote(value), quote(value, safe=""), quote_plus(value)})
        _pattern = re.compile("|".join(map(re.escape, sorted(_known, key=len, reverse=True))))


def reveal(value: object) -> str:
    """The text of an operand. That of a ``Secret`` is masked from now on."""
    if isinstance(value, Secret):
        remember(value.value)
        return str(value.value)
    return str(value)


def redact(text: str) -> str:
    return _pattern.sub(MASK, text) if _pattern else text


def redact_all(data: Any) -> Any:
    """``redact`` for each string in nested lists and dictionaries."""
    if _pattern is None:
        return data
    if isinstance(data, str):
        return redact(data)
    if isinstance(data, dict):
        return type(data)({key: redact_all(value) for key, value in data.items()})
    if isinstance(data, list):
        return [redact_all(item) for item in data]
    return data
