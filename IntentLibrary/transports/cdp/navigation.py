"""Where the main frame is in its navigation, from DevTools events."""

import math

from IntentLibrary.engine import timing
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.transports.connection import Message


class Navigation:
    def __init__(self) -> None:
        self.frame_id = ""
        self.is_loading = False
        # How many documents it has had, and the HTTP status of the latest response for one.
        self.commits = 0
        self.status: int | None = None
        self._pending = Deadline(0)

    @property
    def is_pending(self) -> bool:
        """Whether a navigation has begun, and has neither committed nor ended."""
        return not self._pending.passed

    def call_off(self) -> None:
        self._pending = Deadline(0)

    def on_event(self, method: str, params: Message) -> None:
        if method == "Page.javascriptDialogClosed" and not params.get("result") and self.is_pending:
            self._pending = Deadline(timing.NAVIGATION_REQUEST)
        if (params.get("frameId") or params.get("frame", {}).get("id")) != self.frame_id:
            return
        match method.partition(".")[2]:
            case "frameRequestedNavigation" if params["disposition"] == "currentTab" and not self.is_pending:
                self._pending = Deadline(timing.NAVIGATION_REQUEST)
            case "frameStartedNavigating" if "ameDocument" not in params["navigationType"]:
                self._pending, self.is_loading, self.status = Deadline(math.inf), True, None
            case "responseReceived" if params["type"] == "Document":
                self.status = params["response"]["status"]
            case "frameNavigated":
                self.commits += 1
                self.call_off()
            case "frameStoppedLoading":
                self.is_loading = False
                self.call_off()
            case "navigatedWithinDocument":
                self.call_off()
