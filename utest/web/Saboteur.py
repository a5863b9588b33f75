"""Kills processes that this Robot run has started, and lists them all for the check that none is left."""

from contextlib import suppress
from pathlib import Path
from threading import Timer

import psutil

ROBOT_LIBRARY_SCOPE = "GLOBAL"


def _kind(process):
    with suppress(psutil.Error):
        line = " ".join(process.cmdline())
        if "chromedriver" in process.name() or "index.js" in line:
            return "driver"
        if "--type=renderer" in line:
            return "renderer"
        if "--remote-debugging" in line and "--type=" not in line:
            return "browser"
    return None


def list_processes(path: Path):
    with path.open("a") as listing:
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                print(process.pid, process.create_time(), file=listing)


def kill_soon(kind: str):
    """``driver`` is chromedriver, or Browser's Node process."""
    doomed = [process for process in psutil.Process().children(recursive=True) if _kind(process) == kind]
    assert doomed, f"This run has no {kind} process."

    def kill():
        for process in doomed:
            with suppress(psutil.Error):
                process.kill()

    Timer(0.2, kill).start()
