"""What the recorder and Execute Step need to know about each backend's own keywords."""

import re
from collections.abc import Callable
from datetime import timedelta
from typing import Any, NamedTuple

from IntentLibrary.backends.base import Call
from IntentLibrary.backends.openings import Cells, browser_opening, selenium_opening
from IntentLibrary.settings import Settings

# The keywords of any backend that configure it, and need nothing to be open.
CONFIGURING = re.compile(
    r"Set .*(Timeout|Speed|Implicit Wait|Mode|Directory|Prefix|Assertions For)|Register Keyword To Run On Failure"
)


class OwnKeywords(NamedTuple):
    # They take a locator first, and need its element to be visible and enabled.
    element_actions: re.Pattern[str]
    # They take a locator first, and work on a disabled or hidden element too.
    other_actions: re.Pattern[str]
    navigations: tuple[str, ...]
    # In the order of their nesting: a later one opens something inside what an earlier one opened.
    openers: tuple[tuple[str, ...], ...]
    # The calls, as cells, that open a blank page as the library's settings ask.
    opening: Callable[[Settings], list[Cells]]
    close_all: Cells
    closers: tuple[str, ...]
    go_to: str
    # They take a locator and a text.
    typists: tuple[str, ...]
    # The calls that wait for an element to be visible and enabled, given its locator and the seconds.
    readiness: Callable[[Any, float], list[Call]]
    # The call whose answer is "password" or "true" for a password field.
    password_probe: Callable[[Any], Call]


def _browser_readiness(locator: Any, seconds: float) -> list[Call]:
    from Browser import ElementState

    states = (ElementState.visible, ElementState.enabled)
    return [Call("Wait For Elements State", [locator, state, timedelta(seconds=seconds)]) for state in states]


OWN_KEYWORDS = {
    "Browser": OwnKeywords(
        element_actions=re.compile(
            r"Click|Tap|(Fill|Type) (Text|Secret)|Clear Text|(Check|Uncheck) Checkbox|Select Options By"
            r"|Deselect Options|Press Keys"
        ),
        other_actions=re.compile(r"Click With Options|Hover|Focus|Drag And Drop.*|Scroll .*|Upload File By Selector"),
        navigations=("Go To", "Go Back", "Go Forward", "Reload"),
        openers=(
            ("New Browser", "Open Browser", "Connect To Browser", "New Persistent Context"),
            ("New Context",),
            ("New Page",),
        ),
        opening=browser_opening,
        close_all=("Close Browser", "ALL"),
        closers=("Close Browser",),
        go_to="Go To",
        typists=("Fill Text", "Type Text", "Fill Secret", "Type Secret"),
        readiness=_browser_readiness,
        password_probe=lambda locator: Call("Get Property", [locator, "type"]),
    ),
    "SeleniumLibrary": OwnKeywords(
        element_actions=re.compile(
            r"(Double )?Click Element|Input (Text|Password)|Clear Element Text|(Select|Unselect) From List By \w+"
        ),
        other_actions=re.compile(
            r"Click .*|Mouse .*|(Select|Unselect) .*(Checkbox|Button|List)|Press Keys|Drag And Drop.*|Choose File"
            r"|Submit Form|Set Focus To Element|Open Context Menu|Scroll Element Into View"
        ),
        navigations=("Go To", "Go Back", "Reload Page"),
        openers=(("Open Browser", "Create Webdriver"),),
        opening=selenium_opening,
        close_all=("Close All Browsers",),
        closers=("Close Browser", "Close All Browsers"),
        go_to="Go To",
        typists=("Input Text", "Input Password"),
        readiness=lambda locator, seconds: [
            Call(f"Wait Until Element Is {state}", [locator, timedelta(seconds=seconds)])
            for state in ("Visible", "Enabled")
        ],
        password_probe=lambda locator: Call("Get Element Attribute", [locator, "type"]),
    ),
    "AppiumLibrary": OwnKeywords(
        element_actions=re.compile(r"Click Element|Input (Text|Password|Value)|Clear Text"),
        other_actions=re.compile(r"Click .*|Tap.*|Long Press|Drag And Drop|Scroll.*|Swipe.*"),
        navigations=("Go To Url", "Go Back"),
        openers=(("Open Application",),),
        # Only the user knows the server and the capabilities.
        opening=lambda settings: [],
        close_all=("Close All Applications",),
        closers=("Close Application", "Close All Applications"),
        go_to="Go To Url",
        typists=("Input Text", "Input Password"),
        readiness=lambda locator, seconds: [
            Call("Wait Until Element Is Visible", [locator, seconds]),
            Call("Element Should Be Enabled", [locator]),
        ],
        password_probe=lambda locator: Call("Get Element Attribute", [locator, "password"]),
    ),
}
