"""SeleniumLibrary: the browser's DevTools websocket where it can be reached, and WebDriver elsewhere."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, cast

import psutil
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver

from IntentLibrary.backends.selenium import private
from IntentLibrary.backends.selenium.keywords import TABLE
from IntentLibrary.backends.selenium.launch import Plan
from IntentLibrary.backends.webdriver import DriverState, WebDriverBackend, shadow_expression
from IntentLibrary.engine import timing
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.keyword_calls import Call
from IntentLibrary.engine.screen import Report, Screen
from IntentLibrary.errors import Refusal
from IntentLibrary.patching import replaced
from IntentLibrary.settings import Settings
from IntentLibrary.transports.cdp import wire
from IntentLibrary.transports.cdp.page import CdpPage
from IntentLibrary.transports.connected_page import CRASHED
from IntentLibrary.transports.connection import Connection, ProtocolError
from IntentLibrary.transports.faults import Closed, Killed, Unresponsive
from IntentLibrary.transports.page import Page, cdp_allowed
from IntentLibrary.transports.webdriver.link import Link
from IntentLibrary.web.web_screen import WebScreen


class _Session(NamedTuple):
    driver: WebDriver
    previous: WebDriver | None


class Adapter(WebDriverBackend):
    name = "SeleniumLibrary"
    extra = "selenium"
    keywords = TABLE

    def __init__(self, library: Any, alias: str, settings: Settings) -> None:
        super().__init__(library, alias, settings)
        # The drivers that we started, with the processes of each: a killed driver leaves its browser behind.
        self._opened: dict[WebDriver, list[psutil.Process]] = {}
        # By driver. None is a browser whose DevTools cannot be reached.
        self._connections: dict[WebDriver, Connection | None] = {}
        self._pages: dict[tuple[WebDriver, str], CdpPage] = {}

    def active_driver(self) -> WebDriver | None:
        return private.current_driver(self.library)

    def is_watched(self) -> bool:
        return bool(self.library.speed or self.library.event_firing_webdriver or private.has_plugins(self.library))

    def screen(self, report: Report, deadline: Deadline) -> Screen:
        if self._has_lost_driver():
            raise Killed("the driver has been closed or killed")
        return WebScreen(self, self.web_page(deadline), report, deadline)

    def _has_lost_driver(self) -> bool:
        """Steps over CDP would not notice that the process of a local driver has ended."""
        process = getattr(getattr(self.active_driver(), "service", None), "process", None)
        return process is not None and process.poll() is not None

    def page_for_window(self, state: DriverState, deadline: Deadline) -> Page:
        driver = state.link.driver
        if driver not in self._connections:
            for closed in [one for one in self._connections if not private.driver_index(self.library, one)]:
                self._quit(closed)
            self._connections[driver] = wire.connect(driver) if cdp_allowed() else None
        if connection := self._connections[driver]:
            window = state.link.command("w3cGetCurrentWindowHandle", timing.COMMAND)
            self._pages = {
                key: page for key, page in self._pages.items() if page.connection.alive and not page.closed_because
            }
            with suppress(ProtocolError):
                if (driver, window) not in self._pages:
                    attached = connection.request(
                        None, "Target.attachToTarget", {"targetId": window, "flatten": True}, timing.COMMAND
                    )
                    self._pages[driver, window] = CdpPage(connection, attached["sessionId"], deadline)
                return self._pages[driver, window]
        return super().page_for_window(state, deadline)

    def is_open(self) -> bool:
        if self.active_driver() is None or self._has_lost_driver():
            return False
        page = self.state.page
        if isinstance(page, CdpPage) and not self.link.moved:
            return page.alive
        try:
            # A browser that does not answer is only busy.
            with suppress(Unresponsive):
                self.link.command("w3cGetCurrentWindowHandle", timing.HANG)
        except Closed:
            return False
        return True

    def open(self) -> None:
        if self.active_driver() is not None:
            with suppress(Refusal, WebDriverException, IndexError):
                if not isinstance(self.state.page, CdpPage) or self.state.page.closed_because != CRASHED:
                    # Only its window has gone.
                    self.link.driver.switch_to.window(self.link.command("w3cGetWindowHandles", timing.COMMAND)[-1])
                    return
            self._quit(self.link.driver)
        self._start()

    def _start(self) -> WebDriver:
        driver_pid = Plan(self.settings).start(self._keyword)
        driver: WebDriver = self.link.driver
        self._opened[driver] = psutil.Process(driver_pid).children()
        return driver

    def _keyword(self, name: str, *args: Any, **kwargs: Any) -> Any:
        with private.without_run_on_failure(self.library):
            return self.library.run_keyword(name.lower().replace(" ", "_"), args, kwargs)

    def run(self, call: Call) -> object:
        return self._keyword(call.keyword, *call.args)

    def locator_for(self, path: list[str]) -> str:
        return f"css:{path[0]}" if len(path) == 1 else f"dom:{shadow_expression(path)}"

    @contextmanager
    def timeout(self, seconds: float) -> Iterator[None]:
        with replaced(self.library, "timeout", seconds), super().timeout(seconds):
            yield

    def run_on_failure(self) -> None:
        with suppress(Refusal):
            # The keyword would dismiss an open dialog.
            if self.is_open() and not self.link.is_behind and self.link.dialog_text(timing.HANG) is None:
                with self.link.bounded(timing.SLOW_COMMAND):
                    self.library.failure_occurred()

    def open_session(self) -> object:
        previous = self.active_driver()
        return _Session(self._start(), previous)

    def enter_session(self, handle: object) -> None:
        if not self._switch(cast(_Session, handle).driver):
            raise Closed("the session's browser has been closed")

    def _switch(self, driver: object) -> bool:
        index = private.driver_index(self.library, driver)
        if index and self.active_driver() is not driver:
            self.library.switch_browser(index)
        return index is not None

    def close_session(self, handle: object) -> None:
        session = cast(_Session, handle)
        self._quit(session.driver)
        if self.active_driver() is None:
            for driver in (session.previous, *reversed(self._opened)):
                if self._switch(driver):
                    break

    def _quit(self, driver: WebDriver) -> None:
        if connection := self._connections.pop(driver, None):
            connection.close()
        link = state.link if (state := self._states.pop(driver, None)) else Link(driver)
        processes = self._opened.pop(driver, [])
        with suppress(psutil.Error):
            processes += [child for process in processes for child in process.children(recursive=True)]
        if index := private.driver_index(self.library, driver):
            with link.bounded(timing.SLOW_COMMAND):
                private.quit_driver(self.library, index)
        link.close()
        for process in processes:
            with suppress(psutil.Error):
                process.kill()

    def close(self) -> None:
        for driver in list(self._opened):
            self._quit(driver)
        while self._connections:
            if connection := self._connections.popitem()[1]:
                connection.close()
        super().close()
