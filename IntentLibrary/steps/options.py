"""The options of a step, as one value."""

from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum, auto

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
    nth: int | None = None
    near: str | None = None
    frame_index: int | None = None
    timeout: timedelta | None = None
    session_id: str | None = None
    atomic: bool | None = None
    force: bool = False
    mode: Mode = Mode.text
    attribute_name: str | None = None
    match: Match = Match.label
    commit: bool = False
    verify: bool = True
    clear_first: bool = True
    button: Button = Button.left
    modifiers: str | list[str] | None = None
    key: str | None = None
    direction: Direction | None = None
    amount: float | None = None
    coordinate: str | list[float] | None = None
    offset: str | list[float] | None = None
    drag_to: str | None = None
    drag_to_coordinate: str | list[float] | None = None
    wait_for: str | None = None
    wait_for_timeout: timedelta | None = None
    return_delta: bool = False
    settle_time: timedelta | None = None
    dialog: DialogAction | None = None
    prompt_text: str | Secret | None = None
    assign_to: str | None = None
    detail_level: DetailLevel = DetailLevel.standard
    record: bool | None = None
    bdd_group: str | None = None
    bdd_intent: BddIntent | None = None
