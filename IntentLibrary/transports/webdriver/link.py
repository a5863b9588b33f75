"""Our side of a WebDriver session: deadlines, faults, and knowing when the suite has moved it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

from selenium.common.exceptions import (
    InvalidSessionIdException,
    NoAlertPresentException,
    NoSuchWindowException,
    WebDriverException,
)
from urllib3 import Retry
from urllib3.exceptions import HTTPError, ReadTimeoutError

from IntentLibrary.patching import replaced
from IntentLibrary.transports.page import Closed, Killed, Unresponsive

_MOVES = {"switchToWindow", "switchToFrame", "switchToParentFrame", "switchToContext", "close", "quit"}
_ANSWERS = {"w3cAcceptAlert", "w3cDismissAlert"}
_DEAD = ("not reachable", "disconnected", "session deleted", "Failed to decode response", "without establishing")


class Link:
    """Asking the driver for its window and frame would cost more than a whole step, so its commands are watched."""

    def __init__(self, driver: Any) -> None:
        self.driver = driver
        self.moved = True
        # What must run once the dialog that is open now has been answered.
        self.after_dialog: list[Callable[[], None]] = []
        self._timeouts: dict[str, int] = {}
        self._ours = False
        # Below the driver's own execute, which Set Selenium Speed replaces.
        self._execute = driver.command_executor.execute
        driver.command_executor.execute = self._watched

    def _watched(self, command: str, params: dict[str, Any]) -> Any:
        if self._ours:
            return self._execute(command, params)
        self.moved |= command in _MOVES
        if command == "setTimeouts":
            self._timeouts = {}
        response = self._execute(command, params)
        if command in _ANSWERS:
            waiting, self.after_dialog = self.after_dialog, []
            for chore in waiting:
                chore()
        return response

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
        """Limits each request, names a dead peer, and keeps typed text out of Selenium's debug log."""
        muted = logging.root.manager.disable
        logging.disable(logging.WARNING)
        try:
            # urllib3 would repeat a GET that timed out.
            with (
                replaced(self.driver.command_executor.client_config, "timeout", seconds),
                replaced(Retry.DEFAULT, "read", False),
            ):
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
        finally:
            logging.disable(muted)

    def implicit_wait_at_most(self, seconds: float) -> AbstractContextManager[None]:
        return self.timeout_at_most("implicit", seconds)

    @contextmanager
    def timeout_at_most(self, name: str, seconds: float) -> Iterator[None]:
        """Lowers one of the driver's own timeouts for the block."""
        self._timeouts = self._timeouts or self.command("getTimeouts", 5)
        own = self._timeouts.get(name) or 0
        if own <= seconds * 1000:
            yield
            return
        self.command("setTimeouts", 5, **{name: int(seconds * 1000)})
        try:
            yield
        finally:
            with suppress(Closed, Unresponsive):
                self.command("setTimeouts", 5, **{name: own})
