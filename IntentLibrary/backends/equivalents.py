"""Each backend's own keyword for a step. Delivery, Resolve Intent and native exports all read this table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from IntentLibrary.backends.base import Call
from IntentLibrary.steps.keys import Chord
from IntentLibrary.targets import Query
from IntentLibrary.targets.locators import playwright_locator, webdriver_locator


@dataclass(frozen=True)
class Request:
    """A step, as far as a backend's keyword can express it."""

    action: str
    locator: Any = None
    values: Sequence[Any] = ()
    # As in result.Element.
    control: str = "other"
    secret: bool = False
    # label, value or index.
    match: str = "label"
    mode: str = "text"
    attribute: str | None = None
    chord: Chord | None = None
    # For an export: the operator and the expected value, whether the value is assigned, and the step's own timeout.
    assertion: tuple[str, Any] | None = None
    returns: bool = False
    timeout: str | None = None


Table = dict[str, Callable[[Request], Call | None]]


def _on(keyword: str, *extra: str) -> Callable[[Request], Call]:
    return lambda request: Call(keyword, [request.locator, *extra, *request.values])


def _reader(**keywords: str) -> Callable[[Request], Call | None]:
    def read(request: Request) -> Call | None:
        args = [arg for arg in (request.locator, request.attribute) if arg is not None]
        return Call(keywords[request.mode], args) if request.mode in keywords else None

    return read


def _browser_extract(request: Request) -> Call | None:
    if request.mode == "value":
        return Call("Get Property", [request.locator, "value"])
    keywords = {"attribute": "Get Attribute", "count": "Get Element Count"}
    return _reader(text="Get Text", url="Get Url", title="Get Title", **keywords)(request)


def _browser_press(request: Request) -> Call:
    if request.locator is None:
        return Call("Keyboard Key", ["press", str(request.chord)])
    return Call("Press Keys", [request.locator, str(request.chord)])


def _selenium_press(request: Request) -> Call | None:
    if request.chord is None or request.chord.key.name == "+":
        return None
    names = []
    for key in (*request.chord.modifiers, request.chord.key):
        spelled = key.name.replace("Arrow", "Arrow_").replace("Page", "Page_").replace(" ", "Space")
        names.append(spelled.upper() if len(spelled) > 1 else spelled)
    return Call("Press Keys", [request.locator, "+".join(names)])


def _input_text(request: Request) -> Call:
    return _on("Input Password" if request.secret else "Input Text")(request)


def _selenium_check(keyword: str) -> Callable[[Request], Call]:
    return lambda request: Call(
        keyword if request.control in ("checkbox", "other") else "Click Element", [request.locator]
    )


_BROWSER: Table = {
    "navigate": lambda request: Call("Go To", [*request.values]),
    "click": _on("Click"),
    "fill": lambda request: _on("Fill Secret" if request.secret else "Fill Text")(request),
    "type": lambda request: _on("Type Secret" if request.secret else "Type Text")(request),
    "clear": _on("Clear Text"),
    "dblclick": _on("Click With Options", "left", "clickCount=2"),
    "drag_and_drop": lambda request: Call("Drag And Drop", [request.locator, *request.values, "steps=10"]),
    "hover": _on("Hover"),
    "select": lambda request: _on("Select Options By", request.match)(request),
    "check": _on("Check Checkbox"),
    "uncheck": _on("Uncheck Checkbox"),
    "press": _browser_press,
    "upload": _on("Upload File By Selector"),
    "assert_visible": _on("Wait For Elements State", "visible"),
    "assert_hidden": _on("Wait For Elements State", "hidden"),
    "extract": _browser_extract,
}
_SELENIUM: Table = {
    "navigate": lambda request: Call("Go To", [*request.values]),
    "click": _on("Click Element"),
    "fill": _input_text,
    "type": _input_text,
    "clear": _on("Clear Element Text"),
    "dblclick": _on("Double Click Element"),
    "drag_and_drop": _on("Drag And Drop"),
    "hover": _on("Mouse Over"),
    "select": lambda request: _on(f"Select From List By {request.match.title()}")(request),
    "check": _selenium_check("Select Checkbox"),
    "uncheck": _selenium_check("Unselect Checkbox"),
    "press": _selenium_press,
    "upload": lambda request: _on("Choose File")(request) if len(request.values) == 1 else None,
    "assert_visible": _on("Wait Until Element Is Visible"),
    "assert_hidden": _on("Wait Until Element Is Not Visible"),
    "extract": _reader(
        text="Get Text",
        attribute="Get Dom Attribute",
        count="Get Element Count",
        value="Get Value",
        url="Get Location",
        title="Get Title",
    ),
}
_APPIUM: Table = {
    "navigate": lambda request: Call("Go To Url", [*request.values]),
    "click": _on("Click Element"),
    "fill": _input_text,
    "type": _input_text,
    "clear": _on("Clear Text"),
    "check": _on("Click Element"),
    "uncheck": _on("Click Element"),
    "assert_visible": _on("Wait Until Element Is Visible"),
    "extract": _reader(
        text="Get Text", attribute="Get Element Attribute", url="Get Window Url", title="Get Window Title"
    ),
}
_TABLES = {"Browser": _BROWSER, "SeleniumLibrary": _SELENIUM, "AppiumLibrary": _APPIUM}


def equivalent(backend: str, request: Request) -> Call | None:
    """The keyword of ``backend`` that does the step, if it has one."""
    build = _TABLES[backend].get(request.action)
    return build(request) if build else None


def translated_locator(backend: str, query: Query, test_id_attribute: str) -> str | None:
    """The locator of ``backend`` for a target, without a look at the page."""
    return (playwright_locator if backend == "Browser" else webdriver_locator)(query, test_id_attribute)


def element_locators(frames: Sequence[Sequence[str]]) -> dict[str, str]:
    """The locators, by backend, of an element on a page.

    ``frames`` has an entry for each frame on the way and one for the element. An entry is a ``css=`` or ``xpath=``
    locator in its document, followed by one for each shadow root on the way.
    """
    locators = {"Browser": " >>> ".join(" >> ".join(links) for links in frames)}
    if len(frames) == 1 and len(frames[0]) == 1:
        locators["SeleniumLibrary"] = locators["AppiumLibrary"] = frames[0][0]
    return locators
