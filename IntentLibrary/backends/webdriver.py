"""What SeleniumLibrary and AppiumLibrary share: a WebDriver session and its web page."""

import json
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from robot.errors import RobotError
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver

from IntentLibrary.engine import timing
from IntentLibrary.engine.backend import Backend
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.keyword_calls import KeywordFailed, KeywordRequest, Unfit
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.settings import Settings
from IntentLibrary.transports.faults import Closed, DialogOpen, StillLoading, Unresponsive
from IntentLibrary.transports.page import Page
from IntentLibrary.transports.webdriver.link import Link
from IntentLibrary.transports.webdriver.page import WebDriverPage

# Comparing windows is allowed across origins.
_FRAME_INDEXES = """
const indexes = [];
for (let inner = window; inner !== inner.parent; inner = inner.parent) {
  let index = inner.parent.length - 1;
  while (index >= 0 && inner.parent[index] !== inner) index--;
  indexes.unshift(index);
}
return indexes;
"""


@dataclass
class DriverState:
    link: Link
    page: Page | None = None


class WebDriverBackend(Backend):
    def __init__(self, library: Any, alias: str, settings: Settings) -> None:
        super().__init__(library, alias, settings)
        self._states: dict[WebDriver, DriverState] = {}

    @abstractmethod
    def active_driver(self) -> WebDriver | None:
        """The library's current driver, if it has one."""

    def has_touch(self) -> bool:
        return False

    @property
    def state(self) -> DriverState:
        driver = self.active_driver()
        if driver is None:
            raise Closed(f"{self.alias} has nothing open")
        if driver not in self._states:
            self._states[driver] = DriverState(Link(driver))
        return self._states[driver]

    @property
    def link(self) -> Link:
        return self.state.link

    def web_page(self, deadline: Deadline) -> Page:
        """The page in the driver's window, with its selected frame as the root."""
        state = self.state
        # A selected frame can go with any navigation, so it is looked up for each step.
        if state.page and not state.link.moved and not state.page.root:
            return state.page
        seconds = deadline.for_reply
        if (text := state.link.dialog_text(seconds)) is not None:
            raise DialogOpen({"type": "dialog", "text": text})
        try:
            indexes = state.link.command("w3cExecuteScript", seconds, script=_FRAME_INDEXES, args=[]) or []
        except WebDriverException:
            # The document has gone, and any selected frame with it, or the page has broken the driver's scripts.
            state.link.command("switchToFrame", seconds, id=None)
            indexes = []
        state.page = page = self.page_for_window(state, deadline)
        page.deadline = deadline
        page.root = page.frame_at(indexes)
        state.link.moved = False
        return page

    def page_for_window(self, state: DriverState, deadline: Deadline) -> Page:
        return WebDriverPage(state.link, self.has_touch())

    def navigate(self, url: str, deadline: Deadline) -> str:
        call = self.keywords.delivered(KeywordRequest("navigate", values=[url]))
        try:
            # The driver's own timeout also stops the load, which would otherwise hold up its next command.
            seconds = deadline.for_input + timing.SHORT_POLL
            with self.link.timeout_at_most("pageLoad", seconds), self.link.bounded(seconds + timing.LEAST_REPLY):
                self.run(call)
        except (Unresponsive, TimeoutException):
            raise StillLoading(f"it did not load within {deadline}") from None
        except WebDriverException as error:
            raise Refusal(ErrorKind.NAVIGATION, str(error.msg).splitlines()[0]) from None
        return call.keyword

    def deliver(self, request: KeywordRequest, paths: list[list[str]], deadline: Deadline) -> str:
        if len(paths) > 1:
            raise Unfit("it cannot reach into a frame")
        call = self.keywords.delivered(replace(request, locator=self.locator_for(paths[0])))
        try:
            with self.link.implicit_wait_at_most(0), self.link.bounded(deadline.for_reply):
                self.run(call)
        except (RobotError, Closed, Unresponsive):
            raise
        except Exception as error:
            raise KeywordFailed(call.keyword) from error
        return call.keyword

    def after_input(self, chore: Callable[[], None]) -> None:
        if self.active_driver() is not None:
            self.link.when_free(chore)

    def await_input(self, deadline: Deadline) -> None:
        self.link.catch_up(deadline.for_reply)

    def close(self) -> None:
        while self._states:
            self._states.popitem()[1].link.close()

    def locator_for(self, path: list[str]) -> str:
        """A locator for the element at ``path``: a CSS selector, and one more for each shadow root."""
        if len(path) > 1:
            raise Unfit("it cannot reach into a shadow root")
        return f"css={path[0]}"

    @contextmanager
    def timeout(self, seconds: float) -> Iterator[None]:
        if self.active_driver() is None:
            yield
            return
        with self.link.implicit_wait_at_most(seconds):
            yield

    def screenshot(self) -> bytes:
        with self.link.bounded(timing.COMMAND):
            return bytes(self.link.driver.get_screenshot_as_png())


def shadow_expression(path: list[str]) -> str:
    return "document" + "?.shadowRoot?".join(f".querySelector({json.dumps(css)})" for css in path)
