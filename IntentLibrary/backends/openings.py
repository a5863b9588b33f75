"""The calls with which a suite that has no IntentLibrary opens the browser that ``navigate`` would.

They name nothing of this machine. What it needs beyond the backend's defaults is an expression that the replay works
out, and that comes to the default on a machine that has no such need.
"""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

from IntentLibrary.backends import launching
from IntentLibrary.settings import Settings

Cells = tuple[str, ...]
_CHANNELS = {"chrome": "chrome", "edge": "msedge"}


def browser_opening(settings: Settings) -> list[Cells]:
    name = launching.browser_name(settings)
    engine = name if name in ("firefox", "webkit") else "chromium"
    return [("New Browser", engine, f"headless={launching.is_headless(settings)}", *_program(name)), ("New Page",)]


def _program(name: str) -> Cells:
    if launching.chosen_path():
        return ('executablePath=${{ os.getenv("INTENT_BROWSER_PATH") }}',)
    if name in _CHANNELS:
        return (f"channel={_CHANNELS[name]}",)
    path = launching.installed_path(name) if name == "chromium" and not _has_playwright_chromium() else None
    if path is None:
        return ()
    command = Path(path).stem
    if shutil.which(command):
        return (f'executablePath=${{{{ shutil.which("{command}") }}}}',)
    return tuple(f"channel={channel}" for each, channel in _CHANNELS.items() if launching.installed_path(each) == path)


def selenium_opening(settings: Settings) -> list[Cells]:
    name = launching.browser_name(settings)
    path = launching.chosen_path() or launching.installed_path(name)
    kind = name if name in launching.DRIVERS else "edge" if "edge" in (path or "").lower() else "chrome"
    title, driver = launching.DRIVERS[kind]
    is_headless = launching.is_headless(settings)
    cells = ["about:blank", f"headless{kind}" if is_headless and kind != "edge" else kind]
    if options := _options(kind, is_headless):
        cells.append(f"options={options}")
    if shutil.which(driver):
        # Selenium Manager would go online first.
        cells.append(f'service=${{{{ selenium.webdriver.{title}Service(shutil.which("{driver}")) }}}}')
    return [("Open Browser", *cells), ("Set Window Size", "1280", "860")]


def _options(kind: str, is_headless: bool) -> str:
    # SeleniumLibrary has no name for a headless Edge.
    options = ['add_argument("--headless")'] * (is_headless and kind == "edge")
    options += ['binary_location=r"%{INTENT_BROWSER_PATH=}"'] * bool(launching.chosen_path())
    text = ";".join(options)
    if kind != "firefox" and launching.is_root():
        # Chromium does not start as root with its sandbox on. Nobody else should lose it.
        argument = ";" * bool(text) + 'add_argument("--no-sandbox")'
        text += f"""${{{{ '{argument}' if hasattr(os, "geteuid") and os.geteuid() == 0 else "" }}}}"""
    return text


def _has_playwright_chromium() -> bool:
    package, folder = find_spec("Browser"), os.environ.get("PLAYWRIGHT_BROWSERS_PATH", "0")
    if folder in ("", "0") and package and package.origin:
        folder = str(Path(package.origin).parent / "wrapper/node_modules/playwright-core/.local-browsers")
    return any(Path(folder).glob("chromium*"))
