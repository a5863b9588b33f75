"""How Browser starts a browser."""

import os
import shutil
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from IntentLibrary.backends import launch
from IntentLibrary.backends.table import Cells

_CHANNELS = {"chrome": "chrome", "edge": "msedge"}


class Plan(launch.LaunchPlan):
    @property
    def engine(self) -> str:
        return self.browser if self.browser in ("firefox", "webkit") else "chromium"

    @property
    def fallback(self) -> str | None:
        """The program for when Playwright has no build of its own. It drives no Firefox or WebKit but those."""
        return launch.installed_path("chromium") if self.browser == "chromium" else None

    def start(self, run_keyword: Callable[..., object]) -> str:
        """Returns the browser's id."""
        from Browser import SupportedBrowsers

        path = self.chosen_path or (launch.installed_path(self.browser) if self.browser in _CHANNELS else None)
        arguments = ("New Browser", SupportedBrowsers[self.engine], self.headless)
        try:
            try:
                return str(run_keyword(*arguments, executablePath=path))
            except AssertionError as error:
                if path or not self.fallback or "Executable doesn't exist" not in str(error):
                    raise
                return str(run_keyword(*arguments, executablePath=self.fallback))
        except AssertionError as error:
            raise self.failure(error, f"rfbrowser install {self.engine}") from None

    def exported(self) -> list[Cells]:
        return [("New Browser", self.engine, f"headless={self.headless}", *self._program()), ("New Page",)]

    def _program(self) -> Cells:
        if self.chosen_path:
            return ('executablePath=${{ os.getenv("INTENT_BROWSER_PATH") }}',)
        if self.browser in _CHANNELS:
            return (f"channel={_CHANNELS[self.browser]}",)
        path = None if _has_playwright_chromium() else self.fallback
        if path is None:
            return ()
        if shutil.which(command := Path(path).stem):
            return (f'executablePath=${{{{ shutil.which("{command}") }}}}',)
        return tuple(f"channel={channel}" for each, channel in _CHANNELS.items() if launch.installed_path(each) == path)


def _has_playwright_chromium() -> bool:
    package, folder = find_spec("Browser"), os.environ.get("PLAYWRIGHT_BROWSERS_PATH", "0")
    if folder in ("", "0") and package and package.origin:
        folder = str(Path(package.origin).parent / "wrapper/node_modules/playwright-core/.local-browsers")
    return any(Path(folder).glob("chromium*"))
