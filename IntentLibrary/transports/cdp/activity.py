"""Requests, console messages and page errors, from DevTools events."""

import json
from time import monotonic
from typing import Any

from IntentLibrary.transports.connection import Message
from IntentLibrary.transports.page import Traffic

# Chromium reports no end for a fetch whose body the page never reads. One this small has arrived with its headers.
_SMALL_BODY = 65_536
_MAX_KEPT = 10_000


class Activity:
    def __init__(self) -> None:
        self._pending: dict[str, dict[str, Any]] = {}
        self._changed = monotonic()
        self.seen: dict[str, list[Any]] | None = None

    def watch(self) -> None:
        self._changed = monotonic()
        self.seen = {"requests": [], "console": [], "errors": []}

    def traffic(self) -> Traffic:
        pending = [f"{one['entry']['method']} {one['entry']['url']}" for one in self._pending.values()]
        return Traffic(pending, monotonic() - self._changed)

    def forget_frame(self, frame: str | None, keep_loader: str | None = None) -> None:
        """Drops the requests of a document that is gone. None stands for every frame."""
        for key, one in list(self._pending.items()):
            if frame in (None, one["frame"]) and one["loader"] != keep_loader:
                del self._pending[key]

    def on_event(self, method: str, params: Message) -> None:
        if method == "Network.requestWillBeSent":
            self._start(params)
        elif method == "Network.responseReceived" and (request := self._pending.get(params["requestId"])):
            response = params["response"]
            request["entry"]["status"] = response["status"]
            length = {name.lower(): value for name, value in response["headers"].items()}.get("content-length", "")
            arrived = params["type"] == "Fetch" and length.isdecimal() and int(length) <= _SMALL_BODY
            if arrived or response["mimeType"] == "text/event-stream":
                self._end(params)
        elif method in ("Network.loadingFinished", "Network.loadingFailed"):
            self._end(params)
        elif method == "Runtime.consoleAPICalled":
            level = "warn" if params["type"] == "warning" else params["type"]
            self._add("console", {"level": level, "text": " ".join(map(_printed, params["args"]))})
        elif method == "Runtime.exceptionThrown":
            details = params["exceptionDetails"]
            self._add(
                "errors", _printed(details.get("exception", {"value": details["text"]})).partition("\n    at ")[0]
            )

    def _start(self, params: Message) -> None:
        if (redirect := params.get("redirectResponse")) and params["requestId"] in self._pending:
            self._pending[params["requestId"]]["entry"]["status"] = redirect["status"]
            self._end(params)
        url = params["request"]["url"]
        # A worker's script has no loader, and its end is reported to the worker.
        if not url.startswith("http") or not params.get("loaderId") or url.endswith("/favicon.ico"):
            return
        entry = {"method": params["request"]["method"], "url": url, "status": None, "ms": None}
        self._add("requests", entry)
        if params.get("type") not in ("EventSource", "Media"):
            origin = {"frame": params.get("frameId"), "loader": params["loaderId"], "began": params["timestamp"]}
            self._pending[params["requestId"]] = {"entry": entry, **origin}
            self._changed = monotonic()

    def _end(self, params: Message) -> None:
        if request := self._pending.pop(params["requestId"], None):
            request["entry"]["ms"] = round((params["timestamp"] - request["began"]) * 1000, 1)
            self._changed = monotonic()

    def _add(self, kind: str, item: Any) -> None:
        if self.seen is not None and len(self.seen[kind]) < _MAX_KEPT:
            self.seen[kind].append(item)


def _printed(remote: Message) -> str:
    if "value" in remote:
        value = remote["value"]
        return value if isinstance(value, str) else json.dumps(value)
    return str(remote.get("description") or remote.get("type"))
