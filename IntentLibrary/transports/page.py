"""What the web engine needs from a transport."""

import json
import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from time import sleep
from typing import Any, NamedTuple

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.transports.inputs import Input

# The way from the top document to a frame: the runtime's id of each frame element.
Frame = tuple[str, ...]

# A look that starts just before the deadline still gets time to finish.
_LEAST_PATIENCE = 1.5
# Not globalThis, which in Firefox is a sandbox that lasts for one script.
RUNTIME = "window[Symbol.for('IntentLibrary')]"


class FrameGone(NotYet):
    def __init__(self) -> None:
        super().__init__(ErrorKind.NAVIGATION, "the page was navigating")


class DialogOpen(Refusal):
    def __init__(self, dialog: dict[str, str]) -> None:
        super().__init__(
            ErrorKind.DIALOG,
            f'the {dialog["type"]} "{dialog["text"]}" is open',
            ["dialog=accept or dialog=dismiss on the step that opens it"],
        )


class Unresponsive(Refusal):
    def __init__(self, cause: str = "the page does not respond") -> None:
        super().__init__(ErrorKind.UNRESPONSIVE, cause)


class Closed(Refusal):
    def __init__(self, cause: str) -> None:
        super().__init__(ErrorKind.CLOSED, cause, ["Intent    navigate    <url>, or the backend's keyword to open one"])


class Killed(Closed):
    """The browser or its driver is gone, which no click can have meant."""


class Answer(NamedTuple):
    accept: bool
    text: str | None = None


class Traffic(NamedTuple):
    pending: list[str]
    quiet_seconds: float


def cdp_allowed() -> bool:
    return os.environ.get("INTENT_CDP", "").lower() not in ("off", "0", "false", "no")


@cache
def runtime_source() -> str:
    """The files in ``page``, joined in one function so that they share names and leak none."""
    # Each of these uses what those before it declare. The rest only declare.
    order = ("dom", "guard", "tracker", "verb_click", "*", "main")
    files = sorted(
        (Path(__file__).parent.parent / "page").glob("*.js"),
        key=lambda file: (order.index(file.stem if file.stem in order else "*"), file.name),
    )
    return "(() => {\n'use strict';\n" + "\n".join(file.read_text(encoding="utf-8") for file in files) + "\n})()"


def invocation(operation: str, args: dict[str, Any], owner: str = "") -> str:
    """The expression that runs one operation of the runtime. It gives JSON, or undefined if there is no runtime."""
    return f"{RUNTIME}?.call({json.dumps(operation)}, {json.dumps(args)}, {json.dumps(owner)})"


def outcome(text: str) -> Any:
    reply = json.loads(text)
    if "invalid" in reply:
        raise Refusal(ErrorKind.USAGE, reply["invalid"], ['text="…" for plain text, or role=, css= or xpath='])
    if "error" in reply:
        raise Refusal(ErrorKind.UNSUPPORTED, f"the page broke the library's script: {reply['error']}")
    return reply.get("value")


class Page(ABC):
    """One tab. It lives across steps, and ``attending`` spans each of them."""

    capabilities: frozenset[str]
    inserts_text = True
    # Whether dialogs can be answered while a keyword of the backend is running.
    answers_in_background = False

    def __init__(self) -> None:
        # The frame that the backend has selected.
        self.root: Frame = ()
        self.deadline = Deadline(0)
        self.answer: Answer | None = None
        self.dialogs: list[dict[str, str]] = []
        # The targets for which the backend's keyword has lost a race, with the document in which it did.
        self.lost_races: set[tuple[str, str]] = set()

    @property
    def patience(self) -> float:
        return max(self.deadline.left, _LEAST_PATIENCE)

    @contextmanager
    def attending(self, answer: Answer | None, dialogs: list[dict[str, str]]) -> Iterator[None]:
        """Answers the dialogs that open, if there is an ``answer``, and adds each to ``dialogs``."""
        self.answer, self.dialogs = answer, dialogs
        try:
            yield
        finally:
            self.answer, self.dialogs = None, []

    @abstractmethod
    def call(self, frame: Frame, operation: str, **args: Any) -> Any:
        """Runs an operation of the runtime in ``frame``."""

    @abstractmethod
    def tell(self, frame: Frame, operation: str, **args: Any) -> None:
        """``call`` for cleaning up: it never fails, and runs as soon as the page lets it."""

    @abstractmethod
    def send(self, inputs: Sequence[Input]) -> None:
        """Returns when the page has handled the input."""

    @abstractmethod
    def evaluate(self, expression: str) -> Any:
        """Evaluates among the page's own scripts, in the selected frame."""

    @abstractmethod
    def watch(self, console: bool) -> None:
        """Collects requests, and console messages if asked, until the step ends."""

    @abstractmethod
    def traffic(self, frames: Sequence[Frame]) -> Traffic: ...

    @abstractmethod
    def activity(self, frames: Sequence[Frame]) -> dict[str, list[Any] | None]:
        """As ``Screen.activity``."""

    def reported(self, guard: int) -> dict[str, Any] | None:
        """The latest verdict that a guard pushed, where the transport can receive one."""
        return None

    def await_navigation(self) -> None:
        """Waits, at most until the deadline, for a navigation that is under way to commit."""
        return

    def go_to(self, url: str) -> bool:
        """Navigates without the backend, if the transport can."""
        return False

    def aim_at(self, frame: Frame, local: tuple[int, int], top: tuple[int, int]) -> tuple[int, int]:
        """The point to send for an element, given where it is in the outermost ``frame`` of its origin, and on top."""
        return top

    def bring_forward(self) -> None:
        """For a tab that is behind another, where the transport's input would stall."""
        return

    def prepare_keyword(self) -> None:
        """Gets ready for a keyword of the backend."""
        return

    def after_keyword(self) -> None:
        """Makes sure that the events of what a keyword of the backend did have arrived."""
        return

    def catch_up(self) -> None:
        """Handles the events that have arrived."""
        return

    def stop_script(self) -> bool:
        """Ends the script that keeps the page from answering, if the transport can."""
        return False

    def pause(self, seconds: float) -> None:
        sleep(seconds)

    def frame_at(self, indexes: Sequence[int]) -> Frame:
        """The frame reached by ``window.frames[index]`` for each index in turn."""
        frame: Frame = ()
        for index in indexes:
            element = self.call(frame, "frameAt", index=index)
            if element is None:
                raise Refusal(ErrorKind.UNSUPPORTED, "the selected frame is in a shadow root", ["Unselect Frame"])
            frame = (*frame, element)
        return frame
