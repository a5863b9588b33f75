"""What a step on the web needs from a transport."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import sleep
from typing import TypeVar

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Activity, Answer, Dialog, Operation, Traffic, Verdict
from IntentLibrary.transports.inputs import Input

A = TypeVar("A")
R = TypeVar("R")
# The way from the top document to a frame: the runtime's id of each frame element.
Frame = tuple[str, ...]


def cdp_allowed() -> bool:
    return os.environ.get("INTENT_CDP", "").lower() not in ("off", "0", "false", "no")


class Page(ABC):
    """One tab. It lives across steps, and ``running`` spans each of them."""

    capabilities: frozenset[str]
    inserts_text = True
    # Whether a guard's verdict comes unasked, and so outlives a navigation, a dialog or a hang.
    pushes_verdicts = False
    # Whether dialogs can be answered while a keyword of the backend is running.
    answers_in_background = False

    def __init__(self) -> None:
        # The frame that the backend has selected.
        self.root: Frame = ()
        self.deadline = Deadline(0)
        self.answer: Answer | None = None
        self.dialogs: list[dict[str, str]] = []
        # A guard has seen a navigation begin.
        self.is_leaving = False
        # The targets for which the backend's keyword has lost a race, each with the document in which it did.
        self.lost_races: set[tuple[str, str]] = set()

    @contextmanager
    def running(self, answer: Answer | None, dialogs: list[dict[str, str]]) -> Iterator[None]:
        """Answers the dialogs that open, if there is an ``answer``, and adds each to ``dialogs``."""
        self.answer, self.dialogs = answer, dialogs
        try:
            yield
        finally:
            self.answer, self.dialogs = None, []

    def note_dialog(self, dialog: Dialog) -> None:
        self.dialogs.append({"type": dialog["type"], "text": dialog["text"].replace(protocol.EARLY_DIALOG_MARK, "")})

    @abstractmethod
    def call(self, frame: Frame, operation: Operation[A, R], args: A) -> R:
        """Runs an operation of the runtime in ``frame``."""

    @abstractmethod
    def tell(self, frame: Frame, operation: Operation[A, R], args: A) -> None:
        """``call`` for cleaning up: it never fails, and runs as soon as the page lets it."""

    @abstractmethod
    def send(self, inputs: Sequence[Input]) -> None:
        """Returns when the page has handled the input."""

    @abstractmethod
    def evaluate(self, expression: str) -> object:
        """Evaluates among the page's own scripts, in the selected frame."""

    @abstractmethod
    def watch(self, console: bool) -> None:
        """Collects requests, and console messages if asked, until the step ends."""

    @abstractmethod
    def traffic(self, frames: Sequence[Frame]) -> Traffic: ...

    @abstractmethod
    def activity(self, frames: Sequence[Frame]) -> Activity | None:
        """What has been collected, unless that went with its document."""

    @abstractmethod
    def await_navigation(self) -> None:
        """Waits, at most until the deadline, for a navigation that is under way to commit."""

    @abstractmethod
    def stop_loading(self) -> None:
        """Calls a navigation off. It never fails."""

    def pushed(self, guard: int) -> Verdict | None:
        """The latest verdict that a guard has pushed."""
        return None

    def is_navigating(self) -> bool:
        return False

    def go_to(self, url: str) -> bool:
        """Navigates without the backend, if the transport can."""
        return False

    def status(self) -> int | None:
        """The HTTP status of the document, where the transport knows it better than the document does."""
        return None

    def set_files(self, frame: Frame, element: str, paths: Sequence[str]) -> None:
        """Has the browser read files into an input. Only where ``reads_files``."""
        raise NotImplementedError

    def reads_files(self) -> bool:
        """Whether the browser can be given files by their paths on this machine."""
        return False

    def aim_at(self, frame: Frame, local: tuple[int, int], top: tuple[int, int]) -> tuple[int, int]:
        """The point to send for an element, given where it is in the outermost ``frame`` of its origin, and on top."""
        return top

    def let_go(self) -> None:
        """Releases a button that a step has left pressed, as soon as the page lets it, if the driver keeps one."""
        return

    def bring_forward(self) -> None:
        """For a tab that is behind another, where the transport's input would stall."""
        return

    def prepare_keyword(self) -> None:
        """Gets ready for a keyword of the backend."""
        return

    def after_keyword(self) -> None:
        """Makes sure that the events of what a keyword of the backend did have arrived."""
        return

    def flush(self) -> None:
        """Sends what ``tell`` has queued."""
        return

    def catch_up(self) -> None:
        """Handles the events that have arrived."""
        return

    def stop_script(self) -> None:
        """Ends the script that keeps the page from answering, if the transport can."""
        return

    def pause(self, seconds: float) -> None:
        sleep(seconds)

    def frame_at(self, indexes: Sequence[int]) -> Frame:
        """The frame reached by ``window.frames[index]`` for each index in turn."""
        frame: Frame = ()
        for index in indexes:
            element = self.call(frame, protocol.FRAME_AT, index)
            if element is None:
                raise Refusal(ErrorKind.UNSUPPORTED, "the selected frame is in a shadow root", ["Unselect Frame"])
            frame = (*frame, element)
        return frame
