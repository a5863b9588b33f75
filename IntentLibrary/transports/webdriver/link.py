"""Our side of a WebDriver session: deadlines, faults, and knowing when the suite has moved it."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

from selenium.common.exceptions import (
    InvalidSessionIdException,
    NoAlertPresentException,
    NoSuchWindowException,
    UnknownMethodException,
    WebDriverException,
)
from urllib3.exceptions import HTTPError, ReadTimeoutError

from IntentLibrary.engine import timing
from IntentLibrary.page.protocol import EARLY_DIALOG_MARK
from IntentLibrary.patching import replaced
from IntentLibrary.transports.faults import Closed, DialogOpen, FrameGone, Killed, Unresponsive
from IntentLibrary.transports.webdriver import private

_MOVES = {"switchToWindow", "switchToFrame", "switchToParentFrame", "switchToContext", "close", "quit"}
_ANSWERS = {"w3cAcceptAlert", "w3cDismissAlert"}
_DEAD = ("not reachable", "disconnected", "session deleted", "Failed to decode response", "without establishing")


class Link:
    """Asking the driver for its window and frame would cost more than a whole step, so its commands are watched."""

    def __init__(self, driver: Any) -> None:
        self.driver = driver
        self.moved = True
        # A command that nobody waits for any more may still be running, and the driver runs one at a time.
        self.is_behind = False
        # What must run once the driver is free, or the dialog that is open now has been answered.
        self.chores: list[Callable[[], object]] = []
        self._timeouts: dict[str, int] = {}
        self._ours = False
        self.close = private.intercept(driver, self._watched).close

    def _watched(self, execute: private.Execute, command: str, params: dict[str, Any]) -> Any:
        if not self._ours:
            self.moved |= command in _MOVES
            if command == "setTimeouts":
                self._timeouts = {}
            if command != "quit":
                with suppress(Closed, Unresponsive):
                    self.catch_up(timing.SLOW_COMMAND)
        try:
            response = execute(command, params)
        except BaseException:
            self.is_behind = True
            raise
        if command == "w3cGetAlertText" and not self._ours and isinstance(response.get("value"), str):
            response["value"] = response["value"].replace(EARLY_DIALOG_MARK, "")
        if command in _ANSWERS and not self._ours:
            self._do_chores()
        return response

    def catch_up(self, seconds: float) -> None:
        """Waits for a command that is still running."""
        if self.is_behind:
            self.is_behind = False
            # A native app has no windows, and any answer will do.
            with suppress(UnknownMethodException):
                self.command("w3cGetWindowHandles", seconds)
            self._do_chores()

    def when_free(self, chore: Callable[[], object]) -> None:
        """Runs ``chore`` now, unless a command or a dialog is in the way. It never fails."""
        if not self.is_behind:
            with suppress(DialogOpen):
                with suppress(Closed, Unresponsive, FrameGone, WebDriverException):
                    chore()
                return
        self.chores.append(chore)

    def _do_chores(self) -> None:
        waiting, self.chores = self.chores, []
        for chore in waiting:
            self.when_free(chore)

    def command(self, name: str, seconds: float, **params: Any) -> Any:
        """One command of our own, which does not count as a move."""
        with self.bounded(seconds), replaced(self, "_ours", True):
            return type(self.driver).execute(self.driver, name, params)["value"]

    def dialog_text(self, seconds: float) -> str | None:
        try:
            return str(self.command("w3cGetAlertText", seconds) or "")
        except NoAlertPresentException:
            return None

    @contextmanager
    def bounded(self, seconds: float) -> Iterator[None]:
        """Limits each request, and names a dead peer."""
        try:
            with private.limited(self.driver, seconds):
                yield
        except ReadTimeoutError:
            raise Unresponsive from None
        except (HTTPError, ConnectionError):
            raise Killed("the driver does not answer: it has been closed or killed") from None
        except NoSuchWindowException:
            raise Closed("the window has been closed") from None
        except WebDriverException as error:
            if "crashed" in str(error.msg):
                raise Closed("the page has crashed") from None
            if isinstance(error, InvalidSessionIdException) or any(sign in str(error.msg) for sign in _DEAD):
                raise Killed("the browser has been closed or killed") from None
            raise

    def implicit_wait_at_most(self, seconds: float) -> AbstractContextManager[None]:
        return self.timeout_at_most("implicit", seconds)

    @contextmanager
    def timeout_at_most(self, name: str, seconds: float) -> Iterator[None]:
        """Lowers one of the driver's own timeouts for the block."""
        self._timeouts = self._timeouts or self.command("getTimeouts", timing.COMMAND)
        own = self._timeouts.get(name) or 0
        if own <= seconds * 1000:
            yield
            return
        self.command("setTimeouts", timing.COMMAND, **{name: int(seconds * 1000)})
        try:
            yield
        finally:
            self.when_free(lambda: self.command("setTimeouts", timing.COMMAND, **{name: own}))
