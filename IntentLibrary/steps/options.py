"""The options of a step, each declared once, with its type, default and documentation."""

from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum, auto
from typing import Annotated

from robot.api.types import Secret


class Mode(StrEnum):
    """What ``extract`` reads."""

    text = auto()
    attribute = auto()
    count = "count"  # type: ignore[assignment]
    value = "value"
    url = auto()
    title = "title"  # type: ignore[assignment]


class Match(StrEnum):
    """How ``select`` finds an option. ``text`` is ``label``; with ``auto``, a number means ``value``."""

    label = "label"
    text = "text"
    value = "value"
    index = "index"  # type: ignore[assignment]
    auto = "auto"


class DetailLevel(StrEnum):
    """How much a step logs and reports."""

    minimal = auto()
    standard = auto()
    full = auto()


class DialogAction(StrEnum):
    """How to answer the dialogs that a step opens."""

    accept = auto()
    dismiss = auto()


class Button(StrEnum):
    """A mouse button."""

    left = auto()
    middle = auto()
    right = auto()


class Direction(StrEnum):
    """Where to scroll. ``top`` and ``bottom`` go all the way."""

    up = auto()
    down = auto()
    left = auto()
    right = auto()
    top = auto()
    bottom = auto()


class BddIntent(StrEnum):
    """The prefix that a group of steps is called with in a BDD export."""

    GIVEN = "given"
    WHEN = "when"
    THEN = "then"
    AND = "and"
    BUT = "but"


@dataclass(frozen=True, kw_only=True)
class Options:
    nth: Annotated[int | None, "Picks among several matches by position, see `Targets`."] = None
    near: Annotated[str | None, "Picks the match in the same row or card as another target."] = None
    frame_index: Annotated[int | None, "Search this frame only: 0 is the main one, the rest follow in order."] = None
    coordinate: Annotated[str | list[float] | None, "In place of the target: ``120,80`` in the viewport."] = None
    offset: Annotated[str | list[float] | None, "Where to aim, as ``dx,dy`` from the centre of the element."] = None
    timeout: Annotated[timedelta | None, "Replaces the deadline."] = None
    settle: Annotated[bool | None, "False does not wait for the page to be ready, see `Readiness`."] = None
    atomic: Annotated[bool | None, "True delivers the library's own input, and False the backend's keyword."] = None
    force: Annotated[bool, "Act though the target is covered. The target gets the input, not its cover."] = False
    mode: Annotated[Mode, "What ``extract`` reads. ``url`` and ``title`` take no target."] = Mode.text
    attribute_name: Annotated[str | None, "The attribute for ``mode=attribute``."] = None
    match: Annotated[Match, "How ``select`` finds an option."] = Match.label
    commit: Annotated[bool, "After ``fill``, leave the field, so that the page sees exactly one ``change``."] = False
    verify: Annotated[bool, "Turn off where the page is not meant to keep the value, or to answer the drag."] = True
    clear_first: Annotated[bool, "False makes ``type`` add to the text that is there."] = True
    button: Annotated[Button, "The button to click with."] = Button.left
    modifiers: Annotated[str | list[str] | None, "Keys to hold, such as ``Control+Shift``."] = None
    key: Annotated[str | None, "For ``key``, in place of the operand."] = None
    direction: Annotated[Direction | None, "Where to scroll."] = None
    amount: Annotated[float | None, "How far to scroll, in pixels. One viewport by default."] = None
    drag_to: Annotated[str | None, "The target to drop on."] = None
    drag_to_coordinate: Annotated[str | list[float] | None, "The point to drop on."] = None
    wait_for: Annotated[str | None, "Hold the step until a condition is met, see `Waiting`."] = None
    wait_for_timeout: Annotated[timedelta | None, "How long to hold it, 5 s by default."] = None
    return_delta: Annotated[bool, "Add ``delta`` to the result: elements, URL, requests, console and errors."] = False
    settle_time: Annotated[timedelta | None, "The pause before the delta is taken, 250 ms by default."] = None
    dialog: Annotated[DialogAction | None, "Answer the dialogs that the step opens. It must open one."] = None
    prompt_text: Annotated[str | Secret | None, "The answer to a prompt."] = None
    assign_to: Annotated[str | None, "Also set this variable to what the keyword returns."] = None
    detail_level: Annotated[DetailLevel, "``full`` also logs the attempts and a screenshot."] = DetailLevel.standard
    session_id: Annotated[str | None, "A session from `New Intent Session`."] = None
    record: Annotated[bool | None, "See `Start Step Recording`."] = None
    bdd_group: Annotated[str | None, "See `Build Test Suite`."] = None
    bdd_intent: Annotated[BddIntent | None, "See `Build Test Suite`."] = None
