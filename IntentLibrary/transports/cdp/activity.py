"""Requests, console messages and page errors, from DevTools events."""

import json
from time import monotonic
from typing import NamedTuple, TypeVar

from IntentLibrary.page.protocol import Activity, ConsoleMessage, Request, Traffic
from IntentLibrary.transports.connection import Message

T = TypeVar("T")

_MAX_KEPT = 10_000


class _Open(NamedTuple):
    request: Request
    frame: str | None
    loader: str
    began: float


class ActivityLog:
    def __init__(self) -> None:
        self._pending: dict[str, _Open] = {}
        self._changed = monotonic()
        self.seen: Activity | None = None

    def watch(self) -> None:
        self._changed = monotonic()
        self.seen = {"requests": [], "console": [], "errors": []}

    def traffic(self) -> Traffic:
        pending = [f"{one.request['method']} {one.request['url']}" for one in self._pending.values()]
        return {"pending": pending, "quietMs": (monotonic() - self._changed) * 1000}

    def forget_frame(self, frame: str | None, keep_loader: str | None = None) -> None:
        """Drops the requests of a document that is gone. None stands for every frame."""
        for key, one in list(self._pending.items()):
            if frame in (None, one.frame) and one.loader != keep_loader:
                del self._pending[key]

    def on_event(self, method: str, params: Message) -> None:
        if method == "Network.requestWillBeSent":
            self._start(params)
        elif method == "Network.responseReceived" and (request := self._pending.get(params["requestId"])):
            response = params["response"]
            request.request["status"] = response["status"]
            # Chromium reports no end for a fetch whose body the page never reads. The page tells of one that it does.
            if params["type"] == "Fetch" or response["mimeType"] == "text/event-stream":
                self._end(params)
        elif method in ("Network.loadingFinished", "Network.loadingFailed"):
            self._end(params)
        elif method == "Runtime.consoleAPICalled":
            level = "warn" if params["type"] == "warning" else params["type"]
            _add(
                self.seen["console"] if self.seen else None,
                ConsoleMessage(level=level, text=" ".join(map(_printed, params["args"]))),
            )
        elif method == "Runtime.exceptionThrown":
            details = params["exceptionDetails"]
            _add(
                self.seen["errors"] if self.seen else None,
                _printed(details.get("exception", {"value": details["text"]})).partition("\n    at ")[0],
            )

    def _start(self, params: Message) -> None:
        if (redirect := params.get("redirectResponse")) and params["requestId"] in self._pending:
            self._pending[params["requestId"]].request["status"] = redirect["status"]
            self._end(params)
        url = params["request"]["url"]
        # A worker's script has no loader, and its end is reported to the worker.
        if not url.startswith("http") or not params.get("loaderId") or url.endswith("/favicon.ico"):
            return
        entry: Request = {"method": params["request"]["method"], "url": url, "status": None, "ms": None}
        _add(self.seen["requests"] if self.seen else None, entry)
        if params.get("type") not in ("EventSource", "Media"):
            self._pending[params["requestId"]] = _Open(
                entry, params.get("frameId"), params["loaderId"], params["timestamp"]
            )
            self._changed = monotonic()

    def _end(self, params: Message) -> None:
        if request := self._pending.pop(params["requestId"], None):
            request.request["ms"] = round((params["timestamp"] - request.began) * 1000, 1)
            self._changed = monotonic()


def _add(items: list[T] | None, item: T) -> None:
    if items is not None and len(items) < _MAX_KEPT:
        items.append(item)


def _printed(remote: Message) -> str:
    if "value" in remote:
        value = remote["value"]
        return value if isinstance(value, str) else json.dumps(value)
    return str(remote.get("description") or remote.get("type"))
