"""Dates as a step writes them."""

import re
from contextlib import suppress
from datetime import date

ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d(?!\d)")
# In any order, with the month as a number or a word.
_ANY_DATE = re.compile(r"(?:\d{1,4}([-/.]) ?\w{1,9}\1 ?\d{1,4}|(?:\d\w{0,3}\.? \w+|\w+\.? \d\w{0,3})[.,]? \d{4})(?!\d)")


def looks_like_date(text: str) -> bool:
    return _ANY_DATE.match(text) is not None


def iso_date(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text) if ISO_DATE.fullmatch(text) else None
    return None
