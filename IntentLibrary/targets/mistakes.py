"""Targets that were meant as something else than words. Read as words, they would pass ``assert_hidden``."""

import re
from difflib import get_close_matches

from IntentLibrary.errors import UsageError
from IntentLibrary.targets.css import reads_as_css
from IntentLibrary.targets.model import PREFIXES, XPATH
from IntentLibrary.targets.patterns import resembles_pattern
from IntentLibrary.targets.strings import is_quoted, unquote
from IntentLibrary.targets.writing import as_cell, quoted

_PREFIXED = re.compile(r"(?P<head>[A-Za-z_-][\w -]{0,30}?) ?[=:](?P<gap>\s*)(?P<value>.+)", re.DOTALL)
# By each spelling without case, spaces, hyphens and underscores: what to write, with {} for the value.
_OURS = {re.sub("[_-]", "", prefix): f"{prefix}={{}}" for prefix in PREFIXES}
_THEIRS = {
    "accessibilitylabel arialabel aria contentdesc": "label={}",
    "alttext": "alt={}",
    "androiduiautomator uiautomator": "android={}",
    "classchain iosclasschain": "chain={}",
    "classname": "class={}",
    "cssselector jquery sizzle": "css={}",
    "dom": "css=<a selector for that element>",
    "identifier resourceid": "id={}",
    "iospredicatestring nsp": "predicate={}",
    "linktext": "link={}",
    "partiallink partiallinktext": "role=link[name*={quoted}]",
    "tagname": "tag={}",
}
_SPELLINGS = _OURS | {name: ours for names, ours in _THEIRS.items() for name in names.split()}
# A page may well say "Name: Ada" or "CSS: a primer", but hardly "CSS: .row".
_SELECTOR_LANGUAGES = ("css", "cssselector", "xpath", "jquery", "sizzle", "dom")
_ENGINE = re.compile(r"(internal:[a-z-]+|_react|_vue)=.*|(getBy[A-Z]\w+|get_by_\w+|By\.\w+|cy\.\w+)\(.*\)", re.DOTALL)
_SELENIUM_DATA = re.compile(r"data:([\w-]+):(.+)")


def refuse_mistake(words: str, whole: str) -> None:
    """``words`` is a link of the target ``whole`` that has no prefix."""

    def refusal(why: str, *replacements: str) -> UsageError:
        hints = [whole.replace(words, each, 1) for each in (*replacements, f"text={quoted(words)}")]
        return UsageError(f"'{words}' {why}.", map(as_cell, hints))

    if option := re.fullmatch(r"nth ?= ?-?\d+|visible ?= ?(true|false)", words):
        rest = as_cell(re.sub(rf"\s*>>\s+{re.escape(words)}|^{re.escape(words)}", "", whole, count=1) or "<target>")
        if option[1]:
            raise UsageError(f"'{words}' is Playwright's syntax. Here a visible match wins by itself.", [rest])
        raise UsageError(
            f"'{words}' is an option here, not a part of the target.", [f"{rest}    {words.replace(' ', '')}"]
        )
    if _ENGINE.fullmatch(words):
        inner = re.fullmatch(r"""internal:((?:text|label|role)=.*?)(?:(?<=")[is])?""", words)
        raise refusal("is another tool's syntax", inner[1] if inner else 'role=button[name="Log in"]')
    if resembles_pattern(words):
        raise refusal("is a pattern, which needs a prefix", f"text={words}")
    if data := _SELENIUM_DATA.fullmatch(words):
        raise refusal("is SeleniumLibrary's syntax", f"css=[data-{data[1]}={quoted(data[2])}]")
    if (match := _PREFIXED.fullmatch(words)) and (meant := _meant(match)):
        raise refusal(f"starts with '{match['head']}', which is not a prefix", meant)


def _meant(match: re.Match[str]) -> str | None:
    head, value = match["head"], match["value"]
    name = re.sub("[ _-]", "", head).lower()
    text = quoted(unquote(value) if is_quoted(value) else value)
    if match["gap"] and not re.search("[_-]", head):
        is_selector = XPATH.match(value) or reads_as_css(value) or value.startswith("document.")
        if not (name in _SELECTOR_LANGUAGES and is_selector):
            return None
    if name not in _SPELLINGS and re.fullmatch("data[_-][a-z_-]+", head):
        return f"css=[{head.replace('_', '-')}={text}]"
    if name not in _SPELLINGS and head.islower() and not match["gap"]:
        # A slip of the fingers, as in lable=.
        name = next(iter(get_close_matches(name, [ours for ours in _OURS if ours[0] == name[:1]], 1, 0.8)), name)
    return _SPELLINGS[name].format(value, quoted=text) if name in _SPELLINGS else None
