"""The calls with which a suite that has no IntentLibrary opens the browser that ``navigate`` would."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

from IntentLibrary.backends import launching
from IntentLibrary.settings import Settings
from IntentLibrary.targets import as_cell

Cells = tuple[str, ...]


def browser_opening(settings: Settings) -> list[Cells]:
    name = launching.browser_name(settings)
    path = launching.chosen_path()
    if name in ("chrome", "edge") or (name == "chromium" and not _has_playwright_chromium()):
        path = path or launching.installed_path(name)
    engine = name if name in ("firefox", "webkit") else "chromium"
    program = [f"executablePath={as_cell(Path(path).as_posix())}"] if path else []
    return [("New Browser", engine, f"headless={launching.is_headless(settings)}", *program), ("New Page",)]


def selenium_opening(settings: Settings) -> list[Cells]:
    name = launching.browser_name(settings)
    path = launching.chosen_path() or launching.installed_path(name)
    kind = name if name in ("firefox", "edge") else "edge" if "edge" in (path or "").lower() else "chrome"
    arguments = ["--headless"] * launching.is_headless(settings)
    if kind != "firefox":
        arguments += ["--window-size=1280,860", *["--no-sandbox"] * launching.is_root()]
    options = [f'add_argument("{argument}")' for argument in arguments]
    options += [f'binary_location="{Path(path).as_posix()}"'] if path else []
    driver = shutil.which(launching.DRIVERS[kind][1])
    cells = [f"options={';'.join(options)}"] * bool(options)
    cells += [f'service=executable_path="{Path(driver).as_posix()}"'] if driver else []
    return [("Open Browser", "about:blank", kind, *map(as_cell, cells))]


def _has_playwright_chromium() -> bool:
    package, folder = find_spec("Browser"), os.environ.get("PLAYWRIGHT_BROWSERS_PATH", "0")
    if folder in ("", "0") and package and package.origin:
        folder = str(Path(package.origin).parent / "wrapper/node_modules/playwright-core/.local-browsers")
    return any(Path(folder).glob("chromium*"))
