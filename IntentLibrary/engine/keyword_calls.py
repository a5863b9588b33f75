"""What a screen and a backend say to each other about the backend's own keywords."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from IntentLibrary.steps.keys import Chord


class Call(NamedTuple):
    """A keyword of a backend, by the name in its documentation, and its positional arguments."""

    keyword: str
    args: list[Any]


@dataclass(frozen=True)
class KeywordRequest:
    """A step, as far as a backend's keyword can express it."""

    action: str
    # In the backend's syntax, or its own object for an element.
    locator: object = None
    values: Sequence[object] = ()
    # As in result.Element.
    control: str = "other"
    secret: bool = False
    # label, value or index.
    match: str = "label"
    mode: str = "text"
    attribute: str | None = None
    chord: Chord | None = None
    # For an export: the operator and the expected value, whether the value is assigned, and the step's own timeout.
    assertion: tuple[str, str] | None = None
    returns: bool = False
    timeout: str | None = None


class Unfit(Exception):
    """Why the backend's keyword cannot be used for a step, as a clause."""


class KeywordFailed(Exception):
    """The keyword named by the argument failed. Only the guard knows whether its input arrived."""
