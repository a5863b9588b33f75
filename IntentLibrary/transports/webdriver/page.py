"""A page driven by WebDriver's scripts and W3C actions."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from selenium.common.exceptions import (
    NoAlertPresentException,
    TimeoutException,
    UnexpectedAlertPresentException,
    WebDriverException,
)
from selenium.webdriver.common.keys import Keys

from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.steps.keys import Key
from IntentLibrary.transports.inputs import Input, Mouse, Stroke, Wheel
from IntentLibrary.transports.page import RUNTIME, Answer, DialogOpen, Frame, FrameGone, Unresponsive
from IntentLibrary.transports.scripted_page import ScriptedPage
from IntentLibrary.transports.webdriver.link import Link

_BUTTONS = {"left": 0, "middle": 1, "right": 2}
# Time for a script that goes on after one dialog to open the next.
_NEXT_DIALOG_SECONDS = 0.1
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
    def attending(self, answer: Answer | None, dialogs: list[dict[str, str]]) -> Iterator[None]:
        with super().attending(answer, dialogs):
            try:
                self.catch_up()
                yield
            finally:
                if answer:
                    self._stand_in_for_dialogs(None)
                self._return_to_root()

    def catch_up(self) -> None:
        if self.answer:
            self._stand_in_for_dialogs(self.answer._asdict())

    def _stand_in_for_dialogs(self, answer: dict[str, Any] | None) -> None:
        with suppress(Refusal):
            self.dialogs.extend(self.call(self.root, "dialogs", answer=answer))

    def _note_dismissed(self, late: UnexpectedAlertPresentException) -> None:
        quoted = re.search(r"Alert text : (.*)\}", str(late.msg), re.DOTALL)
        self.dialogs.append({"type": "dialog", "text": late.alert_text or (quoted[1] if quoted else "")})

    def _return_to_root(self) -> None:
        try:
            if self._at != self.root:
                self._meet_dialogs()
                self._enter(self.root)
        except DialogOpen:
            self._link.after_dialog.append(self._return_to_root)
        except (Refusal, WebDriverException):
            self._link.moved = True

    def _command(self, name: str, **params: Any) -> Any:
        return self._link.command(name, self.patience, **params)

    def _meet_dialogs(self) -> None:
        """Runs before each script, because the driver would dismiss an open dialog to run it."""
        while (text := self._link.dialog_text(self.patience)) is not None:
            # WebDriver does not tell the kinds of dialog apart.
            dialog = {"type": "dialog", "text": text}
            if not self.answer:
                if dialog not in self.dialogs:
                    self.dialogs.append(dialog)
                raise DialogOpen(dialog)
            self.dialogs.append(dialog)
            if self.answer.text is not None:
                with suppress(WebDriverException):  # Only a prompt takes text.
                    self._command("w3cSetAlertValue", text=self.answer.text)
            with suppress(NoAlertPresentException):  # The driver answers beforeunload itself.
                self._command("w3cAcceptAlert" if self.answer.accept else "w3cDismissAlert")
            self.pause(_NEXT_DIALOG_SECONDS)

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

    def _run(self, frame: Frame, expression: str) -> Any:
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

    def tell(self, frame: Frame, operation: str, **args: Any) -> None:
        try:
            self.call(frame, operation, **args)
        except DialogOpen:
            self._link.after_dialog.append(lambda: self.tell(frame, operation, **args))
        except Refusal:
            return

    def aim_at(self, frame: Frame, local: tuple[int, int], top: tuple[int, int]) -> tuple[int, int]:
        # Chromium routes input from the top. Firefox gives it to the driver's frame, and to no other process.
        self._input_frame = () if self._chromium else frame
        return top if self._chromium else local

    def send(self, inputs: Sequence[Input]) -> None:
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
            self._command("sendKeysToElement", id=focused.id, text="".join(key.name for key in keys[::2]))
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
