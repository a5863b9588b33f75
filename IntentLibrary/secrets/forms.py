"""Finds a secret in text, in the forms that fields, pages and logs give it.

A password may be ``1`` or ``demo``. Masking that wherever it occurs would garble other text and give the password
away, so the less distinctive a secret is, the more it must stand apart from its neighbours to be masked.
"""

import base64
import html
import json
import re
from collections.abc import Callable, Iterable, Iterator
from enum import Flag, auto
from urllib.parse import quote, quote_plus

# What a page or a log makes of a whole value, each by a Python expression in which {} stands for the value.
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
# Matched first and kept: the masks, pictures, and the numbers that the library hands out.
_KEPT = (
    r"(?P<kept>(?:<|&lt;)(?:secret|withheld)(?:>|&gt;)|image/[\w+]+;base64,[\w+/=]{64,}|\b(?:node|nth|level)=-?\d+\b)"
)
_NOT_ALNUM = bytes(byte for byte in range(256) if not bytes([byte]).isalnum())
_RUN = re.compile("[A-Za-z0-9]+")
_CODE = re.compile(r"(?=.*\d)[A-Za-z0-9 ()./+-]+")
_SEPARATORS = r"(?:[ ()./+-]|%20){0,3}"
_ENTITIES = {"&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos"}
_OTHER_SPELLINGS = {" ": [r"\+", r"\$\{SPACE\}"], "\n": [r"\r\n"]}


class Where(Flag):
    """The places in a text at which a secret counts."""

    # Anywhere, in the forms that no text holds by chance.
    UNIQUE = auto()
    # Anywhere, if it is distinctive.
    DISTINCTIVE = auto()
    # As a whole value: alone, in quotes, after = or in a list that Robot logs.
    VALUE = auto()
    # As a whole word.
    WORD = auto()
    # In quotes, in another case or format, as a surface shows a field.
    FIELD = auto()


def is_distinctive(value: str) -> bool:
    """Whether text that holds ``value`` is unlikely to do so by chance."""
    return len(value) >= (12 if value.isalpha() and value.islower() else 8 if value.isdigit() else 6)


def is_unique(value: str) -> bool:
    """Whether it is distinctive, and no name of a test or a keyword either, as ``Invalid`` may be."""
    return is_distinctive(value) and (len(value) >= 20 or not value.replace(" ", "").isalpha())


class Forms:
    """The forms of one secret. A text that holds one holds one of the ``needles`` too, once it is ``squeezed``."""

    def __init__(self, value: str) -> None:
        self.value = value
        self._cases = list(dict.fromkeys((value, value.upper(), value.lower())))
        self._code = "".join(_RUN.findall(value)) if _CODE.fullmatch(value) else ""
        texts = {*self._cases, *(encode(value) for encode in ENCODINGS.values())} if len(value) >= 4 else set()
        self._base64 = {form for text in texts for form in _in_base64(text)}
        # Escaping leaves a run of letters and digits as it is.
        cores = (*self._cases, *(core for core, _, _ in self._base64))
        self.needles = {max(_RUN.findall(core), key=len, default="").lower() for core in cores}
        self._patterns: dict[Where, re.Pattern[str]] = {}

    def spans(self, text: str, where: Where) -> Iterator[tuple[int, int]]:
        if where not in self._patterns:
            self._patterns[where] = re.compile("|".join([_KEPT, *self._alternatives(where)]))
        yield from (match.span() for match in self._patterns[where].finditer(text) if not match["kept"])

    def _alternatives(self, where: Where) -> Iterator[str]:
        exact, *cases = map(_escaped, self._cases)
        codes = [_SEPARATORS.join(code) for code in {self._code, self._code.upper(), self._code.lower()} if code]
        is_sure = is_distinctive if Where.DISTINCTIVE in where else is_unique
        if where & (Where.UNIQUE | Where.DISTINCTIVE):
            yield from [exact] * is_sure(self.value)
            # Selenium logs the keys that it sends as a list.
            yield from ["['\"], ?['\"]".join(map(_escaped, self.value))] * is_sure(self.value)
            yield from cases * is_sure(self.value.lower())
            yield from codes * is_sure(self._code)
            for core, is_led, is_followed in sorted(self._base64, key=lambda form: -len(form[0])):
                # The characters at its ends hold some bits of the secret, and some of its neighbours'.
                edge = "[A-Za-z0-9+/_-]?"
                body = "".join({"+": "(?:[+ -]|%2[Bb])", "/": r"(?:\\?/|_|%2[Ff])"}.get(char, char) for char in core)
                yield edge * is_led + body + f"{edge}(?:=|%3[Dd]){{0,2}}" * is_followed
        if Where.WORD in where:
            yield rf"(?:(?<![^\W_])|(?<=%[0-9A-F]{{2}})|(?<=\\[nrt])){exact}(?![^\W_])"
        if Where.VALUE in where:
            yield rf"""(?:\A|(?<= = )){exact}\Z|(?<=['"]){exact}(?=['"])|(?<==){exact}(?![\w.])"""
            yield rf"(?<=[\[|] ){exact}(?= [|\]])"
        if Where.FIELD in where:
            yield from (rf"""(?<=['"]){form}(?=['"])""" for form in (*cases, *codes))


