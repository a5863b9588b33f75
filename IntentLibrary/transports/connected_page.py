"""A page at the end of a connection: waiting for replies while dialogs open and things die."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from time import monotonic
from typing import Any

from IntentLibrary.transports.connection import Connection, Message
from IntentLibrary.transports.page import Answer, Closed, DialogOpen, Page, Unresponsive

# How long a dialog may stay open before the step stops waiting for whoever answers it.
_ANSWER_SECONDS = 1.0
_TICK = 0.25
CRASHED = "the page has crashed"


class ConnectedPage(Page):
    def __init__(self, connection: Connection, session: str, relayed: bool) -> None:
        super().__init__()
        self.connection = connection
        self.session = session
        # Behind the relay, Playwright answers every dialog: as the step says, as its handler says, or by dismissing.
        self.answers_in_background = relayed
        self.death: str | None = None
        self._open_dialog: tuple[dict[str, str], float] | None = None
        connection.listeners[session] = self._on_event

    @property
    def alive(self) -> bool:
        with suppress(Closed):
            self.catch_up()
        return self.connection.alive and not self.death

    def catch_up(self) -> None:
        while self.connection.pump(0):
            pass

    @contextmanager
    def attending(self, answer: Answer | None, dialogs: list[dict[str, str]]) -> Iterator[None]:
        self.catch_up()
        relayed = self.answers_in_background and (answer or "cdp" not in self.capabilities)
        if relayed:
            self.connection.post(self.session, "Intent.attend", answer._asdict() if answer else {})
            # Now, because the step may go on with a keyword of the backend.
            self.connection.flush()
        with super().attending(answer, dialogs):
            try:
                yield
            finally:
                if relayed:
                    self.connection.post(self.session, "Intent.leave")
                with suppress(Closed):
                    self.connection.flush()

    def _on_event(self, method: str, params: Message) -> None:
        if method == "Page.javascriptDialogOpening":
            self._on_dialog({"type": params["type"], "text": params["message"]}, params.get("defaultPrompt", ""))
        elif method == "Page.javascriptDialogClosed":
            self._open_dialog = None
        elif method == "Inspector.targetCrashed":
            self.death = CRASHED
        elif method in ("Target.detachedFromTarget", "Inspector.detached"):
            self.death = "the page or its browser has been closed"
            self.connection.listeners.pop(self.session, None)

    def _on_dialog(self, dialog: dict[str, str], default: str) -> None:
        self.dialogs.append(dialog)
        # A driver accepts beforeunload itself, but only once it is given a command.
        answer = self.answer or (Answer(True) if dialog["type"] == "beforeunload" else None)
        if answer and not self.answers_in_background:
            reply = {"accept": answer.accept, "promptText": default if answer.text is None else answer.text}
            self.connection.post(self.session, "Page.handleJavaScriptDialog", reply)
        patient = answer or self.answers_in_background
        self._open_dialog = dialog, monotonic() + (_ANSWER_SECONDS if patient else 0)

    def check_state(self) -> None:
        if self.death:
            raise Closed(self.death)
        if self._open_dialog and monotonic() >= self._open_dialog[1]:
            raise DialogOpen(self._open_dialog[0])

    def exchange(self, requests: Sequence[tuple[str, Message]], session: str | None = None) -> list[Any]:
        end = monotonic() + self.patience

        def allowance() -> float:
            self.check_state()
            if monotonic() >= end:
                raise self.silence()
            return min(_TICK, end - monotonic())

        self.check_state()
        return self.connection.exchange(session or self.session, requests, allowance)

    def request(self, method: str, params: Message, session: str | None = None) -> Any:
        return self.exchange([(method, params)], session)[0]

    def silence(self) -> Exception:
        """What it means that no reply came."""
        return Unresponsive()

    def pause(self, seconds: float) -> None:
        end = monotonic() + seconds
        while (left := end - monotonic()) > 0:
            self.connection.pump(left)

    def leash(self, seconds: float | None) -> None:
        """Sets Playwright's timeout for this page, or with None gives it back."""
        self.connection.post(self.session, "Intent.leash", {"ms": seconds and max(1, seconds * 1000)})
        self.connection.flush()
