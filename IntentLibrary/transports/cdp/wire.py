"""The browser's own DevTools websocket, as WebDriver advertises it."""

import json
import socket
from selectors import EVENT_READ, DefaultSelector
from typing import Any, cast
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import websocket

from IntentLibrary.engine import timing
from IntentLibrary.transports.connection import Connection, Message, is_loopback


class DevToolsWire:
    def __init__(self, url: str) -> None:
        self.url = url
        host = urlsplit(url).hostname or ""
        self._socket = websocket.create_connection(
            url,
            timeout=timing.CONNECT,
            suppress_origin=True,
            skip_utf8_validation=True,
            http_no_proxy=[host] if is_loopback(host) else None,
            sockopt=[(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)],
        )
        self._socket.settimeout(timing.SLOW_COMMAND)
        self._stream = cast(socket.socket, self._socket.sock)
        self._selector = DefaultSelector()
        self._selector.register(self._stream, EVENT_READ)

    def send(self, messages: list[Message]) -> None:
        frames = (websocket.ABNF.create_frame(json.dumps(message), websocket.ABNF.OPCODE_TEXT) for message in messages)
        self._stream.sendall(b"".join(frame.format() for frame in frames))

    def receive(self, seconds: float) -> list[Message]:
        # TLS may hold bytes that the selector no longer sees.
        if not (getattr(self._stream, "pending", int)() or self._selector.select(seconds)):
            return []
        try:
            opcode, data = self._socket.recv_data(control_frame=True)
        except websocket.WebSocketException as error:
            raise ConnectionError from error
        if opcode == websocket.ABNF.OPCODE_CLOSE:
            raise ConnectionError
        return [json.loads(data)] if opcode == websocket.ABNF.OPCODE_TEXT else []

    def close(self) -> None:
        self._selector.close()
        self._socket.shutdown()


def connect(driver: Any) -> Connection | None:
    """A connection to the driver's browser, if it is a Chromium that can be reached from here."""
    capabilities = driver.capabilities
    options = capabilities.get("goog:chromeOptions") or capabilities.get("ms:edgeOptions") or {}
    if not options:
        return None
    # On a remote driver, debuggerAddress is a port of that machine.
    local = is_loopback(urlsplit(driver.command_executor.client_config.remote_server_addr).hostname)
    for address, url in ((options.get("debuggerAddress") if local else None, None), (None, capabilities.get("se:cdp"))):
        try:
            if address:
                with build_opener(ProxyHandler({})).open(
                    f"http://{address}/json/version", None, timing.CONNECT
                ) as reply:
                    url = json.load(reply)["webSocketDebuggerUrl"]
            if url:
                return Connection(DevToolsWire(url), "the browser has been closed or killed", is_local=bool(address))
        except (OSError, ValueError, KeyError, websocket.WebSocketException):
            continue
    return None
