"""Runnerd requests and events in the form of the DevTools protocol, over any wire."""

from collections.abc import Callable, Sequence
from ipaddress import ip_address
from itertools import count
from typing import Any, Protocol, TypeVar

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.transports.faults import Killed

A = TypeVar("A")
R = TypeVar("R")
# The browser's own JSON.
Message = dict[str, Any]
Listener = Callable[[str, Message], None]


class Wire(Protocol):
    def send(self, messages: list[Message]) -> None: ...

    def receive(self, seconds: float) -> list[Message]:
        """What has arrived, waiting at most ``seconds`` for the first. Raises ``OSError`` once the peer is gone."""

    def close(self) -> None: ...


def is_loopback(host: str | None) -> bool:
    try:
        return host in (None, "localhost") or ip_address(host or "").is_loopback
    except ValueError:
        return False


class ProtocolError(Exception):
    """An error reply."""


class Connection:
    def __init__(self, wire: Wire, closed_message: str, is_local: bool) -> None:
        self.wire = wire
        self._closed_message = closed_message
        # Whether the peer is on this machine.
        self.is_local = is_local
        self._ids = count(1)
        self._outbox: list[Message] = []
        self._awaited: dict[int, Message | None] = {}
        # By session id.
        self.listeners: dict[str, Listener] = {}
        self.alive = True

    def post(self, session: str | None, method: str, params: Message | None = None) -> int:
        """Queues a request. Its reply is dropped unless ``exchange`` asked for it."""
        number = next(self._ids)
        message = {"id": number, "method": method, "params": params or {}}
        self._outbox.append({**message, "sessionId": session} if session else message)
        return number

    def exchange(
        self, session: str | None, requests: Sequence[tuple[str, Message]], allowance: Callable[[], float]
    ) -> list[Message]:
        """Sends the requests together and returns their results. ``allowance`` gives the time left, or raises."""
        ids = [self.post(session, method, params) for method, params in requests]
        self._awaited.update(dict.fromkeys(ids))
        try:
            for one in ids:
                while self._awaited[one] is None:
                    self.pump(allowance())
            replies = [self._awaited[one] or {} for one in ids]
        finally:
            for one in ids:
                del self._awaited[one]
        for reply in replies:
            if "error" in reply:
                raise ProtocolError(reply["error"]["message"])
        return [reply.get("result") or {} for reply in replies]

    def request(self, session: str | None, method: str, params: Message, seconds: float) -> Message:
        deadline = Deadline(seconds)

        def allowance() -> float:
            if deadline.passed:
                raise ProtocolError(f"{method} got no reply")
            return deadline.left

        return self.exchange(session, [(method, params)], allowance)[0]

    def flush(self) -> None:
        outbox, self._outbox = self._outbox, []
        if outbox:
            self._use_wire(self.wire.send, outbox)

    def pump(self, seconds: float) -> bool:
        """Sends what is queued and handles what arrives. Returns whether anything did."""
        self.flush()
        messages = self._use_wire(self.wire.receive, max(seconds, 0))
        for message in messages:
            if message.get("id") in self._awaited:
                self._awaited[message["id"]] = message
            elif "method" in message:
                params = message.get("params") or {}
                detached = message["method"] == "Target.detachedFromTarget"
                if listener := self.listeners.get(params["sessionId"] if detached else message.get("sessionId", "")):
                    listener(message["method"], {**params, "session": message.get("sessionId")})
        return bool(messages)

    def _use_wire(self, method: Callable[[A], R], argument: A) -> R:
        if self.alive:
            try:
                return method(argument)
            except OSError:
                self.close()
        raise Killed(self._closed_message)

    def close(self) -> None:
        self.alive = False
        self.wire.close()
