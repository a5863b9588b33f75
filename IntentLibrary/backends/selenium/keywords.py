"""SeleniumLibrary's keywords."""

import re
from datetime import timedelta

from IntentLibrary.backends.table import KeywordTable, Row, by_mode, not_on, on
from IntentLibrary.backends.webdriver_keywords import TEXT_CONDITIONS, checked_by, linked, waiting
from IntentLibrary.engine.keyword_calls import Call, KeywordRequest, Unfit
from IntentLibrary.targets.locators import webdriver_locator

_INPUT = on("Input Text", secret="Input Password")


def _press(request: KeywordRequest) -> Call | None:
    if request.chord is None or request.chord.key.name == "+":
        return None
    names = []
    for key in (*request.chord.modifiers, request.chord.key):
        spelled = key.name.replace("Arrow", "Arrow_").replace("Page", "Page_").replace(" ", "Space")
        names.append(spelled.upper() if len(spelled) > 1 else spelled)
    # Selenium's ENTER is the key on the number pad.
    return Call("Press Keys", [request.locator, "+".join(names).replace("ENTER", "RETURN")])


def _without_click(request: KeywordRequest, call: Call) -> Call:
    """With a locator, Press Keys clicks the element first."""
    return Call(call.keyword, [None, *call.args[1:]])


def _exported_press(request: KeywordRequest, call: Call) -> list[Call]:
    focus = [Call("Set Focus To Element", [request.locator])] if request.locator else []
    return [*focus, _without_click(request, call)]


def _box(keyword: str) -> Row:
    """The keyword is for a real checkbox. A running step has found that anything else needs a click."""
    return Row(
        lambda request: Call(
            keyword if request.control in ("checkbox", "other") else "Click Element", [request.locator]
        ),
        delivered=lambda request, call: call if request.control == "checkbox" else Call("Click Element", call.args),
        exported=not_on("other"),
    )


def _delivered_select(request: KeywordRequest, call: Call) -> Call:
    if request.control == "multiselect":
        raise Unfit("it adds to a selection instead of setting it")
    return call


def _exported_select(request: KeywordRequest, call: Call) -> list[Call] | None:
    if request.control == "multiselect":
        return [Call("Unselect All From List", [request.locator]), call]
    return not_on("text", "editor", "other")(request, call)


TABLE = KeywordTable(
    name="SeleniumLibrary",
    rows={
        "navigate": Row(on("Go To")),
        "click": Row(on("Click Element")),
        "fill": Row(_INPUT, exported=not_on("value"), takes_secret=True),
        # Its clearing fires change and hides from frameworks. The old text is selected, so typing replaces it.
        "type": Row(_INPUT, delivered=lambda _, call: Call(call.keyword, [*call.args, False]), takes_secret=True),
        "clear": Row(on("Clear Element Text")),
        "dblclick": Row(on("Double Click Element")),
        "drag_and_drop": Row(on("Drag And Drop")),
        "hover": Row(on("Mouse Over")),
        "select": Row(
            lambda request: on(f"Select From List By {request.match.title()}")(request),
            delivered=_delivered_select,
            exported=_exported_select,
        ),
        "check": _box("Select Checkbox"),
        "uncheck": _box("Unselect Checkbox"),
        "press": Row(_press, delivered=_without_click, exported=_exported_press),
        "upload": Row(lambda request: on("Choose File")(request) if len(request.values) == 1 else None),
        "assert_visible": Row(on("Wait Until Element Is Visible"), waits=True),
        "assert_hidden": Row(on("Wait Until Element Is Not Visible"), waits=True),
        "extract": Row(
            by_mode(
                text=on("Get Text"),
                value=on("Get Value"),
                attribute=on("Get Dom Attribute"),
                count=on("Get Element Count"),
                url=on("Get Location"),
                title=on("Get Title"),
            ),
            exported=checked_by(
                {
                    ("text", "=="): "Element Text Should Be",
                    ("text", "!="): "Element Text Should Not Be",
                    ("text", "*="): "Element Should Contain",
                    ("text", "not contains"): "Element Should Not Contain",
                    ("title", "=="): "Title Should Be",
                    ("url", "=="): "Location Should Be",
                    ("url", "*="): "Location Should Contain",
                    ("value", "=="): "Element Attribute Value Should Be",
                    ("count", "=="): "Page Should Contain Element",
                }
            ),
        ),
    },
    conditions={**TEXT_CONDITIONS, "url": ("Wait Until Location Contains",)},
    waiting=waiting,
    translated=webdriver_locator,
    linked=linked,
    element_actions=re.compile(
        r"(Double )?Click Element|Input (Text|Password)|Clear Element Text|(Select|Unselect) From List By \w+"
    ),
    other_actions=re.compile(
        r"Click .*|Mouse .*|(Select|Unselect) .*(Checkbox|Button|List)|Press Keys|Drag And Drop.*|Choose File"
        r"|Submit Form|Set Focus To Element|Open Context Menu|Scroll Element Into View"
    ),
    navigations=("Go To", "Go Back", "Reload Page"),
    openers=(("Open Browser", "Create Webdriver"),),
    url_openers=("Open Browser",),
    closers=("Close Browser", "Close All Browsers"),
    close_all=("Close All Browsers",),
    typists=("Input Text", "Input Password"),
    readiness=lambda locator, seconds: [
        Call(f"Wait Until Element Is {state}", [locator, timedelta(seconds=seconds)])
        for state in ("Visible", "Enabled")
    ],
    password_probe=lambda locator: Call("Get Element Attribute", [locator, "type"]),
)
