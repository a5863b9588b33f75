"""Finding a browser on this machine, and how to start it."""

import os
import shutil
import sys
from ipaddress import ip_address
from pathlib import Path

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
# The start of Selenium's class names, and the driver's program.
DRIVERS = {
    "firefox": ("Firefox", "geckodriver"),
    "edge": ("Edge", "msedgedriver"),
    "chrome": ("Chrome", "chromedriver"),
}
BROWSERS = (*_COMMANDS, "webkit")
CHROMIUM_ARGUMENTS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
)
FIREFOX_PREFERENCES = {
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


def browser_name(settings: Settings) -> str:
    name = settings.browser.lower().removeprefix("ms")
    if name not in BROWSERS:
        raise UsageError(f"browser= is one of {', '.join(BROWSERS)}, not '{name}'.{did_you_mean(name, BROWSERS)}")
    return name


def chosen_path() -> str | None:
    path = os.environ.get("INTENT_BROWSER_PATH")
    if path and not shutil.which(path):
        raise UsageError(f"INTENT_BROWSER_PATH is '{path}', and there is no such program.")
    return shutil.which(path) if path else None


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


def is_headless(settings: Settings) -> bool:
    if settings.headless is not None:
        return settings.headless
    has_display = sys.platform in ("win32", "darwin") or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return bool(os.environ.get("CI")) or not has_display


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def is_loopback(host: str | None) -> bool:
    try:
        return host in (None, "localhost") or ip_address(host or "").is_loopback
    except ValueError:
        return False


def could_not_open(name: str, error: Exception, *hints: str) -> StepError:
    cause = str(error).strip().partition("\n")[0]
    hint = "INTENT_BROWSER_PATH, set to the browser's program"
    return StepError(ErrorKind.NO_BACKEND, f"Could not open {name}: {cause}", [*hints, hint])
