"""iOS, as the XCUITest driver presents it."""

from collections.abc import Mapping
from typing import ClassVar

from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.mobile.devices.base import Device, whole
from IntentLibrary.mobile.devices.widgets import Box, Point, Widget
from IntentLibrary.steps.keys import Chord

_CONTROLS = {
    "Button": "button",
    "Cell": "listitem",
    "CheckBox": "checkbox",
    "Key": "button",
    "Link": "link",
    "MenuItem": "menuitem",
    "PickerWheel": "combobox",
    "RadioButton": "radio",
    "SearchField": "searchbox",
    "SecureTextField": "textbox",
    "Slider": "slider",
    "Switch": "switch",
    "Tab": "tab",
    "TextField": "textbox",
    "TextView": "textbox",
    "Toggle": "switch",
}
_FLOATING = {
    "Alert": "alertdialog",
    "Keyboard": "group",
    "NavigationBar": "navigation",
    "Sheet": "dialog",
    "TabBar": "tablist",
    "Toolbar": "toolbar",
}
_ROLES = _CONTROLS | _FLOATING | {"StaticText": "text", "Image": "img", "WebView": "document", "Menu": "menu"}
_ROLES |= {"Table": "list", "CollectionView": "list"}
_ROLES |= {"ActivityIndicator": "progressbar", "ProgressIndicator": "progressbar"}
_CHARACTERS = {"Enter": "\n", "Tab": "\t", "Backspace": "\b"}
# A bar whose frame is taller than this spans content that it does not cover.
_TALLEST_BAR = 250
_PLACE = ("x", "y", "width", "height")


class IosDevice(Device):
    platform = "iOS"
    strategies: ClassVar = {"predicate": "-ios predicate string", "chain": "-ios class chain"}
    kind_attribute = "type"
    id_attribute = "name"
    naming_attributes = ("label", "placeholderValue")
    content_attribute = "value"
    place_attributes = _PLACE
    state_attributes = ("enabled", "visible")
    overlay_xpath = "//XCUIElementTypeButton"
    shortest_swipe = 16

    def widget(self, tag: str, attributes: Mapping[str, str]) -> Widget:
        kind = tag.removeprefix("XCUIElementType")
        traits = attributes.get("traits", "")
        # React Native and SwiftUI fold a view's texts into its label, and leave no static text inside.
        folded = kind == "Other" and attributes.get("accessible") == "true"
        role = ("button" if "Button" in traits else "text") if folded else _ROLES.get(kind, "")
        role = "heading" if role == "text" and "Header" in traits else role
        # The application's label is its name on the home screen, which nothing inside it shows.
        label = "" if kind == "Application" else attributes.get("label", "Keyboard" if kind == "Keyboard" else "")
        value, placeholder = attributes.get("value", ""), attributes.get("placeholderValue", "")
        holds_value = role in ("textbox", "searchbox", "combobox", "slider")
        box = Box(*(float(attributes[side]) for side in _PLACE)) if "width" in attributes else None
        return Widget(
            kind=tag,
            role=role,
            box=box,
            identifier=attributes.get("name", ""),
            accessibility_id=attributes.get("name", ""),
            label="" if kind == "StaticText" and value in ("", label) else label,
            # XCTest does not tell a control's title from its accessibility label.
            text=(value or label) if kind == "StaticText" else label * (folded or role in ("button", "link", "tab")),
            placeholder=placeholder,
            # An empty field reports its placeholder as its value.
            value=("" if value == placeholder else value) if holds_value else None,
            checked=value == "1" if role in ("switch", "checkbox", "radio") else None,
            displayed=attributes.get("visible") != "false",
            enabled=attributes.get("enabled") != "false",
            selected="Selected" in traits or (kind == "Button" and value == "1"),
            focused=attributes.get("focused") == "true",
            password=kind == "SecureTextField",
            takes_touches=kind in _CONTROLS or role == "button",
            scrolls=kind in ("ScrollView", "Table", "CollectionView"),
            wheel=kind == "PickerWheel",
            floats=kind in _FLOATING and not (kind.lower().endswith("bar") and box and box.height > _TALLEST_BAR),
        )

    def double_tap(self, point: Point) -> None:
        self.driver.execute_script("mobile: doubleTap", whole(point))

    def key_code(self, chord: Chord) -> str:
        character = _CHARACTERS.get(chord.key.name, chord.key.text)
        capital = [key.name for key in chord.modifiers] == ["Shift"] and chord.key.shifted
        if not character or (chord.modifiers and not capital):
            cause = f"the iOS keyboard has no {chord}; it has characters, {', '.join(_CHARACTERS)}"
            raise Refusal(ErrorKind.UNSUPPORTED, cause)
        return character
