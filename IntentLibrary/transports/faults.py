"""What can come between a step and its page."""

from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.page.protocol import EARLY_DIALOG_MARK, Dialog


class FrameGone(NotYet):
    def __init__(self) -> None:
        super().__init__(ErrorKind.NAVIGATION, "the page was navigating")


class DialogOpen(Refusal):
    def __init__(self, dialog: Dialog) -> None:
        # It opened before the guard had its input.
        self.is_early = EARLY_DIALOG_MARK in dialog["text"]
        super().__init__(
            ErrorKind.DIALOG,
            f'the {dialog["type"]} "{dialog["text"].replace(EARLY_DIALOG_MARK, "")}" is open',
            ["dialog=accept or dialog=dismiss on the step that opens it"],
        )


class Unresponsive(Refusal):
    def __init__(self, cause: str = "the page does not respond") -> None:
        super().__init__(ErrorKind.UNRESPONSIVE, cause)


class StillLoading(Refusal):
    """The page does not answer, because it is on its way to another."""

    def __init__(self, cause: str) -> None:
        super().__init__(ErrorKind.NAVIGATION, cause)


class Closed(Refusal):
    def __init__(self, cause: str) -> None:
        super().__init__(ErrorKind.CLOSED, cause, ["Intent    navigate    <url>, or the backend's keyword to open one"])


class Killed(Closed):
    """The browser or its driver is gone, which no click can have meant."""
