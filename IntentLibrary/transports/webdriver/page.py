"""A page driven by WebDriver's scripts and W3C actions."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from selenium.common.exceptions import (
    NoAlertPresentException,
    TimeoutException,
    UnexpectedAlertPresentException,
    WebDriverException,
)
from selenium.webdriver.common.keys import Keys

from IntentLibrary.engine import timing
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Answer, Dialog, Operation
from IntentLibrary.steps.keys import Key
from IntentLibrary.transports.faults import DialogOpen, FrameGone, Unresponsive
from IntentLibrary.transports.inputs import Input, Mouse, Stroke, Wheel
from IntentLibrary.transports.invocation import RUNTIME
from IntentLibrary.transports.page import Frame
from IntentLibrary.transports.scripted_page import ScriptedPage
from IntentLibrary.transports.webdriver.link import Link

A = TypeVar("A")
R = TypeVar("R")
_BUTTONS = {"left": 0, "middle": 1, "right": 2}
_FEW_STROKES = 8


class WebDriverPage(ScriptedPage):
    inserts_text = False

    def __init__(self, link: Link, touch: bool = False) -> None:
        super().__init__()
        self._link = link
        self._touch = touch
        # Where the driver's frame is now. None is unknown.
        self._at: Frame | None = None
        self._chromium = bool(re.search("chrom|edge", str(link.driver.capabilities.get("browserName")), re.IGNORECASE))
        self._input_frame: Frame = ()
        self.capabilities = frozenset({"touch"} if touch else ())

    @contextmanager
    def running(self, answer: Answer | None, dialogs: list[dict[str, str]]) -> Iterator[None]:
        with super().running(answer, dialogs):
            try:
                self.catch_up()
                yield
            finally:
                if answer:
                    self._link.when_free(lambda: self._stand_in_for_dialogs(None))
                if self._at != self.root:
                    self._link.when_free(self._return_to_root)

    def catch_up(self) -> None:
        if self.answer:
            with suppress(FrameGone):
                self._stand_in_for_dialogs(self.answer)

    def _stand_in_for_dialogs(self, answer: Answer | None) -> None:
        for dialog in self.call(self.root, protocol.DIALOGS, answer):
            self.note_dialog(dialog)

    def _note_dismissed(self, late: UnexpectedAlertPresentException) -> None:
        quoted = re.search(r"Alert text : (.*)\}", str(late.msg), re.DOTALL)
        self.note_dialog({"type": "dialog", "text": late.alert_text or (quoted[1] if quoted else "")})

    def _return_to_root(self) -> None:
        was_moved, self._link.moved = self._link.moved, True
        self._meet_dialogs()
        self._enter(self.root)
        self._link.moved = was_moved

    def _command(self, name: str, **params: Any) -> Any:
        self._link.catch_up(self.deadline.for_reply)
        return self._link.command(name, self.deadline.for_reply, **params)

    def _meet_dialogs(self) -> None:
        """Runs before each script, because the driver would dismiss an open dialog to run it."""
        self._link.catch_up(self.deadline.for_reply)
        while (text := self._link.dialog_text(self.deadline.for_reply)) is not None:
            # WebDriver does not tell the kinds of dialog apart.
            dialog: Dialog = {"type": "dialog", "text": text}
            if self.answer or not self.dialogs:
                self.note_dialog(dialog)
            if not self.answer:
                raise DialogOpen(dialog)
            if self.answer["text"] is not None:
                with suppress(WebDriverException):  # Only a prompt takes text.
                    self._command("w3cSetAlertValue", text=self.answer["text"])
            with suppress(NoAlertPresentException):  # The driver answers beforeunload itself.
                self._command("w3cAcceptAlert" if self.answer["accept"] else "w3cDismissAlert")
            self.pause(timing.NEXT_DIALOG)

    def _enter(self, frame: Frame) -> None:
        at, self._at = self._at, None
        if at is None or at != frame[: len(at)]:
            self._command("switchToFrame", id=None)
            at = ()
        for element in frame[len(at) :]:
            found = self._script(f"{RUNTIME}?.frameElement('{element}')")
            if found is None:
                raise FrameGone
            self._command("switchToFrame", id=found)
        self._at = frame

    def _script(self, expression: str) -> Any:
        return self._command("w3cExecuteScript", script=f"return {expression}", args=[])

    def _run(self, frame: Frame, expression: str) -> object:
        self._meet_dialogs()
        try:
            self._enter(frame)
            reply = self._script(expression)
        except UnexpectedAlertPresentException as late:
            self._note_dismissed(late)
            raise FrameGone from None
        except TimeoutException:
            raise Unresponsive from None
        except WebDriverException as error:
            self._at = None
            if "SyntaxError" in str(error.msg) or "Unexpected" in str(error.msg):
                raise Refusal(ErrorKind.USAGE, str(error.msg).splitlines()[0]) from None
            raise FrameGone from None
        if reply is None:
            # A dialog that opens during a script ends it with no value.
            self._meet_dialogs()
        return reply

    def tell(self, frame: Frame, operation: Operation[A, R], args: A) -> None:
        self._link.when_free(lambda: self.call(frame, operation, args))

    def stop_loading(self) -> None:
        self._link.when_free(lambda: self._run((), "window.stop() ?? true"))

    def let_go(self) -> None:
        def release() -> None:
            self._meet_dialogs()
            self._command("clearActionState")

        self._link.when_free(release)

    def reads_files(self) -> bool:
        return hasattr(self._link.driver, "service")

    def set_files(self, frame: Frame, element: str, paths: Sequence[str]) -> None:
        with suppress(WebDriverException):
            if target := self._run(frame, f"{RUNTIME}.remembered('{element}')"):
                self._send_keys(target, "\n".join(paths))

    def _send_keys(self, element: Any, text: str) -> None:
        self._command("sendKeysToElement", id=element.id, text=text)

    def aim_at(self, frame: Frame, local: tuple[int, int], top: tuple[int, int]) -> tuple[int, int]:
        # Chromium routes input from the top. Firefox gives it to the driver's frame, and to no other process.
        self._input_frame = () if self._chromium else frame
        return top if self._chromium else local

    def send(self, inputs: Sequence[Input]) -> None:
        if not inputs:
            return
        try:
            self._enter(self._input_frame)
            if not self._type_at_once(inputs):
                self._command("actions", actions=self._sources(inputs))
        except UnexpectedAlertPresentException as late:
            self._note_dismissed(late)
        except WebDriverException as error:
            if "out of bounds" in str(error.msg):
                raise NotYet(ErrorKind.HIDDEN, "it is outside the viewport") from None
            # The guard knows whether the input arrived before the document went.
            self._at = None

    def _type_at_once(self, inputs: Sequence[Input]) -> bool:
        """Firefox spends a tick on each action. Sending plain text to an element makes the same events without."""
        keys = [one.key for one in inputs if isinstance(one, Stroke) and len(one.key.name) == 1]
        if self._chromium or len(keys) != len(inputs) or len(keys) < _FEW_STROKES:
            return False
        focused = self._script(f"{RUNTIME}?.focusedField()")
        if focused:
            self._send_keys(focused, "".join(key.name for key in keys[::2]))
        return bool(focused)

    def bring_forward(self) -> None:
        self._command("switchToWindow", handle=self._command("w3cGetCurrentWindowHandle"))
        self._at = None

    def prepare_keyword(self) -> None:
        self._enter(self.root)

    def _sources(self, inputs: Sequence[Input]) -> list[dict[str, Any]]:
        """One source a device. Each pauses while another acts, which keeps the order."""
        # The ids are Selenium's own: Firefox remembers by id where a pointer is, and skips a move to there.
        pointer = "touch" if self._touch else "mouse"
        devices: dict[type, dict[str, Any]] = {
            Mouse: {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}},
            Stroke: {"type": "key", "id": "key"},
            Wheel: {"type": "wheel", "id": "wheel"},
        }
        sources = []
        for kind, device in devices.items():
            if any(isinstance(one, kind) for one in inputs):
                actions = [_action(one) if isinstance(one, kind) else {"type": "pause"} for one in inputs]
                sources.append({**device, "actions": actions})
        return sources


def _action(one: Input) -> dict[str, Any]:
    match one:
        case Mouse(kind="move"):
            return {"type": "pointerMove", "duration": 0, "origin": "viewport", "x": one.x, "y": one.y}
        case Mouse():
            return {"type": f"pointer{one.kind.title()}", "button": _BUTTONS[one.button]}
        case Wheel():
            return {"type": "scroll", "origin": "viewport", "x": one.x, "y": one.y, "deltaX": one.dx, "deltaY": one.dy}
        case Stroke():
            return {"type": f"key{one.kind.title()}", "value": _key_value(one.key)}
    raise TypeError(f"WebDriver cannot send {one!r}.")


def _key_value(key: Key) -> str:
    if len(key.name) == 1:
        return key.name
    # WebDriver's ENTER is the key on the number pad.
    name = "RETURN" if key.name == "Enter" else key.name.replace("Arrow", "Arrow_").replace("Page", "Page_").upper()
    return str(getattr(Keys, name))
