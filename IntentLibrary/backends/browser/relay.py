"""Our end of relay.js: loading it, reaching it, and following Browser's active page."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from IntentLibrary.backends.browser import private
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.transports.cdp.page import CdpPage
from IntentLibrary.transports.connected_page import ConnectedPage
from IntentLibrary.transports.connection import Connection, Wire, is_loopback
from IntentLibrary.transports.faults import Closed
from IntentLibrary.transports.page import cdp_allowed
from IntentLibrary.transports.playwright.page import PlaywrightPage
from IntentLibrary.transports.playwright.wires import GrpcWire, SocketWire

NO_PROCESS = "Browser's Playwright process has been closed or killed"


class Relay:
    def __init__(self, library: Any) -> None:
        self.playwright = library.playwright
        self.watch = private.MoveWatch(self.playwright)
        self._call = partial(private.call_extension, self.playwright)
        script = Path(__file__).parents[2] / "transports" / "playwright" / "relay.js"
        try:
            library.init_js_extension(script)
        except AssertionError as error:
            if "Cannot find module" not in str(error):
                raise
            hint = "the same path to the IntentLibrary package on that machine, or Connect To Browser"
            raise Refusal(ErrorKind.UNSUPPORTED, f"the Playwright process cannot read {script}", [hint]) from None
        opened = self._call("intentOpen", listen=is_loopback(self.playwright.host))
        self._token = opened["token"]
        self.connection = Connection(self._wire(opened["port"]), NO_PROCESS, is_local=False)
        self._pages: dict[str, ConnectedPage] = {}
        self._active: ConnectedPage | None = None

    def close(self) -> None:
        self.connection.close()
        self.watch.close()

    def _wire(self, port: int | None) -> Wire:
        with suppress(OSError):
            if port:
                return SocketWire(port, self._token)
        return GrpcWire(self._call, self._token)

    def active_page(self, deadline: Deadline) -> ConnectedPage:
        if self._active and not self.watch.moved and self._active.alive:
            return self._active
        self._active = None
        try:
            found = self._call("intentAttach", page=None, token=self._token, cdp=cdp_allowed())
        except AssertionError as error:
            if "No Browser is open" not in str(error):
                raise
            found = None
        if not found:
            raise Closed("no page is open")
        session = found["session"]
        self._pages = {key: page for key, page in self._pages.items() if key in self.connection.listeners}
        if session not in self._pages:
            self._pages[session] = (
                CdpPage(self.connection, session, deadline, relayed=True)
                if found["cdp"]
                else PlaywrightPage(self.connection, session, deadline)
            )
        # Playwright itself takes files to a browser that is elsewhere, and CDP does not.
        self.connection.is_local = isinstance(self.connection.wire, SocketWire) and bool(found.get("direct", True))
        self._active, self.watch.moved = self._pages[session], False
        return self._active
