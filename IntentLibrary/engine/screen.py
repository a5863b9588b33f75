"""What the runner needs from a web page or a native screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from time import sleep
from typing import Literal, NamedTuple, TypeVar

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.retry import until
from IntentLibrary.errors import ErrorKind, NotYet
from IntentLibrary.result import Element, Facts
from IntentLibrary.steps.conditions import Condition
from IntentLibrary.steps.step import Step
from IntentLibrary.targets import Query

T = TypeVar("T")

# One sequence for the whole run, so that a node= from another document or screen never means something here.
node_numbers = count(1)


class Line(NamedTuple):
    """One element of a surface."""

    depth: int
    role: str
    name: str = ""
    value: str | None = None
    # As shown: checked, disabled, level=2 and the like.
    states: tuple[str, ...] = ()
    node: int | None = None
    # Left, top, width and height in the viewport.
    box: tuple[float, float, float, float] | None = None
    # The same for the same element in two outlines of one step, where the screen can tell.
    identity: str | None = None


class Outline(NamedTuple):
    lines: list[Line]
    left_out: int = 0
    # Of the viewport, in the unit of the boxes.
    width: float | None = None


@dataclass
class Report:
    """What a screen learns while a step runs."""

    facts: Facts = field(default_factory=Facts)
    # Whether to fill facts.elements.
    recording: bool = False
    # The element, as: button "Log in".
    element: str | None = None
    # The backend's keyword, if that delivered the input.
    delivered_by: str | None = None
    # The page got a click from a script.
    scripted: bool = False
    # How far the step's input has come, for an error to say.
    input: Literal["none", "sent", "arrived"] = "none"
    # Of the page that ``navigate`` loaded.
    status: int | None = None
    # Sentences for the log.
    notes: list[str] = field(default_factory=list)
    # Each reason why the step had to wait or try again.
    trail: list[str] = field(default_factory=list)
    dialogs: list[dict[str, str]] = field(default_factory=list)


class Screen(ABC):
    """Lives for one step. Methods make one attempt, and raise ``NotYet`` or another ``Refusal``."""

    capabilities: frozenset[str]

    def __init__(self, report: Report, deadline: Deadline) -> None:
        self.report = report
        self.deadline = deadline

    def until(self, attempt: Callable[[], T]) -> T:
        return until(self.deadline, attempt, self.pause, self.report.trail)

    def pause(self, seconds: float) -> None:
        sleep(seconds)

    @contextmanager
    def running(self, step: Step | None) -> Iterator[None]:
        """Spans the whole step: set up what must be watched, and leave the backend as it was found."""
        yield

    @abstractmethod
    def act(self, step: Step) -> object:
        """Locates, validates, delivers and judges. Returns the step's value."""

    @abstractmethod
    def read(self, step: Step) -> object:
        """The value for ``extract``."""

    @abstractmethod
    def assert_visible(self, query: Query) -> None:
        """Passes if the query picks one element, and that is visible."""

    @abstractmethod
    def check(self, condition: Condition) -> None:
        """Passes if the condition holds. ``assert_hidden`` arrives as ``selector_hidden``."""

    def could_confirm(self, condition: Condition) -> bool:
        """Asked before an action: whether the condition is still to come true, so that it can stand as evidence."""
        try:
            self.check(condition)
        except NotYet:
            return True
        return False

    def expect_dialog(self) -> None:
        """Passes if the step has met a dialog."""
        if not self.report.dialogs:
            raise NotYet(ErrorKind.DIALOG, "dialog= expects one", ["the step without dialog="])

    @abstractmethod
    def outline(self, query: Query | None, interactive_only: bool, max_lines: int, numbered: bool = True) -> Outline:
        """The surface. Without ``numbered`` no ``node=`` is handed out."""

    @abstractmethod
    def identify(self, query: Query) -> Element:
        """The element that the query picks now, leaving the screen untouched."""

    @abstractmethod
    def suggest(self, limit: int) -> list[str]:
        """Targets for the controls on the screen, for completion."""

    @abstractmethod
    def url(self) -> str | None:
        """The address, if the screen has one."""

    def activity(self) -> Mapping[str, object] | None:
        """``requests``, ``console`` and ``errors`` since the step began, where they can be observed."""
        return None
