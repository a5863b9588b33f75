"""The two ways to the relay in Browser's Node process: its side socket, and Browser's own gRPC."""

import json
import socket
from collections.abc import Callable
from typing import Any

from IntentLibrary.engine import timing
from IntentLibrary.transports.connection import Message


class SocketWire:
    """Lines of JSON on loopback. The first line is the token."""

    def __init__(self, port: int, token: str) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port), timing.CONNECT)
        self._partial: list[bytes] = []
        try:
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._socket.sendall(token.encode() + b"\n")
            if self._socket.recv(6) != b"ready\n":
                raise ConnectionError
        except OSError:
            self._socket.close()
            raise

    def send(self, messages: list[Message]) -> None:
        self._socket.settimeout(timing.SLOW_COMMAND)
        self._socket.sendall(json.dumps(messages).encode() + b"\n")

    def receive(self, seconds: float) -> list[Message]:
        self._socket.settimeout(seconds)
        try:
            data = self._socket.recv(1 << 18)
        except (TimeoutError, BlockingIOError):
            return []
        if not data:
            raise ConnectionError
        self._partial.append(data)
        if b"\n" not in data:
            return []
        *lines, rest = b"".join(self._partial).split(b"\n")
        self._partial = [rest]
        return [json.loads(line) for line in lines]

    def close(self) -> None:
        self._socket.close()


class GrpcWire:
    def __init__(self, call: Callable[..., Any], token: str) -> None:
        self._call = call
        self._token = token
        self._inbox: list[Message] = []

    def _exchange(self, messages: list[Message], seconds: float) -> None:
        try:
            self._inbox += self._call("intentExchange", token=self._token, messages=messages, waitMs=seconds * 1000)
        except AssertionError as error:
            raise ConnectionError from error

    def send(self, messages: list[Message]) -> None:
        self._exchange(messages, timing.POLL)

    def receive(self, seconds: float) -> list[Message]:
        if not self._inbox:
            self._exchange([], min(seconds, timing.LONGEST_READ))
        inbox, self._inbox = self._inbox, []
        return inbox

    def close(self) -> None:
        try:
            self._call("intentClose", token=self._token)
        except (AssertionError, ConnectionError):
            return
