"""Input as DevTools requests."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from IntentLibrary.transports.connection import Message
from IntentLibrary.transports.inputs import Input, Mouse, Stroke, Text, Wheel

_MODIFIER_BITS = {"Alt": 1, "Control": 2, "Meta": 4, "Shift": 8}
_BUTTON_BITS = {"none": 0, "left": 1, "right": 2, "middle": 4}
_MOUSE_TYPES = {"move": "mouseMoved", "down": "mousePressed", "up": "mouseReleased"}
# On macOS these chords belong to the menu bar, which injected keys never reach.
_META_COMMANDS = {"a": "selectAll", "c": "copy", "v": "paste", "x": "cut", "z": "undo"}
# Chromium keeps a move for the next frame, and merges moves, unless another event follows. The runtime hides this one.
_FLUSH = "Input.dispatchKeyEvent", {"type": "keyUp"}


def requests_for(inputs: Sequence[Input]) -> Iterator[tuple[str, Message]]:
    held = 0
    for one, following in zip_longest(inputs, inputs[1:]):
        match one:
            case Text():
                yield "Input.insertText", {"text": one.text}
            case Wheel():
                wheel = {"type": "mouseWheel", "x": one.x, "y": one.y, "deltaX": one.dx, "deltaY": one.dy}
                yield "Input.dispatchMouseEvent", wheel
            case Mouse():
                yield "Input.dispatchMouseEvent", _mouse(one, held)
                if one.kind == "move" and not (isinstance(following, Mouse) and following.kind != "move"):
                    yield _FLUSH
            case Stroke():
                bit = _MODIFIER_BITS.get(one.key.name, 0)
                held = held | bit if one.kind == "down" else held & ~bit
                yield "Input.dispatchKeyEvent", _stroke(one, held)


def _mouse(mouse: Mouse, held: int) -> Message:
    buttons = 0 if mouse.kind == "up" else _BUTTON_BITS[mouse.button]
    return {
        "type": _MOUSE_TYPES[mouse.kind],
        "x": mouse.x,
        "y": mouse.y,
        "button": mouse.button,
        "buttons": buttons,
        "clickCount": 0 if mouse.kind == "move" else mouse.clicks,
        "modifiers": held,
        "force": 0.5 if buttons else 0,
    }


def _stroke(stroke: Stroke, held: int) -> Message:
    key = stroke.key
    event: Message = {
        "type": "keyUp" if stroke.kind == "up" else "rawKeyDown",
        "key": key.name,
        "code": key.code,
        "windowsVirtualKeyCode": key.number,
        "modifiers": held | (_MODIFIER_BITS["Shift"] if key.shifted else 0),
    }
    if stroke.kind == "down" and key.text and not held & ~_MODIFIER_BITS["Shift"]:
        event.update(type="keyDown", text=key.text, unmodifiedText=key.text)
    if stroke.kind == "down" and held == _MODIFIER_BITS["Meta"] and key.name in _META_COMMANDS:
        event["commands"] = [_META_COMMANDS[key.name]]
    return event
