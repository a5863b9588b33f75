"""A page without CDP: the runtime lives among the page's own scripts, and watches requests itself."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from typing import TypeVar

from IntentLibrary.engine.retry import until
from IntentLibrary.errors import Refusal
from IntentLibrary.page import hook_source, protocol, runtime_source
from IntentLibrary.page.protocol import Activity, Operation, Traffic
from IntentLibrary.transports.faults import FrameGone
from IntentLibrary.transports.invocation import invocation, result_of
from IntentLibrary.transports.page import Frame, Page

A = TypeVar("A")
R = TypeVar("R")


class ScriptedPage(Page):
    _watched_since = 0.0
    # The top document in which watching began.
    _watched_document = ""

    @abstractmethod
    def _run(self, frame: Frame, expression: str) -> object: ...

    def call(self, frame: Frame, operation: Operation[A, R], args: A) -> R:
        expression = invocation(operation, args)
        reply = self._run(frame, expression)
        if reply is None:
            claim = invocation(protocol.CLAIM, True)
            reply = self._run(
                frame, f"(() => {{\n{runtime_source()}{claim};\n{hook_source()}return {expression};\n}})()"
            )
        if not isinstance(reply, str):
            raise FrameGone
        return result_of(operation, reply)

    def evaluate(self, expression: str) -> object:
        return self._run(self.root, expression)

    def await_navigation(self) -> None:
        def has_left() -> None:
            if (busy := self.call((), protocol.BUSY, None)) and busy["kind"] == "navigation":
                raise FrameGone

        if self.is_leaving:
            self.is_leaving = False
            with suppress(Refusal):
                until(self.deadline, has_left, self.pause, [])

    def watch(self, console: bool) -> None:
        self._watched_since = monotonic()
        self._watched_document = ""
        with suppress(FrameGone):
            self._watched_document = self._watch_from(self.root, console)

    def _watch_from(self, frame: Frame, console: bool) -> str:
        watched = self.call(frame, protocol.WATCH, console)
        for element in watched["frames"]:
            with suppress(FrameGone):
                self._watch_from((*frame, element), console)
        return watched["document"]

    def traffic(self, frames: Sequence[Frame]) -> Traffic:
        seen = [self.call(frame, protocol.TRAFFIC, None) for frame in frames]
        quiet = min((monotonic() - self._watched_since) * 1000, *(one["quietMs"] for one in seen))
        return {"pending": [request for one in seen for request in one["pending"]], "quietMs": quiet}

    def activity(self, frames: Sequence[Frame]) -> Activity | None:
        seen = [self.call(frame, protocol.ACTIVITY, None) for frame in frames]
        if self.call(self.root, protocol.LOCATION, None)["document"] != self._watched_document:
            return None
        return {
            "requests": [item for one in seen for item in one["requests"]],
            "console": [item for one in seen for item in one["console"]],
            "errors": [item for one in seen for item in one["errors"]],
        }
