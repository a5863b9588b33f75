"""AppiumLibrary's keywords."""

import re

from IntentLibrary.backends.table import KeywordTable, Row, by_mode, on
from IntentLibrary.backends.webdriver_keywords import TEXT_CONDITIONS, checked_by, linked, waiting
from IntentLibrary.engine.keyword_calls import Call
from IntentLibrary.targets.locators import webdriver_locator

_INPUT = Row(
    on("Input Text", secret="Input Password"),
    exported=lambda request, call: [Call("Clear Text", [request.locator]), call],
)
# In an export, a tap would toggle a box that is already as it should be.
_BOX = Row(on("Click Element"), exported=lambda request, call: None)


def _unchained(locator: str | None) -> str | None:
    return None if locator and " >> " in locator else locator


TABLE = KeywordTable(
    name="AppiumLibrary",
    rows={
        "navigate": Row(on("Go To Url")),
        "click": Row(on("Click Element")),
        "fill": _INPUT,
        "type": _INPUT,
        "clear": Row(on("Clear Text")),
        # Android's key code and its modifiers.
        "press_code": Row(on("Press Keycode")),
        "check": _BOX,
        "uncheck": _BOX,
        "assert_visible": Row(on("Wait Until Element Is Visible"), waits=True),
        "extract": Row(
            by_mode(
                text=on("Get Text"),
                attribute=on("Get Element Attribute"),
                url=on("Get Window Url"),
                title=on("Get Window Title"),
            ),
            exported=checked_by(
                {
                    ("text", "=="): "Element Text Should Be",
                    ("text", "*="): "Element Should Contain Text",
                    ("text", "not contains"): "Element Should Not Contain Text",
                }
            ),
        ),
    },
    conditions=TEXT_CONDITIONS,
    waiting=waiting,
    translated=lambda query, attribute: _unchained(webdriver_locator(query, attribute)),
    linked=lambda element: _unchained(linked(element)),
    element_actions=re.compile(r"Click Element|Input (Text|Password|Value)|Clear Text"),
    other_actions=re.compile(r"Click .*|Tap.*|Long Press|Drag And Drop|Scroll.*|Swipe.*"),
    navigations=("Go To Url", "Go Back"),
    openers=(("Open Application",),),
    closers=("Close Application", "Close All Applications"),
    close_all=("Close All Applications",),
    typists=("Input Text", "Input Password"),
    readiness=lambda locator, seconds: [
        Call("Wait Until Element Is Visible", [locator, seconds]),
        Call("Element Should Be Enabled", [locator]),
    ],
    password_probe=lambda locator: Call("Get Element Attribute", [locator, "password"]),
)
