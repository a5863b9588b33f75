"""A page at the end of a connection: waiting for replies while verdicts come, dialogs open and things die."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from IntentLibrary.engine import timing
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import Refusal
from IntentLibrary.page.protocol import Answer, Dialog, Pushed, Verdict
from IntentLibrary.transports.connection import Connection, Message
from IntentLibrary.transports.faults import Closed, DialogOpen, Unresponsive
from IntentLibrary.transports.page import Page

CRASHED = "the page has crashed"


class ConnectedPage(Page):
    pushes_verdicts = True

    def __init__(self, connection: Connection, session: str, relayed: bool) -> None:
        super().__init__()
        self.connection = connection
        self.session = session
        # Behind the relay, Playwright answers every dialog: as the step says, as its handler says, or by dismissing.
        self.answers_in_background = relayed
        self.closed_because: str | None = None
        self._verdict: Verdict | None = None
        self._reply = Deadline(0)
        self._open_dialog: tuple[Dialog, Deadline] | None = None
        connection.listeners[session] = self._on_event

    @property
    def alive(self) -> bool:
        with suppress(Closed):
            self.catch_up()
        return self.connection.alive and not self.closed_because

    def flush(self) -> None:
        self.connection.flush()

    def catch_up(self) -> None:
        while self.connection.pump(0):
            pass

    @contextmanager
    def running(self, answer: Answer | None, dialogs: list[dict[str, str]]) -> Iterator[None]:
        self.catch_up()
        relayed = self.answers_in_background and (answer or "cdp" not in self.capabilities)
        if relayed:
            self.connection.post(self.session, "Intent.watchDialogs", dict(answer or {}))
            # Now, because the step may go on with a keyword of the backend.
            self.connection.flush()
        with super().running(answer, dialogs):
            try:
                yield
            finally:
                if relayed:
                    self.connection.post(self.session, "Intent.unwatchDialogs")
                with suppress(Closed):
                    self.connection.flush()

    def _on_event(self, method: str, params: Message) -> None:
        if method == "Runtime.bindingCalled":
            self._on_push(json.loads(params["payload"]))
        elif method == "Page.javascriptDialogOpening":
            self._on_dialog({"type": params["type"], "text": params["message"]}, params.get("defaultPrompt", ""))
        elif method == "Page.javascriptDialogClosed":
            self._open_dialog = None
        elif method == "Inspector.targetCrashed":
            self.closed_because = CRASHED
        elif method in ("Target.detachedFromTarget", "Inspector.detached"):
            self.closed_because = "the page or its browser has been closed"
            self.connection.listeners.pop(self.session, None)

    def _on_push(self, message: Pushed) -> None:
        if message["kind"] == "verdict":
            self._verdict = message["verdict"]
            if self._verdict["state"] == "done" and self._reply.left > timing.HANDLER:
                self._reply = Deadline(timing.HANDLER)

    def pushed(self, guard: int) -> Verdict | None:
        def latest() -> Verdict | None:
            return self._verdict if self._verdict and self._verdict["guard"] == guard else None

        # It comes by another way than the reply to the input, and often just after it.
        with suppress(Closed):
            self.listen(Deadline(timing.SHORT_POLL), lambda: (one := latest()) is not None and one["state"] != "begun")
        return latest()

    def _on_dialog(self, dialog: Dialog, default: str) -> None:
        self.note_dialog(dialog)
        answer = self.answer
        if not answer and dialog["type"] == "beforeunload":
            # A driver accepts this itself, but only once it is given a command.
            answer = {"accept": True, "text": None}
        if answer and not self.answers_in_background:
            reply = {"accept": answer["accept"], "promptText": default if answer["text"] is None else answer["text"]}
            self.connection.post(self.session, "Page.handleJavaScriptDialog", reply)
        self._open_dialog = dialog, Deadline(timing.DIALOG_ANSWER if answer or self.answers_in_background else 0)

    def check_state(self) -> None:
        if self.closed_because:
            raise Closed(self.closed_because)
        if self._open_dialog and self._open_dialog[1].passed:
            raise DialogOpen(self._open_dialog[0])

    def exchange(self, requests: Sequence[tuple[str, Message]], session: str | None = None) -> list[Message]:
        def allowance() -> float:
            self.check_state()
            if self._reply.passed:
                raise self.silence()
            return min(timing.LONGEST_READ, self._reply.left)

        self.check_state()
        self._reply = Deadline(self.deadline.for_reply)
        return self.connection.exchange(session or self.session, requests, allowance)

    def request(self, method: str, params: Message, session: str | None = None) -> Message:
        return self.exchange([(method, params)], session)[0]

    def silence(self) -> Refusal:
        """What it means that no reply came."""
        return Unresponsive()

    def listen(self, deadline: Deadline, is_over: Callable[[], bool] = bool) -> None:
        """Handles events as they come."""
        while not is_over() and not deadline.passed:
            self.connection.pump(min(deadline.left, timing.LONGEST_READ))

    def pause(self, seconds: float) -> None:
        self.listen(Deadline(seconds))

    def limit_playwright(self, seconds: float | None) -> None:
        """Sets Playwright's timeout for this page, or with None gives it back."""
        milliseconds = None if seconds is None else max(1, seconds * 1000)
        self.connection.post(self.session, "Intent.limit", {"ms": milliseconds})
        self.connection.flush()