def squeezed(text: str) -> str:
    """The ASCII letters and digits, in lower case. Looking for needles there costs far less than a pattern does."""
    if "%20" in text:
        text += text.replace("%20", "")
    return text.encode("ascii", "ignore").translate(None, _NOT_ALNUM).decode().lower()


def find(text: str, secrets: Iterable[Forms], where: Callable[[str], Where]) -> list[tuple[int, int]]:
    """The stretches of ``text`` that hold secrets, in order. ``where`` is given each secret's value."""
    haystack = squeezed(text)
    # Robot cuts a long value short when it logs an assignment.
    is_cut = text.endswith("...") and text[1:2] == "{"
    spans: list[tuple[int, int]] = []
    for forms in secrets:
        for needle in forms.needles:
            if needle in haystack:
                spans += forms.spans(text, where(forms.value))
                break
        if is_cut and is_unique(forms.value):
            starts = (match.start() for match in re.finditer(f"(?={re.escape(forms.value[:4])})", text))
            spans += [(start, len(text) - 3) for start in starts if forms.value.startswith(text[start:-3])]
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            start, earlier_end = merged.pop()
            end = max(end, earlier_end)
        merged.append((start, end))
    return merged


def replace(text: str, secrets: Iterable[Forms], where: Callable[[str], Where], mask: str) -> str:
    parts, position = [], 0
    for start, end in find(text, secrets, where):
        parts += [text[position:start], mask]
        position = end
    return "".join([*parts, text[position:]]) if parts else text


def _escaped(text: str) -> str:
    """A pattern for ``text`` with any of its characters escaped, as for a URL, JSON, HTML, Python or a suite."""
    return "".join(_escaped_character(token[0]) for token in re.findall(r"\\+|.", text, re.DOTALL))


def _escaped_character(char: str) -> str:
    if char.isascii() and char.isalnum():
        return char
    if char == "\\":
        return r"(?:\\|%5[Cc])+"
    percent = "".join(f"%(?:25)*{byte:02x}" for byte in char.encode(errors="replace"))
    entity = f"&(?:amp;)*(?:#0*{ord(char)}|#x0*{ord(char):x}|{_ENTITIES.get(char, '(?!)')});"
    quoted = {char, json.dumps(char)[1:-1], ascii(char)[1:-1]}
    ways = [f"(?i:{percent}|{entity})", *map(re.escape, sorted(quoted)), *_OTHER_SPELLINGS.get(char, ())]
    # Each time that text is quoted, it gains backslashes.
    return rf"(?:(?:\\|%5[Cc]){{0,7}}?(?:{'|'.join(ways)}))"


def _in_base64(text: str) -> Iterator[tuple[str, bool, bool]]:
    """For each alignment: the characters that ``text`` alone decides, and whether it has bits before and after them."""
    # JavaScript's btoa takes Latin-1.
    for data in {text.encode(errors="replace"), text.encode("latin-1" if max(text) <= "\xff" else "utf-8", "replace")}:
        for offset in range(3):
            encoded, bits = base64.b64encode(bytes(offset) + data).decode(), 8 * (offset + len(data))
            yield encoded[-(-8 * offset // 6) : bits // 6], offset > 0, bits % 6 > 0
