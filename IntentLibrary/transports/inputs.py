"""Low-level input, which each transport sends in its own way. Points are CSS pixels of the top viewport."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from IntentLibrary.steps.keys import Key


class Mouse(NamedTuple):
    kind: Literal["move", "down", "up"]
    x: int
    y: int
    # For a move, the button that is held.
    button: str = "none"
    clicks: int = 1


class Wheel(NamedTuple):
    x: int
    y: int
    dx: int
    dy: int


class Stroke(NamedTuple):
    kind: Literal["down", "up"]
    key: Key


class Text(NamedTuple):
    """Text entered at once, as by an input method. Only for a page that ``inserts_text``."""

    text: str


Input = Mouse | Wheel | Stroke | Text


def strokes(key: Key) -> list[Input]:
    return [Stroke("down", key), Stroke("up", key)]


def holding(modifiers: Sequence[Key], inputs: Sequence[Input]) -> list[Input]:
    return [*(Stroke("down", key) for key in modifiers), *inputs, *(Stroke("up", key) for key in reversed(modifiers))]
