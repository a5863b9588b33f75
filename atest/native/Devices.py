"""Runs each test of the native spec on every platform: both simulated ones, or the real device that is named."""

import json
from pathlib import Path
from typing import Any

from robot import result, running
from robot.api.deco import keyword, library
from robot.libraries.BuiltIn import BuiltIn


def _real_capabilities() -> dict[str, Any] | None:
    path = BuiltIn().get_variable_value("${CAPABILITIES_FILE}")
    return json.loads(Path(path).read_text(encoding="utf-8")) if path else None


def _platforms() -> list[str]:
    real = _real_capabilities()
    return [real["platformName"]] if real else ["Android", "iOS"]


@library(scope="GLOBAL", listener="SELF")
class Devices:
    def __init__(self) -> None:
        self._platform = ""
        # By platform: the server's URL, and the application's index in AppiumLibrary.
        self._open: dict[str, tuple[str, int]] = {}

    def start_suite(self, data: running.TestSuite, _: result.TestSuite) -> None:
        """The tags ``only:android``, ``only:ios`` and ``simulator`` limit where a test runs. ``web-too`` adds a run."""
        # An exported recording imports this library too.
        if not data.source or data.source.parent != Path(__file__).parent:
            return
        real = _real_capabilities()
        data.tests = [
            test.copy(name=f"{test.name} ({platform})", tags=[*test.tags, f"platform:{platform}"])
            for test in data.tests
            for platform in _platforms() + ["Web"] * ("web-too" in test.tags)
            if ("only:*" not in test.tags or f"only:{platform}" in test.tags)
            and not (real and "simulator" in test.tags)
        ]

    def start_test(self, data: running.TestCase, _: result.TestCase) -> None:
        self._platform = next((name for name in _platforms() if f"platform:{name}" in data.tags), "")

    @keyword
    def use_device(self) -> None:
        """Makes the test's device AppiumLibrary's current one."""
        appium = BuiltIn().get_library_instance("AppiumLibrary")
        url = self.get_device_server()
        if self._open.get(self._platform, ("", 0))[0] != url:
            self._open[self._platform] = url, appium.open_application(url, **self.get_device_capabilities())
        appium.switch_application(self._open[self._platform][1])

    @keyword
    def close_devices(self) -> None:
        """Closes the applications whose server still runs."""
        appium = BuiltIn().get_library_instance("AppiumLibrary")
        while self._open:
            url, index = self._open.popitem()[1]
            if url == self.get_device_server():
                appium.switch_application(index)
                appium.close_application()

    @keyword
    def get_device_server(self) -> str:
        if _real_capabilities():
            return BuiltIn().get_variable_value("${APPIUM_URL}")
        return BuiltIn().get_library_instance("AppiumServer").start_appium_server("simulated")

    @keyword
    def get_device_capabilities(self) -> dict[str, Any]:
        return _real_capabilities() or {
            "platformName": self._platform,
            "appium:automationName": "Simulated",
            "appium:newCommandTimeout": 0,
            "appium:webview": BuiltIn().get_library_instance("AppiumServer").get_appium_browser_capabilities(),
        }
