"""A Chromium page over the DevTools protocol: pipelined input, and a runtime that the page cannot see."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page.protocol import Activity, Answer, Operation, Traffic
from IntentLibrary.transports.cdp.activity import ActivityLog
from IntentLibrary.transports.cdp.inputs import requests_for
from IntentLibrary.transports.cdp.navigation import Navigation
from IntentLibrary.transports.cdp.worlds import Worlds
from IntentLibrary.transports.connected_page import ConnectedPage
from IntentLibrary.transports.connection import Connection, Message, ProtocolError
from IntentLibrary.transports.faults import FrameGone, StillLoading, Unresponsive
from IntentLibrary.transports.inputs import Input
from IntentLibrary.transports.invocation import RUNTIME, invocation, result_of
from IntentLibrary.transports.page import Frame

A = TypeVar("A")
R = TypeVar("R")
_BATCH = 100


class CdpPage(ConnectedPage):
    capabilities = frozenset({"cdp", "isolated_world", "beforeunload", "network_events", "native_drag"})

    def __init__(self, connection: Connection, session: str, deadline: Deadline, relayed: bool = False) -> None:
        super().__init__(connection, session, relayed)
        self.deadline = deadline
        self._activity = ActivityLog()
        self._navigation = Navigation()
        self._console = False
        # A tab behind another gets no frames and no focus events without this.
        connection.post(session, "Emulation.setFocusEmulationEnabled", {"enabled": True})
        self._worlds = Worlds(self, self._on_frame_event)
        self._navigation.frame_id = self._worlds.main_frame_id

    @contextmanager
    def running(self, answer: Answer | None, dialogs: list[dict[str, str]]) -> Iterator[None]:
        with super().running(answer, dialogs):
            try:
                yield
            finally:
                self._activity.seen = None
                if self._console:
                    self._stop_console()

    def call(self, frame: Frame, operation: Operation[A, R], args: A) -> R:
        is_new = self._worlds.known(frame) is None
        world = self._worlds.of(frame)
        with suppress(ProtocolError):
            if reply := self._worlds.evaluate(world, invocation(operation, args, world.frame_id)):
                if self.deadline.passed:
                    # A page answers only while it is not navigating: that one was cancelled, with no event.
                    self._navigation.call_off()
                return result_of(operation, reply)
        self._worlds.forget(frame)
        if is_new:
            raise FrameGone
        return self.call(frame, operation, args)

    def tell(self, frame: Frame, operation: Operation[A, R], args: A) -> None:
        if world := self._worlds.known(frame):
            params = {"expression": invocation(operation, args, world.frame_id), "contextId": world.context}
            self.connection.post(world.session, "Runtime.evaluate", params)

    def send(self, inputs: Sequence[Input]) -> None:
        requests, documents = list(requests_for(inputs)), self._navigation.commits
        # An error reply means that the document went while it had the input. The guard knows whether it arrived.
        with suppress(ProtocolError):
            for start in range(0, len(requests), _BATCH):
                self.exchange(requests[start : start + _BATCH])
                if self._navigation.commits != documents or (self._verdict and self._verdict["state"] == "broken"):
                    return

    def reads_files(self) -> bool:
        return self.connection.is_local

    def set_files(self, frame: Frame, element: str, paths: Sequence[str]) -> None:
        world = self._worlds.of(frame)
        with suppress(ProtocolError):
            target = self._worlds.object_id(world, f"{RUNTIME}.remembered('{element}')")
            self.request("DOM.setFileInputFiles", {"objectId": target, "files": paths}, world.session)
        self._worlds.release(world)

    def after_keyword(self) -> None:
        # The driver has its own connection, so it can know of a dialog before we do. The browser itself answers this.
        if not self.answers_in_background:
            with suppress(ProtocolError):
                self.request("Target.getTargetInfo", {})

    def evaluate(self, expression: str) -> object:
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
        self._navigation.is_loading, loading = True, Deadline(self.deadline.for_reply)
        try:
            reply = self.request("Page.navigate", {"url": url})
        except ProtocolError as error:
            raise Refusal(ErrorKind.NAVIGATION, str(error)) from None
        if reply.get("errorText") not in (None, "", "net::ERR_HTTP_RESPONSE_CODE_FAILURE"):
            raise Refusal(ErrorKind.NAVIGATION, reply["errorText"])
        if reply.get("loaderId"):
            self.listen(loading, lambda: self._has_ended(self._navigation.is_loading))
            if self._navigation.is_loading:
                raise StillLoading(f"the page did change, but had not finished loading after {self.deadline}")
        return True

    def _has_ended(self, is_going_on: bool) -> bool:
        self.check_state()
        return not is_going_on

    def is_navigating(self) -> bool:
        return self._navigation.is_pending

    def await_navigation(self) -> None:
        if self.is_navigating():
            self.listen(self.deadline, lambda: self._has_ended(self.is_navigating()))

    def status(self) -> int | None:
        return self._navigation.status

    def stop_loading(self) -> None:
        self.connection.post(self.session, "Page.stopLoading")

    def silence(self) -> Refusal:
        return (
            StillLoading(f"the page was still loading after {self.deadline}")
            if self.is_navigating()
            else Unresponsive()
        )

    def stop_script(self) -> None:
        for session in (self.session, *self._worlds.sessions.values()):
            self.connection.post(session, "Runtime.terminateExecution")
        self.connection.flush()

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

    def activity(self, frames: Sequence[Frame]) -> Activity | None:
        self.catch_up()
        return self._activity.seen

    def _on_frame_event(self, method: str, params: Message) -> None:
        if method == "Target.detachedFromTarget":
            self._worlds.forget_session(params["sessionId"])
        elif not method.startswith("Inspector."):
            self._on_event(method, params)

    def _on_event(self, method: str, params: Message) -> None:
        self._navigation.on_event(method, params)
        if method in ("Page.frameNavigated", "Page.frameDetached") and self._navigation.frame_id:
            frame = params.get("frame", {})
            frame_id = frame.get("id") or params["frameId"]
            self._worlds.forget_id(frame_id)
            self._activity.forget_frame(
                None if frame_id == self._navigation.frame_id else frame_id, frame.get("loaderId")
            )
        elif method.startswith(("Network.", "Runtime.console", "Runtime.exception")):
            self._activity.on_event(method, params)
        else:
            super()._on_event(method, params)
