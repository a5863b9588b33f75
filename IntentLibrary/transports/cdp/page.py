"""A Chromium page over the DevTools protocol: pipelined input, and a runtime that the page cannot see."""

import json
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from time import monotonic
from typing import Any

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.transports.cdp.activity import Activity
from IntentLibrary.transports.cdp.inputs import requests_for
from IntentLibrary.transports.cdp.worlds import Worlds
from IntentLibrary.transports.connected_page import ConnectedPage
from IntentLibrary.transports.connection import Connection, Message, ProtocolError
from IntentLibrary.transports.inputs import Input
from IntentLibrary.transports.page import Answer, Closed, Frame, FrameGone, Traffic, Unresponsive, invocation, outcome

# A page may still cancel a navigation that it has only asked for.
_REQUEST_SECONDS = 0.25
_BATCH = 100
_REPORT_SECONDS = 0.001


class CdpPage(ConnectedPage):
    capabilities = frozenset({"cdp", "isolated_world", "beforeunload", "network_events", "native_drag"})

    def __init__(self, connection: Connection, session: str, deadline: Deadline, relayed: bool = False) -> None:
        super().__init__(connection, session, relayed)
        self.deadline = deadline
        self._activity = Activity()
        self._verdict: dict[str, Any] = {}
        self._navigating_until = 0.0
        self._loading = False
        self._console = False
        self._main_frame_id = ""
        # A tab behind another gets no frames and no focus events without this.
        connection.post(session, "Emulation.setFocusEmulationEnabled", {"enabled": True})
        self._worlds = Worlds(self, self._on_frame_event)
        self._main_frame_id = self._worlds.main_frame_id

    @contextmanager
    def attending(self, answer: Answer | None, dialogs: list[dict[str, str]]) -> Iterator[None]:
        with super().attending(answer, dialogs):
            try:
                yield
            finally:
                self._activity.seen = None
                if self._console:
                    self._stop_console()

    def call(self, frame: Frame, operation: str, **args: Any) -> Any:
        while True:
            fresh = self._worlds.known(frame) is None
            world = self._worlds.of(frame)
            with suppress(ProtocolError):
                if reply := self._worlds.evaluate(world, invocation(operation, args, world.frame_id)):
                    if self.deadline.passed:
                        # A page answers only while it is not navigating: that one was cancelled, with no event.
                        self._navigating_until = 0
                    return outcome(reply)
            self._worlds.forget(frame)
            # An operation on a guard must not be answered by the next document.
            if fresh or "guard" in args:
                raise FrameGone

    def tell(self, frame: Frame, operation: str, **args: Any) -> None:
        if world := self._worlds.known(frame):
            params = {"expression": invocation(operation, args, world.frame_id), "contextId": world.context}
            self.connection.post(world.session, "Runtime.evaluate", params)

    def send(self, inputs: Sequence[Input]) -> None:
        # An error reply means that the document went while it had the input. The guard knows whether it arrived.
        with suppress(ProtocolError):
            requests = list(requests_for(inputs))
            # Each batch gets its own time, so that a long text is not taken for a hung page.
            for start in range(0, len(requests), _BATCH):
                self.exchange(requests[start : start + _BATCH])

    def after_keyword(self) -> None:
        # The driver has its own connection, so it can know of a dialog before we do. The browser itself answers this.
        if not self.answers_in_background:
            with suppress(ProtocolError):
                self.request("Target.getTargetInfo", {})

    def reported(self, guard: int) -> dict[str, Any] | None:
        # It comes by another way than the reply to the input, and often just after it.
        end = monotonic() + _REPORT_SECONDS
        with suppress(Closed):
            while (self._verdict.get("guard"), self._verdict.get("state")) not in ((guard, "done"), (guard, "missed")):
                if not self.connection.pump(end - monotonic()):
                    break
        return self._verdict if self._verdict.get("guard") == guard else None

    def evaluate(self, expression: str) -> Any:
        options = {"returnByValue": True, "awaitPromise": True, "silent": True}
        try:
            if self.root:
                world = self._worlds.of(self.root)
                call = {"functionDeclaration": f"() => {expression}", "objectId": self._worlds.page_document(world)}
                reply = self.request("Runtime.callFunctionOn", call | options, world.session)
                self._worlds.release(world)
            else:
                reply = self.request("Runtime.evaluate", {"expression": expression, **options})
        except ProtocolError:
            self._worlds.forget(self.root)
            raise FrameGone from None
        if "exceptionDetails" in reply:
            raise Refusal(ErrorKind.USAGE, reply["result"].get("description", "it does not parse").splitlines()[0])
        return reply["result"].get("value")

    def go_to(self, url: str) -> bool:
        try:
            self._load(url)
        except Refusal:
            self.connection.post(self.session, "Page.stopLoading")
            raise
        return True

    def _load(self, url: str) -> None:
        self._loading = True
        try:
            reply = self.request("Page.navigate", {"url": url})
        except ProtocolError as error:
            raise Refusal(ErrorKind.NAVIGATION, str(error)) from None
        if reply.get("errorText") not in (None, "", "net::ERR_HTTP_RESPONSE_CODE_FAILURE"):
            raise Refusal(ErrorKind.NAVIGATION, reply["errorText"])
        while reply.get("loaderId") and self._loading:
            self.check_state()
            if self.deadline.passed:
                raise Refusal(ErrorKind.NAVIGATION, f"it did not load within {self.deadline}")
            self.connection.pump(min(self.deadline.left, 0.25))

    def await_navigation(self) -> None:
        while (left := min(self._navigating_until - monotonic(), self.deadline.left)) > 0:
            self.check_state()
            self.connection.pump(min(left, 0.25))

    def silence(self) -> Exception:
        if self._navigating_until > monotonic():
            return Refusal(ErrorKind.NAVIGATION, f"the page was still loading after {self.deadline}")
        return Unresponsive()

    def stop_script(self) -> bool:
        for session in (self.session, *self._worlds.sessions.values()):
            self.connection.post(session, "Runtime.terminateExecution")
        return True

    def watch(self, console: bool) -> None:
        if console:
            self._console = True
            self._worlds.on_attach = self._start_console
            for session in (self.session, *self._worlds.sessions.values()):
                self._start_console(session)
        # After the console's backlog, which enabling it replays.
        self._activity.watch()

    def _start_console(self, session: str) -> None:
        with suppress(ProtocolError):
            self.request("Runtime.enable", {}, session)

    def _stop_console(self) -> None:
        self._console = False
        self._worlds.on_attach = lambda session: None
        for session in (self.session, *self._worlds.sessions.values()):
            self.connection.post(session, "Runtime.disable")
        # Disabling also drops the binding, which entering a world adds again.
        self._worlds.forget()

    def traffic(self, frames: Sequence[Frame]) -> Traffic:
        self.catch_up()
        return self._activity.traffic()

    def activity(self, frames: Sequence[Frame]) -> dict[str, list[Any] | None]:
        self.catch_up()
        return dict(self._activity.seen or {})

    def _on_frame_event(self, method: str, params: Message) -> None:
        if method == "Target.detachedFromTarget":
            self._worlds.forget_session(params["sessionId"])
        elif not method.startswith("Inspector."):
            self._on_event(method, params)

    def _on_event(self, method: str, params: Message) -> None:
        if method == "Runtime.bindingCalled":
            self._verdict = json.loads(params["payload"])
        elif method.startswith(("Network.", "Runtime.")):
            self._activity.on_event(method, params)
        elif method.startswith("Page.frame") or method == "Page.navigatedWithinDocument":
            self._on_navigation(method.removeprefix("Page."), params.get("frame") or params)
        else:
            if method == "Page.javascriptDialogClosed" and not params.get("result"):
                self._navigating_until = min(self._navigating_until, monotonic() + _REQUEST_SECONDS)
            super()._on_event(method, params)

    def _on_navigation(self, event: str, params: Message) -> None:
        frame_id = params.get("frameId") or params.get("id", "")
        main = frame_id == self._main_frame_id
        if event in ("frameNavigated", "frameDetached") and self._main_frame_id:
            self._worlds.forget_id(frame_id)
            self._activity.forget_frame(None if main else frame_id, params.get("loaderId"))
        if not main:
            return
        if event == "frameRequestedNavigation" and params["disposition"] == "currentTab":
            self._navigating_until = max(self._navigating_until, monotonic() + _REQUEST_SECONDS)
        elif event == "frameStartedNavigating" and "ameDocument" not in params["navigationType"]:
            self._navigating_until, self._loading = math.inf, True
        elif event in ("frameNavigated", "frameStoppedLoading", "navigatedWithinDocument"):
            self._navigating_until = 0
            self._loading &= event != "frameStoppedLoading"
