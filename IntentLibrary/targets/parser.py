"""Reads a target. The reading depends on the string alone, never on the page."""

import re
from functools import lru_cache

from robot.api.types import Secret

from IntentLibrary.errors import UsageError
from IntentLibrary.targets.css import reads_as_css
from IntentLibrary.targets.model import Part, Target
from IntentLibrary.targets.roles import parse_role
from IntentLibrary.targets.strings import PATTERN, STRING, is_quoted, unquote

MAX_LENGTH = 10_000
NATIVE_PREFIXES = ("accessibility_id", "android", "predicate", "chain")
_TEXT_PREFIXES = ("text", "label", "placeholder", "alt", "title", "link")
_VALUE_PREFIXES = ("testid", "data-testid", "id", "name", "class", "tag")
PREFIXES = (*_TEXT_PREFIXES, *_VALUE_PREFIXES, "role", "css", "xpath", "node", *NATIVE_PREFIXES)

_PREFIX = re.compile(rf"({'|'.join(PREFIXES)}) ?[=:](.*)", re.DOTALL)
# A quote opens a string only where a value starts, so that the one in "Don't" does not.
_LINK = re.compile(rf"(?:^|(?<=[=:(,\[\s]))(?:{STRING})|(?<=\s)(?P<link>>>>?)(?=\s)", re.DOTALL)
_READINGS = {"words": "words", "css": "CSS", "xpath": "XPath"}


def parse_target(source: object, argument: str = "target") -> Target:
    """Parses ``source``. ``argument`` names it in errors."""
    if isinstance(source, Secret) or not isinstance(source, str | int | float | None):
        raise UsageError(f"The {argument} must be a string, not {type(source).__name__}.")
    text = str(source).strip()
    if text in ("", "None", "null"):
        raise UsageError(
            f"The {argument} is {text or 'empty'}. Robot reads # as the start of a comment, so write an id as \\#id.",
            [f'text="{text}"'] if text else [],
        )
    if len(text) > MAX_LENGTH:
        raise UsageError(f"The {argument} has {len(text):,} characters, and the limit is {MAX_LENGTH:,}.")
    return _parse(text)


@lru_cache(maxsize=1024)
def _parse(text: str) -> Target:
    parts, start, in_frame = [], 0, False
    for match in _LINK.finditer(text):
        if match["link"]:
            parts.append(_part(text[start : match.start()].strip(), text)._replace(in_frame=in_frame))
            start, in_frame = match.end(), match["link"] == ">>>"
    last = text[start:].strip()
    parts.append(_part(last, text)._replace(in_frame=in_frame))
    return Target(text, tuple(parts), None if _PREFIX.match(last) else _READINGS.get(parts[-1].kind))


def _part(text: str, whole: str) -> Part:
    if not text:
        raise UsageError(f"'{whole}' has nothing on one side of a >>.", ["A >> B"])
    if prefixed := _PREFIX.fullmatch(text):
        return _prefixed(prefixed[1], prefixed[2].strip())
    if re.match(r"\(*\.{0,2}//|\.\.(/|$)|\./", text):
        return Part("xpath", text)
    if is_quoted(text):
        return Part("text", unquote(text), exact=True)
    return Part("css" if reads_as_css(text) else "words", text)


def _prefixed(prefix: str, value: str) -> Part:
    if not value:
        raise UsageError(f"'{prefix}=' needs a value. Robot reads # as the start of a comment, so write it as \\#.")
    if prefix == "role":
        return parse_role(value)
    if prefix == "node" and not value.isdecimal():
        raise UsageError(f"'node=' takes a number from Get Semantic Surface, not '{value}'.")
    kind = "testid" if prefix == "data-testid" else prefix
    if prefix in _TEXT_PREFIXES and (pattern := re.fullmatch(PATTERN, value)):
        return Part(kind, pattern["pattern"], pattern_flags=pattern["flags"])
    if prefix in (*_TEXT_PREFIXES, *_VALUE_PREFIXES) and is_quoted(value):
        return Part(kind, unquote(value), exact=True)
    return Part(kind, value)
