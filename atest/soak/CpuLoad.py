"""Keeps every core busy."""

import os
import subprocess
import sys

from robot.api.deco import keyword, library

# Ends by itself within the hour, even if the run that started it is killed.
_SPIN = "from time import monotonic\nend = monotonic() + 3600\nwhile monotonic() < end: pass"


@library
class CpuLoad:
    def __init__(self) -> None:
        self._spinners: list[subprocess.Popen[bytes]] = []

    @keyword
    def load_every_core(self) -> None:
        self._spinners += [subprocess.Popen([sys.executable, "-c", _SPIN]) for _ in range(os.cpu_count() or 1)]

    @keyword
    def stop_load(self) -> None:
        while self._spinners:
            spinner = self._spinners.pop()
            spinner.kill()
            spinner.wait()
