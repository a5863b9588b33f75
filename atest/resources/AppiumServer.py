"""A real Appium server on a free loopback port, with the Chromium driver and the simulated device."""

import atexit
import json
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from time import monotonic, sleep
from typing import Any

import psutil
from robot.api.deco import keyword, library
from robot.libraries.BuiltIn import BuiltIn

ATEST = Path(__file__).resolve().parent.parent
PACKAGES = ATEST / "node_modules"
DRIVERS = {"chromium": PACKAGES / "appium-chromium-driver", "simulated": ATEST / "native" / "device"}
START_SECONDS = 90
BROWSER_FLAGS = [
    "--headless",
    "--window-size=1280,800",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def free_port() -> int:
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def _program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise RuntimeError(f"The Appium tests need {names[0]} on PATH.")


def browser_capabilities() -> dict[str, Any]:
    """For one session of the Chromium driver."""
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    binary = os.environ.get("INTENT_BROWSER_PATH") or _program("chromium", "chromium-browser", "google-chrome")
    return {
        "platformName": "windows" if psutil.WINDOWS else "mac" if psutil.MACOS else "linux",
        "browserName": "chrome",
        "appium:automationName": "Chromium",
        "appium:executable": _program("chromedriver"),
        "appium:autodownloadEnabled": False,
        "appium:chromedriverPort": free_port(),
        "appium:newCommandTimeout": 0,
        "goog:chromeOptions": {"binary": binary, "args": BROWSER_FLAGS + ["--no-sandbox"] * as_root},
    }


class Server:
    """One server process. It has a home of its own, so that parallel runs share no file."""

    def __init__(self, driver: str) -> None:
        if not (PACKAGES / "appium").is_dir():
            raise RuntimeError("Appium is not installed. Run: npm install --prefix atest")
        self._home = Path(tempfile.mkdtemp(prefix="appium-"))
        self._port = free_port()
        self.url = f"http://127.0.0.1:{self._port}"
        self._register(DRIVERS[driver])
        command = [_program("node"), PACKAGES / "appium" / "index.js", "--address", "127.0.0.1"]
        command += ["--port", str(self._port), "--log-level", "error"]
        path = os.pathsep.join([str(self._harmless_pkill()), os.environ["PATH"]])
        environment = os.environ | {"APPIUM_HOME": str(self._home), "PATH": path}
        with (self._home / "server.log").open("wb") as log:
            self._process = psutil.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        atexit.register(self.stop)
        self._wait_until_listening()

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        """Kills the server, and the drivers and browsers under it."""
        atexit.unregister(self.stop)
        if self.running:
            for process in [self._process, *self._process.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self._process.wait()
        shutil.rmtree(self._home, ignore_errors=True)

    def _register(self, folder: Path) -> None:
        """Writes the record that ``appium driver install`` would, for a driver that is already on disk."""
        package = json.loads((folder / "package.json").read_text(encoding="utf-8"))
        record = package["appium"] | {
            "pkgName": package["name"],
            "version": package["version"],
            "appiumVersion": package["peerDependencies"]["appium"],
            "installType": "local",
            "installSpec": str(folder),
            "installPath": str(folder),
        }
        manifest = self._home / "node_modules" / ".cache" / "appium" / "extensions.yaml"
        manifest.parent.mkdir(parents=True)
        drivers = {record.pop("driverName"): record}
        manifest.write_text(json.dumps({"drivers": drivers, "plugins": {}, "schemaRev": 4}), encoding="utf-8")

    def _harmless_pkill(self) -> Path:
        """The Chromium driver runs ``pkill`` by pattern at each start, which could end another run's chromedriver."""
        script = self._home / "bin" / "pkill"
        script.parent.mkdir()
        script.write_text("#!/bin/sh\n", encoding="utf-8")
        script.chmod(0o755)
        return script.parent

    def _wait_until_listening(self) -> None:
        end = monotonic() + START_SECONDS
        while self.running and monotonic() < end:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self._port), timeout=1):
                return
            sleep(0.05)
        log = (self._home / "server.log").read_text(encoding="utf-8", errors="replace")
        self.stop()
        raise RuntimeError(f"The Appium server did not start:\n{log}")


@library(scope="GLOBAL")
class AppiumServer:
    """Starts one server a driver, on first use. They end with the run."""

    def __init__(self) -> None:
        self._servers: dict[str, Server] = {}

    @keyword
    def start_appium_server(self, driver: str = "chromium") -> str:
        """Returns the URL of the server for ``chromium`` or ``simulated``, starting it unless it runs."""
        if driver not in self._servers or not self._servers[driver].running:
            self._servers[driver] = Server(driver)
        return self._servers[driver].url

    @keyword
    def kill_appium_server(self, driver: str = "chromium") -> None:
        """Ends the server without warning, with its browsers."""
        self._servers.pop(driver).stop()

    @keyword
    def get_appium_browser_capabilities(self) -> dict[str, Any]:
        """Capabilities for one session of the Chromium driver."""
        return browser_capabilities()

    @keyword
    def open_appium_browser(self, alias: str | None = None, library: str = "AppiumLibrary") -> int:
        """Opens a headless Chromium as the current application of AppiumLibrary, and returns its index."""
        appium = BuiltIn().get_library_instance(library)
        return appium.open_application(self.start_appium_server(), alias, **browser_capabilities())
