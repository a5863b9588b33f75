"""Browser, through a relay in its Node process."""

import base64
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from time import sleep
from typing import Any

from Browser.utils.data_types import Scope, ScreenshotReturnType

from IntentLibrary.backends.browser import private
from IntentLibrary.backends.browser.keywords import TABLE
from IntentLibrary.backends.browser.launch import Plan
from IntentLibrary.backends.browser.relay import NO_PROCESS, Relay
from IntentLibrary.engine import timing
from IntentLibrary.engine.backend import Backend
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.keyword_calls import Call, KeywordFailed, KeywordRequest, Unfit
from IntentLibrary.engine.screen import Report, Screen
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.settings import Settings
from IntentLibrary.transports.cdp.page import CdpPage
from IntentLibrary.transports.connected_page import ConnectedPage
from IntentLibrary.transports.faults import Closed, StillLoading
from IntentLibrary.web.web_screen import WebScreen


class Adapter(Backend):
    name = "Browser"
    extra = "browser"
    keywords = TABLE

    def __init__(self, library: Any, alias: str, settings: Settings) -> None:
        super().__init__(library, alias, settings)
        self._relay: Relay | None = None
        self._opened: set[str] = set()
        # Of a keyword that was interrupted, which Playwright goes on with.
        self._abandoned = Deadline(0)
        self._entered: tuple[object, ConnectedPage] | None = None

    @property
    def scope(self) -> str | None:
        return str(self.library.selector_prefix or "").strip() or None

    def _keyword(self, name: str, *args: Any, **kwargs: Any) -> Any:
        with private.without_run_on_failure(self.library):
            return self.library.run_keyword(name.lower().replace(" ", "_"), args, kwargs)

    def run(self, call: Call) -> object:
        return self._keyword(call.keyword, *call.args)

    def is_open(self) -> bool:
        try:
            return not self.page(Deadline(timing.COMMAND)).closed_because
        except Refusal as refusal:
            return not isinstance(refusal, Closed)

    def is_watched(self) -> bool:
        return bool(self.library.presenter_mode or self.library.tracing_contexts or private.has_plugins(self.library))

    def screen(self, report: Report, deadline: Deadline) -> Screen:
        return WebScreen(self, self.page(deadline), report, deadline)

    def page(self, deadline: Deadline) -> ConnectedPage:
        if not private.playwright_started(self.library):
            had_relay, self._relay = self._relay, None
            raise Closed(NO_PROCESS if had_relay else "no page is open")
        try:
            if not (self._relay and self._relay.connection.alive and self._relay.playwright is self.library.playwright):
                self._close_relay()
                self._relay = Relay(self.library)
            return self._relay.active_page(deadline)
        except (AssertionError, ConnectionError) as error:
            raise Closed(f"Browser does not answer ({str(error).partition(chr(10))[0]})") from None

    def open(self) -> None:
        self._in_live_browser("New Page")

    def _in_live_browser(self, keyword: str) -> Any:
        if not (private.playwright_started(self.library) and private.browser_catalog(self.library)):
            self._opened.add(Plan(self.settings).start(self._keyword))
        try:
            return self._keyword(keyword)
        except AssertionError as error:
            if "has been closed" not in str(error):
                raise
        # Browser keeps a browser that was killed as its active one.
        self._keyword("Close Browser")
        return self._in_live_browser(keyword)

    def navigate(self, url: str, deadline: Deadline) -> str:
        try:
            self._keyword(TABLE.go_to, url, timedelta(seconds=max(deadline.for_input, timing.SHORT_POLL)))
        except AssertionError as error:
            cause = str(error).splitlines()[0].rpartition("page.goto: ")[2].removesuffix(f" at {url}")
            if cause.startswith("Timeout"):
                raise StillLoading(f"it did not load within {deadline}") from None
            raise Refusal(ErrorKind.NAVIGATION, cause) from None
        return TABLE.go_to

    def deliver(self, request: KeywordRequest, paths: list[list[str]], deadline: Deadline) -> str:
        if request.secret:
            raise Unfit("it would write the secret to Playwright's log and trace")
        selector = " >>> ".join(" >> ".join(f"css={css.replace(':not(* *)', '')}" for css in path) for path in paths)
        call = TABLE.delivered(replace(request, locator=f"!prefix {selector}" if self.scope else selector))
        page = self.page(deadline)
        limit = Deadline(min(timing.KEYWORD + timing.KEY * len("".join(map(str, request.values))), deadline.for_input))
        page.limit_playwright(limit.seconds)
        self._abandoned = limit
        try:
            self.run(call)
        except (AssertionError, ConnectionError) as error:
            self._abandoned = Deadline(0)
            raise KeywordFailed(call.keyword) from error
        finally:
            with suppress(Closed):
                page.limit_playwright(None)
        self._abandoned = Deadline(0)
        return call.keyword

    def after_input(self, chore: Callable[[], None]) -> None:
        if not self._abandoned.passed and self._relay:
            self._relay.connection.flush()
            sleep(min(self._abandoned.left, timing.KEYWORD))
        chore()

    @contextmanager
    def timeout(self, seconds: float) -> Iterator[None]:
        stack = self.library.scope_stack["timeout"]
        scope = Scope.Test if self.library.is_test_case_running else Scope.Suite
        previous = stack.set(seconds * 1000, scope)
        try:
            yield
        finally:
            stack.set(previous, scope)

    def run_on_failure(self) -> None:
        if self.is_open():
            self.library.keyword_error(None)

    def screenshot(self) -> bytes:
        page = self.page(Deadline(timing.COMMAND))
        if isinstance(page, CdpPage):
            page.deadline = Deadline(timing.COMMAND)
            return base64.b64decode(page.request("Page.captureScreenshot", {"optimizeForSpeed": True})["data"])
        return bytes(self._keyword("Take Screenshot", None, return_as=ScreenshotReturnType.bytes, log_screenshot=False))

    def open_session(self) -> str:
        context = str(self._in_live_browser("New Context"))
        self._keyword("New Page")
        private.keep_from_auto_closing(self.library, context)
        return context

    def enter_session(self, handle: object) -> None:
        if self._entered and self._entered[0] == handle and self._relay and not self._relay.watch.moved:
            return
        try:
            self._keyword("Switch Context", handle, "ALL")
        except (AssertionError, ValueError, ConnectionError):
            raise Closed("the session's browser context has been closed") from None
        self._entered = None
        with suppress(Closed):
            self._entered = handle, self.page(Deadline(timing.COMMAND))

    def close_session(self, handle: object) -> None:
        with suppress(AssertionError, ValueError, ConnectionError):
            self._keyword("Close Context", handle, "ALL")

    def _close_relay(self) -> None:
        if self._relay:
            self._relay.close()
            self._relay = None

    def close(self) -> None:
        self._close_relay()
        while self._opened and private.playwright_started(self.library):
            with suppress(AssertionError, ValueError, ConnectionError):
                self.library.close_browser(self._opened.pop())
