"""Android, as the UiAutomator2 driver presents it."""

import re
from collections.abc import Mapping
from string import ascii_uppercase
from typing import ClassVar

from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.mobile.devices.base import Device, whole
from IntentLibrary.mobile.devices.widgets import Box, Point, Widget
from IntentLibrary.steps.keys import Chord

# By the end of the class name, so that AppCompat and Material subclasses count. The first that fits wins.
_ROLES = {
    "textbox": ("EditText", "AutoCompleteTextView"),
    "radio": ("RadioButton",),
    "switch": ("Switch", "SwitchCompat", "SwitchMaterial", "ToggleButton"),
    "checkbox": ("CheckBox",),
    "button": ("Button",),
    "combobox": ("Spinner",),
    "option": ("CheckedTextView",),
    "slider": ("SeekBar", "RatingBar"),
    "progressbar": ("ProgressBar",),
    "img": ("ImageView",),
    "list": ("ListView", "GridView", "RecyclerView"),
    "radiogroup": ("RadioGroup",),
    "tab": ("$Tab",),
    "toolbar": ("Toolbar",),
    "status": ("Toast",),
    "document": ("WebView",),
}
_ALERT_PANELS = (":id/parentPanel", ":id/grant_dialog")
_ALERT_TEXTS = (":id/alertTitle", "android:id/message", ":id/permission_message")
_ACCEPT = ("android:id/button1", ":id/permission_allow_button", ":id/permission_allow_foreground_only_button")
_DISMISS = ("android:id/button2", ":id/permission_deny_button", "android:id/button3", "android:id/button1")

# The constants of android.view.KeyEvent, by the DOM's code.
_KEY_CODES = {"ArrowUp": 19, "ArrowDown": 20, "ArrowLeft": 21, "ArrowRight": 22, "Comma": 55, "Period": 56}
_KEY_CODES |= {"AltLeft": 57, "ShiftLeft": 59, "Tab": 61, "Space": 62, "Enter": 66, "Backspace": 67, "Backquote": 68}
_KEY_CODES |= {"Minus": 69, "Equal": 70, "BracketLeft": 71, "BracketRight": 72, "Backslash": 73, "Semicolon": 74}
_KEY_CODES |= {"Quote": 75, "Slash": 76, "PageUp": 92, "PageDown": 93, "Escape": 111, "Delete": 112}
_KEY_CODES |= {"ControlLeft": 113, "MetaLeft": 117, "Pause": 121, "Home": 122, "End": 123, "Insert": 124}
_KEY_CODES |= {f"Digit{n}": 7 + n for n in range(10)} | {f"F{n}": 130 + n for n in range(1, 13)}
_KEY_CODES |= {f"Key{letter}": 29 + n for n, letter in enumerate(ascii_uppercase)}
_META_STATES = {"Shift": 0x1, "Alt": 0x2, "Control": 0x1000, "Meta": 0x10000}


class AndroidDevice(Device):
    platform = "Android"
    strategies: ClassVar = {"android": "-android uiautomator"}
    kind_attribute = "class"
    id_attribute = "resource-id"
    naming_attributes = ("content-desc", "hint")
    content_attribute = "text"
    place_attributes = ("bounds",)
    state_attributes = ("enabled", "checked")
    overlay_xpath = "//*[@clickable='true']"
    # The touch slop is 8 dp, which is 32 pixels on the densest displays.
    shortest_swipe = 40

    def widget(self, tag: str, attributes: Mapping[str, str]) -> Widget:
        flags = {name for name, value in attributes.items() if value == "true"}
        kind, text, hint = attributes.get("class", tag), attributes.get("text", ""), attributes.get("hint", "")
        role = _role(kind, attributes, flags)
        value = None
        if role == "textbox":
            # An empty field reports its hint as its text.
            empty = "showing-hint" in flags if "showing-hint" in attributes else text == hint
            value, hint, text = "" if empty else text, hint or (text if empty else ""), ""
        return Widget(
            kind=kind,
            role=role,
            box=_box(attributes),
            identifier=attributes.get("resource-id", ""),
            accessibility_id=attributes.get("content-desc", ""),
            label=attributes.get("content-desc", ""),
            text=text,
            placeholder=hint,
            value=value,
            checked="checked" in flags if "checkable" in flags else None,
            displayed=attributes.get("displayed") != "false",
            enabled=attributes.get("enabled") != "false",
            selected="selected" in flags,
            focused="focused" in flags,
            password="password" in flags,
            takes_touches="clickable" in flags or role == "slider",
            scrolls="scrollable" in flags and role not in ("combobox", "textbox"),
            sideways=kind.endswith(("HorizontalScrollView", "ViewPager")),
            layer=int(attributes.get("drawing-order", 0)),
        )

    def double_tap(self, point: Point) -> None:
        self.driver.execute_script("mobile: doubleClickGesture", whole(point))

    def key_code(self, chord: Chord) -> tuple[int, int]:
        if chord.key.code not in _KEY_CODES:
            raise Refusal(ErrorKind.UNSUPPORTED, f"Android has no key for '{chord.key.name}'", ["fill to enter text"])
        held = {key.name for key in chord.modifiers} | ({"Shift"} if chord.key.shifted else set())
        return _KEY_CODES[chord.key.code], sum(_META_STATES[name] for name in held)

    def check_typing(self, text: str, after_password: bool) -> None:
        if text.endswith("\\n"):
            cause = "UiAutomator2 reads a backslash and an n at the end of a text as the Enter key"
            raise Refusal(ErrorKind.UNSUPPORTED, cause, ["the text without its n, then press    n"])
        if after_password:
            cause = "UiAutomator2 would add the text to the bullets that a password field shows"
            raise Refusal(ErrorKind.UNSUPPORTED, cause, ["the whole password, without clear_first=False"])

    # The driver's own alert commands miss a dialog without a title, and cannot type into one.

    def alert_text(self) -> str | None:
        widgets = self.widgets()
        if not any(widget.role == "alertdialog" for widget in widgets):
            return None
        return "\n".join(widget.text for widget in widgets if widget.identifier.endswith(_ALERT_TEXTS))

    def answer_alert(self, accept: bool, text: str | None) -> None:
        if text is not None:
            fields = self.find("xpath", "//android.widget.EditText")
            if len(fields) != 1:
                raise Refusal(ErrorKind.DIALOG, f"prompt_text= needs one text field, and the alert has {len(fields)}")
            self.check_typing(text, after_password=False)
            fields[0].clear().send_keys(text)
        for ending in _ACCEPT if accept else _DISMISS:
            if buttons := self.find("xpath", f"//*[contains(@resource-id, '{ending}')]"):
                buttons[0].click()
                return
        raise Refusal(ErrorKind.DIALOG, "the alert has no standard button", ["a click on one of its choices"])


def _role(kind: str, attributes: Mapping[str, str], flags: set[str]) -> str:
    if attributes.get("resource-id", "").endswith(_ALERT_PANELS):
        return "alertdialog"
    if role := next((role for role, endings in _ROLES.items() if kind.endswith(endings)), ""):
        return role
    if "checkable" in flags:
        return "checkbox"
    return "heading" if "heading" in flags else "text" if attributes.get("text") else ""


def _box(attributes: Mapping[str, str]) -> Box | None:
    if "bounds" in attributes:
        left, top, right, bottom = map(int, re.findall(r"-?\d+", attributes["bounds"]))
        return Box(left, top, right - left, bottom - top)
    return None
