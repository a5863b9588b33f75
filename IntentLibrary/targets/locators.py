"""A target in the backends' own locator syntax, from the string alone.

The result is close in meaning, not equal: only a look at the page can tell what words pick.
"""

from IntentLibrary.targets.model import Part, Query
from IntentLibrary.targets.writing import quoted

_ATTRIBUTES = ("id", "name", "placeholder", "alt", "title")
_ROLE_TESTS = {
    "button": "self::button or self::input[@type='button' or @type='submit']",
    "link": "self::a[@href]",
    "heading": " or ".join(f"self::h{level}" for level in range(1, 7)),
    "checkbox": "self::input[@type='checkbox']",
    "radio": "self::input[@type='radio']",
    "textbox": "self::input or self::textarea",
    "combobox": "self::select",
    "listitem": "self::li",
    "row": "self::tr",
    "dialog": "self::dialog",
}


def xpath_literal(text: str) -> str:
    if "'" not in text:
        return f"'{text}'"
    if '"' not in text:
        return f'"{text}"'
    return "concat(" + ', "\'", '.join(f"'{piece}'" for piece in text.split("'")) + ")"


def playwright_locator(query: Query, test_id_attribute: str) -> str | None:
    locator = ""
    for part in query.target.parts:
        link = _playwright_link(part) or _common_link(part, query.want, test_id_attribute)
        if link is None or query.near:
            return None
        locator += (" >>> " if part.in_frame else " >> " if locator else "") + link
    return locator if query.nth is None else f"{locator} >> nth={query.nth}"


def webdriver_locator(query: Query, test_id_attribute: str) -> str | None:
    """For SeleniumLibrary and AppiumLibrary. Neither has a locator that enters a frame."""
    links = [_common_link(part, query.want, test_id_attribute) for part in query.target.parts]
    if None in links or query.near or any(part.in_frame for part in query.target.parts):
        return None
    first, *rest = (link or "" for link in links)
    if query.nth is not None:
        if rest or not first.startswith("xpath="):
            return None
        position = query.nth + 1 if query.nth >= 0 else f"last(){query.nth + 1:+}"
        return f"xpath=({first.removeprefix('xpath=')})[{position}]"
    return " >> ".join([first, *(link.replace("xpath=//", "xpath=.//", 1) for link in rest)])


def _playwright_link(part: Part) -> str | None:
    if part.kind == "text":
        pattern = None if part.pattern_flags is None else f"/{part.value}/{part.pattern_flags}"
        return f"text={pattern or (quoted(part.value) if part.exact else part.value)}"
    if part.kind == "role":
        tests = ""
        for test in part.filters:
            if test.operator == "~":
                tests += f"[name=/{test.value}/{test.flags}]"
            else:
                tests += f"[{test.name}{test.operator}{quoted(test.value) if test.name == 'name' else test.value}]"
        return f"role={part.value}{tests}"
    return None


def _common_link(part: Part, want: str, test_id_attribute: str) -> str | None:
    if part.pattern_flags is not None:
        return None
    if part.kind in ("css", "xpath", "id", "accessibility_id", "android", "predicate", "chain"):
        return f"{part.kind}={part.value}"
    if part.kind in (*_ATTRIBUTES, "testid"):
        return f"css=[{test_id_attribute if part.kind == 'testid' else part.kind}={quoted(part.value)}]"
    if part.kind == "class":
        return "css=" + "".join(f"[class~={quoted(name)}]" for name in part.value.split())
    if part.kind == "tag":
        return f"css={part.value}"
    xpath = _xpath(part, want)
    return xpath and f"xpath={xpath}"


def _xpath(part: Part, want: str) -> str | None:
    text = xpath_literal(part.value)
    if part.kind == "link":
        return f"//a[normalize-space()={text}]"
    if part.kind == "text":
        test = f"normalize-space()={text}" if part.exact else f"contains(normalize-space(), {text})"
        return f"//body//*[{test}][not(*[{test}])][not(self::script)]"
    if part.kind == "label" or (part.kind == "words" and want in ("field", "select", "checkable", "file")):
        return f"//*[self::input or self::textarea or self::select][{_named(text)}]"
    if part.kind == "words" and want == "control":
        return f"//*[self::button or self::a or self::input or @role][{_named(text)}]"
    if part.kind == "words":
        return f"//body//*[text()[normalize-space()={text}] or @aria-label={text}]"
    if part.kind == "role" and all(test.name == "name" and test.operator == "=" for test in part.filters):
        role = " or ".join(filter(None, [f"@role='{part.value}'", _ROLE_TESTS.get(part.value)]))
        return f"//*[{role}]" + "".join(f"[{_named(xpath_literal(test.value))}]" for test in part.filters)
    return None


def _named(text: str) -> str:
    label = f"label[text()[normalize-space()={text}]]"
    return (
        f"normalize-space()={text} or @aria-label={text} or @placeholder={text} or @value={text}"
        f" or @id=//{label}/@for or ancestor::{label}"
    )
