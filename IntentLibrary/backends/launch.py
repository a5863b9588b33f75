"""The shape of a backend's launch plan, and finding a browser on this machine."""

import os
import shutil
import sys
from abc import ABC, abstractmethod
from pathlib import Path

from IntentLibrary.backends.table import Cells
from IntentLibrary.errors import ErrorKind, StepError, UsageError, did_you_mean
from IntentLibrary.settings import Settings

_COMMANDS = {
    "chrome": ["google-chrome", "google-chrome-stable", "chrome"],
    "chromium": ["chromium", "chromium-browser"],
    "edge": ["microsoft-edge", "microsoft-edge-stable", "msedge"],
    "firefox": ["firefox", "firefox-esr"],
}
_WINDOWS = {
    "chrome": "Google/Chrome/Application/chrome.exe",
    "chromium": "Chromium/Application/chrome.exe",
    "edge": "Microsoft/Edge/Application/msedge.exe",
    "firefox": "Mozilla Firefox/firefox.exe",
}
_MAC = {"chrome": "Google Chrome", "chromium": "Chromium", "edge": "Microsoft Edge", "firefox": "Firefox"}
BROWSERS = (*_COMMANDS, "webkit")


class LaunchPlan(ABC):
    """The browser that ``navigate`` opens when none is open. A backend's ``Plan`` starts it, and writes it out."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @abstractmethod
    def exported(self) -> list[Cells]:
        """The calls with which a suite that has no IntentLibrary opens a blank page in the same browser.

        They name nothing of this machine. What it needs beyond the backend's defaults is an expression that the
        replay works out, and that comes to the default on a machine that has no such need.
        """

    @property
    def browser(self) -> str:
        name = self._settings.browser.lower().removeprefix("ms")
        if name not in BROWSERS:
            raise UsageError(f"browser= is one of {', '.join(BROWSERS)}, not '{name}'.{did_you_mean(name, BROWSERS)}")
        return name

    @property
    def chosen_path(self) -> str | None:
        path = os.environ.get("INTENT_BROWSER_PATH")
        if path and not shutil.which(path):
            raise UsageError(f"INTENT_BROWSER_PATH is '{path}', and there is no such program.")
        return shutil.which(path) if path else None

    @property
    def headless(self) -> bool:
        if self._settings.headless is not None:
            return self._settings.headless
        has_display = sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
        return bool(os.environ.get("CI")) or not has_display

    def failure(self, error: Exception, hint: str) -> StepError:
        cause = str(error).strip().partition("\n")[0]
        hints = [hint, "INTENT_BROWSER_PATH, set to the browser's program"]
        return StepError(ErrorKind.NO_BACKEND, f"Could not open {self.browser}: {cause}", hints)


def installed_path(name: str) -> str | None:
    """The browser's program. For chromium, that of Chrome or Edge does as well."""
    for product in ("chrome", "chromium", "edge") if name == "chromium" else (name,) if name in _COMMANDS else ():
        roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
        places = [Path(root, _WINDOWS[product]) for root in roots]
        program = "firefox" if product == "firefox" else _MAC[product]
        places.append(Path(f"/Applications/{_MAC[product]}.app/Contents/MacOS/{program}"))
        for candidate in (*_COMMANDS[product], *places):
            if path := shutil.which(str(candidate)):
                return path
    return None


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0
