"""The form in which texts are compared. ``page/dom/text.ts`` does the same in the page."""

import re
import unicodedata

_PLAIN_FORMS = {"'": "‘’‚‛ʼ", '"': "“”„‟", "-": "‐‑‒–—―−", "...": "…"}
_FOLDED = {ord(char): plain for plain, chars in _PLAIN_FORMS.items() for char in chars}
# Soft hyphens, zero-width spaces and marks of direction.
_INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


def fold_punctuation(text: str) -> str:
    """``text`` with curly quotes, dashes and ellipses as a keyboard types them."""
    return text.translate(_FOLDED)


def as_seen(text: str) -> str:
    """``text`` without the differences that nobody can see."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def tidy(text: str) -> str:
    """Also without differences in spacing."""
    return " ".join(as_seen(text).split())


def folded(text: str) -> str:
    """Also without differences in typography."""
    return fold_punctuation(tidy(text))
