"""Reads a target. The reading depends on the string alone, never on the page."""

import re
from functools import lru_cache

from robot.api.types import Secret

from IntentLibrary.errors import UsageError
from IntentLibrary.targets.css import reads_as_css
from IntentLibrary.targets.mistakes import refuse_mistake
from IntentLibrary.targets.model import PREFIXES, TEXT_PREFIXES, VALUE_PREFIXES, XPATH, Part, Target
from IntentLibrary.targets.patterns import PATTERN, check_pattern, refuse_broken_pattern, resembles_pattern
from IntentLibrary.targets.roles import parse_role
from IntentLibrary.targets.strings import STRING, is_quoted, unquote
from IntentLibrary.targets.writing import as_cell, quoted

MAX_LENGTH = 10_000
_PREFIX = re.compile(rf"({'|'.join(PREFIXES)}) ?[=:](.*)", re.DOTALL)
# A quote opens a string only where a value starts, so that the one in "Don't" does not.
_STRING = rf"(?:^|(?<=[=:(,\[\s]))(?:{STRING})"
_PATTERN = rf"\b(?:{'|'.join(TEXT_PREFIXES)}|(?<=\[)name) ?[=:] *{PATTERN}(?=\s*\]|\s+>>|$)"
_LINK = re.compile(rf"{_STRING}|{_PATTERN}|(?<=\s)(?P<link>>>>?)(?=\s)", re.DOTALL)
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
    if XPATH.match(text):
        return Part("xpath", text)
    if is_quoted(text):
        return Part("text", unquote(text), exact=True)
    if reads_as_css(text):
        return Part("css", text)
    refuse_mistake(text, whole)
    return Part("words", text)


def _prefixed(prefix: str, value: str) -> Part:
    if not value:
        raise UsageError(f"'{prefix}=' needs a value. Robot reads # as the start of a comment, so write it as \\#.")
    if prefix == "role":
        return parse_role(value)
    if prefix == "node" and not value.isdecimal():
        raise UsageError(f"'node=' takes a number from Get Semantic Surface, not '{value}'.")
    kind = "testid" if prefix == "data-testid" else prefix
    if prefix in TEXT_PREFIXES and (pattern := re.fullmatch(PATTERN, value)):
        check_pattern(pattern["pattern"], pattern["flags"], f"{prefix}={quoted(value)}")
        return Part(kind, pattern["pattern"], pattern_flags=pattern["flags"])
    if prefix in TEXT_PREFIXES:
        refuse_broken_pattern(f"{prefix}={{}}", value)
    if prefix in VALUE_PREFIXES and resembles_pattern(value):
        takers = ", ".join(f"{name}=" for name in TEXT_PREFIXES)
        raise UsageError(
            f"'{prefix}=' takes no pattern. Those that do are {takers}.", [as_cell(f"{prefix}={quoted(value)}")]
        )
    if prefix in ("css", "text", "id", "xpath") and value.startswith("light="):
        raise UsageError(f"'{prefix}:light=' is Playwright's syntax.", [as_cell(f"{prefix}={value[6:]}")])
    if prefix in (*TEXT_PREFIXES, *VALUE_PREFIXES) and is_quoted(value):
        return Part(kind, unquote(value), exact=True)
    return Part(kind, value)
