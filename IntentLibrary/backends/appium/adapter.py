"""AppiumLibrary: native screens, web views and mobile browsers."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from selenium.webdriver.remote.webdriver import WebDriver

from IntentLibrary.backends.appium import private
from IntentLibrary.backends.appium.keywords import TABLE
from IntentLibrary.backends.appium.launch import OPENING_HINT
from IntentLibrary.backends.webdriver import WebDriverBackend
from IntentLibrary.engine import timing
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.keyword_calls import Call
from IntentLibrary.engine.screen import Report, Screen
from IntentLibrary.errors import ErrorKind, Refusal, StepError
from IntentLibrary.mobile.devices.android import AndroidDevice
from IntentLibrary.mobile.devices.base import Device, naming_faults
from IntentLibrary.mobile.devices.ios import IosDevice
from IntentLibrary.mobile.mobile_screen import MobileScreen
from IntentLibrary.settings import Settings
from IntentLibrary.transports.page import Page
from IntentLibrary.web.web_screen import WebScreen

_DEVICES: dict[str, type[AndroidDevice | IosDevice]] = {"android": AndroidDevice, "ios": IosDevice}
_NATIVE = "NATIVE_APP"
_WEB = ("WEBVIEW", "CHROMIUM")


class Adapter(WebDriverBackend):
    name = "AppiumLibrary"
    extra = "appium"
    keywords = TABLE

    def __init__(self, library: Any, alias: str, settings: Settings) -> None:
        super().__init__(library, alias, settings)
        self._devices: dict[WebDriver, Device] = {}
        self._contexts: dict[WebDriver, str] = {}

    def active_driver(self) -> WebDriver | None:
        return private.current_driver(self.library)

    def is_open(self) -> bool:
        return self.active_driver() is not None

    def open(self) -> None:
        message = f"{self.alias} has no application open, and only the suite knows which server and device to use."
        raise StepError(ErrorKind.CLOSED, message, [OPENING_HINT])

    def has_touch(self) -> bool:
        return self._platform in _DEVICES

    def screen(self, report: Report, deadline: Deadline) -> Screen:
        view = self.view(deadline)
        if isinstance(view, Page):
            return WebScreen(self, view, report, deadline)
        return MobileScreen(self, view, report, deadline)

    def view(self, deadline: Deadline) -> Page | Device:
        if not self.is_open():
            raise Refusal(ErrorKind.CLOSED, f"{self.alias} has no application open", [OPENING_HINT])
        link = self.link
        if self._platform not in _DEVICES:
            if not link.driver.capabilities.get("browserName"):
                cause = f"native screens are supported on Android and iOS, and this app runs on {self._platform}"
                raise Refusal(ErrorKind.UNSUPPORTED, cause)
            # The desktop drivers have a browser and no contexts.
            return self.web_page(deadline)
        if link.driver not in self._devices:
            self._devices[link.driver] = _DEVICES[self._platform](link)
        device = self._devices[link.driver]
        if link.moved or link.driver not in self._contexts:
            with device.bounded(deadline):
                self._contexts[link.driver] = link.driver.current_context or _NATIVE
        context = self._contexts[link.driver]
        if context.startswith(_WEB):
            return self.web_page(deadline)
        if context != _NATIVE:
            hints = [f"Switch To Context    {_NATIVE}"]
            raise Refusal(ErrorKind.UNSUPPORTED, f"the context {context} is neither native nor a web view", hints)
        link.moved = False
        return device

    def run(self, call: Call) -> object:
        keyword = getattr(self.library, call.keyword.lower().replace(" ", "_"))
        with private.without_run_on_failure(self.library):
            return keyword(*call.args)

    def navigate(self, url: str, deadline: Deadline) -> str:
        with naming_faults():
            return super().navigate(url, deadline)

    @contextmanager
    def timeout(self, seconds: float) -> Iterator[None]:
        # A native context cannot report its implicit wait, and AppiumLibrary sets none.
        with private.with_timeout(self.library, seconds):
            yield

    def run_on_failure(self) -> None:
        if self.is_open():
            with suppress(Refusal), self.link.bounded(timing.COMMAND):
                private.run_on_failure(self.library)

    def open_session(self) -> object:
        if not self.is_open():
            self.open()
        return self.active_driver()

    def enter_session(self, handle: object) -> None:
        if not private.switch_to(self.library, handle):
            raise StepError(ErrorKind.CLOSED, "The session's application has been closed.", [OPENING_HINT])

    def close_session(self, handle: object) -> None:
        """The suite opened the application, so it stays open."""

    def close(self) -> None:
        super().close()
        self._devices.clear()
        self._contexts.clear()

    @property
    def _platform(self) -> str:
        return str(self.link.driver.capabilities.get("platformName", "")).lower()
