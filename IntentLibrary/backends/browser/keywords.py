"""Browser's keywords."""

import re
from collections.abc import Callable
from datetime import timedelta
from importlib import import_module
from pathlib import Path

from IntentLibrary.backends.table import KeywordTable, Row, by_mode, may_be_hidden, not_on, on, timeout_cells
from IntentLibrary.engine.keyword_calls import Call, KeywordRequest
from IntentLibrary.targets.locators import playwright_locator


def _member(enum: str, name: str) -> object:
    """Only Robot converts arguments, so a call that we run has Browser's own types."""
    return getattr(import_module("Browser.utils.data_types"), enum)[name]


def _with_member(enum: str, at: int) -> Callable[[KeywordRequest, Call], Call]:
    return lambda _, call: Call(call.keyword, [*call.args[:at], _member(enum, call.args[at]), *call.args[at + 1 :]])


def _press(request: KeywordRequest) -> Call:
    if request.locator is None:
        return Call("Keyboard Key", ["press", str(request.chord)])
    return Call("Press Keys", [request.locator, str(request.chord)])


def _waiting(request: KeywordRequest) -> list[Call]:
    """Its keywords wait by themselves, but only for the library's timeout. Get Text also reads what is hidden."""
    state = "attached" if may_be_hidden(request) else "visible"
    timeout = timeout_cells(request.timeout)
    is_needed = timeout or (request.action, request.mode) == ("extract", "text")
    return [Call("Wait For Elements State", [request.locator, state, *timeout])] if is_needed else []


TABLE = KeywordTable(
    name="Browser",
    rows={
        "navigate": Row(on("Go To")),
        "click": Row(on("Click")),
        "fill": Row(on("Fill Text", secret="Fill Secret"), takes_secret=True),
        "type": Row(
            on("Type Text", secret="Type Secret"),
            # With no delay and no clearing: the old text is selected, so typing replaces it.
            delivered=lambda _, call: Call(call.keyword, [*call.args, timedelta(0), False]),
            takes_secret=True,
        ),
        "clear": Row(on("Clear Text")),
        "dblclick": Row(on("Click With Options", "left", "clickCount=2")),
        "drag_and_drop": Row(lambda request: Call("Drag And Drop", [request.locator, *request.values, "steps=10"])),
        "hover": Row(on("Hover")),
        "select": Row(
            lambda request: on("Select Options By", request.match)(request),
            delivered=_with_member("SelectAttribute", 1),
            exported=not_on("text", "editor", "other"),
        ),
        "check": Row(on("Check Checkbox")),
        "uncheck": Row(on("Uncheck Checkbox")),
        "press": Row(
            _press,
            delivered=lambda request, call: call if request.locator else _with_member("KeyAction", 0)(request, call),
        ),
        "upload": Row(
            on("Upload File By Selector"),
            delivered=lambda _, call: Call(call.keyword, [call.args[0], *map(Path, call.args[1:])]),
        ),
        "assert_visible": Row(on("Wait For Elements State", "visible"), waits=True),
        "assert_hidden": Row(on("Wait For Elements State", "hidden"), waits=True),
        "extract": Row(
            by_mode(
                text=on("Get Text"),
                value=on("Get Property", "value"),
                attribute=on("Get Attribute"),
                count=on("Get Element Count"),
                url=on("Get Url"),
                title=on("Get Title"),
            ),
            exported=lambda request, call: [Call(call.keyword, [*call.args, *(request.assertion or ())])],
        ),
    },
    conditions={
        "text": ("Wait For Condition", "Text", "body", "contains"),
        "text_hidden": ("Wait For Condition", "Text", "body", "not contains"),
        "url": ("Wait For Condition", "Url", "contains"),
        "predicate": ("Wait For Function",),
    },
    waiting=_waiting,
    translated=playwright_locator,
    linked=lambda element: element.chain,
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
    url_openers=("Open Browser", "New Page"),
    closers=("Close Browser",),
    close_all=("Close Browser", "ALL"),
    typists=("Fill Text", "Type Text", "Fill Secret", "Type Secret"),
    readiness=lambda locator, seconds: [
        Call("Wait For Elements State", [locator, _member("ElementState", state), timedelta(seconds=seconds)])
        for state in ("visible", "enabled")
    ],
    password_probe=lambda locator: Call("Get Property", [locator, "type"]),
)
