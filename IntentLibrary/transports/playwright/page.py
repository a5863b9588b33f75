"""A page of Browser without CDP: Playwright's own scripts, mouse and keyboard, through the relay."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.transports.connected_page import ConnectedPage
from IntentLibrary.transports.connection import Connection, ProtocolError
from IntentLibrary.transports.inputs import Input, Mouse, Stroke, Text, Wheel
from IntentLibrary.transports.page import RUNTIME, Frame, FrameGone, invocation
from IntentLibrary.transports.scripted_page import ScriptedPage


class PlaywrightPage(ConnectedPage, ScriptedPage):
    capabilities = frozenset({"beforeunload", "native_drag"})

    def __init__(self, connection: Connection, session: str) -> None:
        super().__init__(connection, session, relayed=True)

    def _run(self, frame: Frame, expression: str) -> Any:
        try:
            return self.request("Intent.evaluate", _script(frame, expression)).get("value")
        except ProtocolError as error:
            self.catch_up()
            self.check_state()
            if "SyntaxError" in str(error):
                raise Refusal(ErrorKind.USAGE, str(error).splitlines()[0].partition(": ")[2]) from None
            raise FrameGone from None

    def tell(self, frame: Frame, operation: str, **args: Any) -> None:
        self.connection.post(self.session, "Intent.evaluate", _script(frame, invocation(operation, args)))

    def send(self, inputs: Sequence[Input]) -> None:
        with suppress(ProtocolError):
            self.request("Intent.input", {"calls": [call for one in inputs for call in _calls(one)]})


def _script(frame: Frame, expression: str) -> dict[str, Any]:
    return {"path": [f"{RUNTIME}?.frameElement('{element}')" for element in frame], "expression": expression}


def _calls(one: Input) -> list[list[Any]]:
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
