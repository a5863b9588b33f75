"""The values that must appear in nothing that the library writes.

A password may be ``1`` or ``demo``. Masking that wherever it occurs would garble other text and give the password
away, so the less distinctive a secret is, the more it must stand apart from its neighbours to be masked.
"""

import html
import json
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, quote_plus

from robot.api.types import Secret

MASK = "<secret>"

# The forms that a page or a log gives a value, each by a Python expression in which {} stands for the value.
ENCODINGS: dict[str, Callable[[str], str]] = {
    "{}": str,
    "urllib.parse.quote({})": lambda text: quote(text, errors="replace"),
    "urllib.parse.quote({}, safe='')": lambda text: quote(text, safe="", errors="replace"),
    "urllib.parse.quote_plus({})": lambda text: quote_plus(text, errors="replace"),
    # As encodeURIComponent and as a submitted form.
    """urllib.parse.quote({}, safe="!'()*")""": lambda text: quote(text, safe="!'()*", errors="replace"),
    "urllib.parse.quote_plus({}, safe='*').replace('~', '%7E')": (
        lambda text: quote_plus(text, safe="*", errors="replace").replace("~", "%7E")
    ),
    "json.dumps({})[1:-1]": lambda text: json.dumps(text)[1:-1],
    "json.dumps({}, ensure_ascii=False)[1:-1]": lambda text: json.dumps(text, ensure_ascii=False)[1:-1],
    "html.escape({})": html.escape,
    "html.escape({}, quote=False)": lambda text: html.escape(text, quote=False),
    "repr({})[1:-1]": lambda text: repr(text)[1:-1],
}
# Matched first and kept: the mask itself, pictures, and the numbers that the library hands out.
_KEPT = r"(?P<kept><secret>|&lt;secret&gt;|;base64,[\w+/=]{64,}|\b(?:node|nth|level)=-?\d+\b)"

_known: set[str] = set()
_every: re.Pattern[str] | None = None
_distinctive: re.Pattern[str] | None = None


def remember(value: str) -> None:
    """Masks ``value`` from now on, also in the forms that it takes in a URL, in JSON and in HTML."""
    global _every, _distinctive
    if value and value not in _known:
        _known.add(value)
        _every = _compile(_known)
        _distinctive = _compile(set(filter(is_distinctive, _known)))


def known() -> frozenset[str]:
    return frozenset(_known)


def is_distinctive(value: str) -> bool:
    """Whether text that holds ``value`` is unlikely to do so by chance."""
    return len(value) >= (12 if value.isalpha() and value.islower() else 8 if value.isdigit() else 6)


def reveal(value: object) -> str:
    """The text of an operand. That of a ``Secret`` is masked from now on."""
    if isinstance(value, Secret):
        remember(value.value)
        return str(value.value)
    return str(value)


def redact(text: str, mask: str = MASK, *, sure: bool = False) -> str:
    """Masks the secrets in ``text``. With ``sure``, for text that is data or not ours, only distinctive ones."""
    pattern = _distinctive if sure else _every
    return pattern.sub(lambda match: match["kept"] or mask, text) if pattern else text


def redact_all(data: Any, *, sure: bool = False) -> Any:
    """``redact`` for each string in nested lists and dictionaries. What holds no secret is returned itself."""
    if _every is None:
        return data
    if isinstance(data, str):
        masked = redact(data, sure=sure)
        return data if masked == data else masked
    if not isinstance(data, dict | list | tuple):
        return data
    old = list(data.values() if isinstance(data, dict) else data)
    new = [redact_all(item, sure=sure) for item in old]
    if all(after is before for after, before in zip(new, old, strict=True)):
        return data
    if isinstance(data, dict):
        copy = data.copy()
        copy.update(zip(data, new, strict=True))
        return copy
    return new


def _compile(values: set[str]) -> re.Pattern[str] | None:
    forms = {encode(value): value for value in values for encode in ENCODINGS.values()}
    patterns = [_bounded(form, forms[form]) for form in sorted(forms, key=len, reverse=True)]
    return re.compile("|".join([_KEPT, *patterns])) if patterns else None


def _bounded(form: str, value: str) -> str:
    text = re.escape(form)
    if is_distinctive(value):
        # Each time that text is quoted, as source or by repr, it gains backslashes.
        return re.escape(form[0]) + "".join(r"\\{0,7}" * (not char.isalnum()) + re.escape(char) for char in form[1:])
    if len(value) >= 4:
        return rf"(?:(?<![^\W_])|(?<=%[0-9A-F]{{2}})|(?<=\\[nrt])){text}(?![^\W_])"
    return rf"""\A{text}\Z|(?<=['"]){text}(?=['"])|(?<==){text}(?![\w.])"""
