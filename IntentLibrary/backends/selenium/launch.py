"""How SeleniumLibrary starts a browser."""

import shutil
from collections.abc import Callable
from functools import cached_property

from IntentLibrary.backends import launch
from IntentLibrary.backends.table import Cells
from IntentLibrary.errors import ErrorKind, StepError

# The start of Selenium's class names, and the driver's program.
_DRIVERS = {
    "firefox": ("Firefox", "geckodriver"),
    "edge": ("Edge", "msedgedriver"),
    "chrome": ("Chrome", "chromedriver"),
}
_WIDTH, _HEIGHT = 1280, 860
CHROMIUM_ARGUMENTS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
)
_FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class Plan(launch.LaunchPlan):
    @cached_property
    def program(self) -> str | None:
        return self.chosen_path or launch.installed_path(self.browser)

    @property
    def kind(self) -> str:
        """SeleniumLibrary's name for the browser."""
        if self.browser in _DRIVERS:
            return self.browser
        return "edge" if "edge" in (self.program or "").lower() else "chrome"

    @property
    def needs_no_sandbox(self) -> bool:
        """Chromium does not start as root with its sandbox on."""
        return self.kind != "firefox" and launch.is_root()

    def start(self, run_keyword: Callable[..., object]) -> int:
        """Returns the id of the driver's process."""
        from selenium import webdriver
        from selenium.common.exceptions import WebDriverException

        if self.browser == "webkit":
            raise StepError(ErrorKind.UNSUPPORTED, "SeleniumLibrary has no WebKit.", ["Open Browser    browser=safari"])
        title, driver = _DRIVERS[self.kind]
        options = getattr(webdriver, f"{title}Options")()
        options.binary_location = self.program or ""
        options.arguments.extend(["--headless"] * self.headless + ["--no-sandbox"] * self.needs_no_sandbox)
        if self.kind == "firefox":
            options.preferences.update(_FIREFOX_PREFERENCES)
            options.arguments.extend([f"--width={_WIDTH}", f"--height={_HEIGHT}"])
        else:
            options.arguments.extend([*CHROMIUM_ARGUMENTS, f"--window-size={_WIDTH},{_HEIGHT}"])
        # Without a driver on PATH, Selenium Manager downloads one.
        service = getattr(webdriver, f"{title}Service")(executable_path=shutil.which(driver))
        try:
            run_keyword("Open Browser", browser=self.kind, options=options, service=service)
        except (WebDriverException, OSError) as error:
            raise self.failure(error, f"{driver} on PATH") from None
        return int(service.process.pid)

    def exported(self) -> list[Cells]:
        title, driver = _DRIVERS[self.kind]
        cells = ["about:blank", f"headless{self.kind}" if self.headless and self.kind != "edge" else self.kind]
        if options := self._options():
            cells.append(f"options={options}")
        if shutil.which(driver):
            cells.append(f'service=${{{{ selenium.webdriver.{title}Service(shutil.which("{driver}")) }}}}')
        return [("Open Browser", *cells), ("Set Window Size", str(_WIDTH), str(_HEIGHT))]

    def _options(self) -> str:
        # SeleniumLibrary has no name for a headless Edge.
        options = ['add_argument("--headless")'] * (self.headless and self.kind == "edge")
        options += ['binary_location=r"%{INTENT_BROWSER_PATH=}"'] * bool(self.chosen_path)
        text = ";".join(options)
        if self.needs_no_sandbox:
            # Nobody but root should lose it.
            argument = ";" * bool(text) + 'add_argument("--no-sandbox")'
            text += f"""${{{{ '{argument}' if hasattr(os, "geteuid") and os.geteuid() == 0 else "" }}}}"""
        return text
