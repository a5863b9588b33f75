"""A page without CDP: the runtime lives among the page's own scripts, and watches requests itself."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from typing import Any

from IntentLibrary.transports.page import Frame, FrameGone, Page, Traffic, invocation, outcome, runtime_source


class ScriptedPage(Page):
    _watched_since = 0.0
    # The top document in which watching began.
    _watched_document = ""

    @abstractmethod
    def _run(self, frame: Frame, expression: str) -> Any: ...

    def call(self, frame: Frame, operation: str, **args: Any) -> Any:
        expression = invocation(operation, args)
        reply = self._run(frame, expression)
        if reply is None:
            reply = self._run(frame, f"({runtime_source()}, {invocation('share', {})}, {expression})")
        if reply is None:
            raise FrameGone
        return outcome(reply)

    def evaluate(self, expression: str) -> Any:
        return self._run(self.root, expression)

    def watch(self, console: bool) -> None:
        self._watched_since = monotonic()
        self._watched_document = ""
        with suppress(FrameGone):
            self._watched_document = self._watch_from(self.root, console)

    def _watch_from(self, frame: Frame, console: bool) -> str:
        watched = self.call(frame, "watch", console=console)
        for element in watched["frames"]:
            with suppress(FrameGone):
                self._watch_from((*frame, element), console)
        return str(watched["document"])

    def traffic(self, frames: Sequence[Frame]) -> Traffic:
        seen = [self.call(frame, "traffic") for frame in frames]
        quiet = min(monotonic() - self._watched_since, *(one["quietMs"] / 1000 for one in seen))
        return Traffic([request for one in seen for request in one["pending"]], quiet)

    def activity(self, frames: Sequence[Frame]) -> dict[str, list[Any] | None]:
        seen = [self.call(frame, "activity") for frame in frames]
        # What a document saw is gone with it.
        whole = seen[0]["document"] == self._watched_document
        kinds = ("requests", "console", "errors")
        return {kind: [item for one in seen for item in one[kind]] if whole else None for kind in kinds}
