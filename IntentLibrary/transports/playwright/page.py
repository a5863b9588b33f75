"""A page of Browser without CDP: Playwright's own scripts, mouse and keyboard, through the relay."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page import hook_source, runtime_source
from IntentLibrary.page.protocol import Operation
from IntentLibrary.transports.connected_page import ConnectedPage
from IntentLibrary.transports.connection import Connection, Message, ProtocolError
from IntentLibrary.transports.faults import FrameGone
from IntentLibrary.transports.inputs import Input, Mouse, Stroke, Text, Wheel
from IntentLibrary.transports.invocation import RUNTIME, invocation
from IntentLibrary.transports.page import Frame
from IntentLibrary.transports.scripted_page import ScriptedPage

A = TypeVar("A")
R = TypeVar("R")


class PlaywrightPage(ConnectedPage, ScriptedPage):
    capabilities = frozenset({"beforeunload", "native_drag"})

    def __init__(self, connection: Connection, session: str, deadline: Deadline) -> None:
        super().__init__(connection, session, relayed=True)
        self.deadline = deadline
        # At the start of each document, so that the guard's listeners come before the page's.
        self.request("Intent.preload", {"source": runtime_source() + hook_source()})

    def _run(self, frame: Frame, expression: str) -> object:
        try:
            return self.request("Intent.evaluate", _script(frame, expression)).get("value")
        except ProtocolError as error:
            self.catch_up()
            self.check_state()
            if "SyntaxError" in str(error):
                raise Refusal(ErrorKind.USAGE, str(error).splitlines()[0].partition(": ")[2]) from None
            raise FrameGone from None

    def tell(self, frame: Frame, operation: Operation[A, R], args: A) -> None:
        self.connection.post(self.session, "Intent.evaluate", _script(frame, invocation(operation, args)))

    def send(self, inputs: Sequence[Input]) -> None:
        with suppress(ProtocolError):
            self.request("Intent.input", {"calls": [call for one in inputs for call in _calls(one)]})

    def reads_files(self) -> bool:
        return self.connection.is_local

    def set_files(self, frame: Frame, element: str, paths: Sequence[str]) -> None:
        with suppress(ProtocolError):
            self.request("Intent.setFiles", {**_script(frame, f"{RUNTIME}.remembered('{element}')"), "paths": paths})

    def stop_loading(self) -> None:
        self.connection.post(self.session, "Intent.stopLoading")


def _script(frame: Frame, expression: str) -> Message:
    return {"path": [f"{RUNTIME}?.frameElement('{element}')" for element in frame], "expression": expression}


def _calls(one: Input) -> list[list[object]]:
    """Each call is a device of Playwright's page, its method and the arguments."""
    match one:
        case Mouse(kind="move"):
            return [["mouse", "move", one.x, one.y]]
        case Mouse():
            return [["mouse", one.kind, {"button": one.button, "clickCount": one.clicks}]]
        case Wheel():
            return [["mouse", "move", one.x, one.y], ["mouse", "wheel", one.dx, one.dy]]
        case Stroke() if one.key.code:
            return [["keyboard", one.kind, one.key.name]]
        case Stroke():
            return [["keyboard", "insertText", one.key.text]] if one.kind == "down" else []
        case Text():
            return [["keyboard", "insertText", one.text]]
