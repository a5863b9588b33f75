"""Ending a process's descendants, such as drivers and browsers."""

from contextlib import suppress

import psutil


class Descendants:
    """Noted before anything closes, since a browser whose driver has ended is nobody's descendant."""

    def __init__(self, pid: int | None = None) -> None:
        """Those of this process, by default."""
        self._pid = pid
        self._noted = self._find()

    def end(self) -> None:
        alive = list({*self._noted, *self._find()})
        for end in (psutil.Process.terminate, psutil.Process.kill):
            for process in alive:
                with suppress(psutil.Error):
                    end(process)
            alive = psutil.wait_procs(alive, timeout=0.3)[1]

    def _find(self) -> list[psutil.Process]:
        try:
            return psutil.Process(self._pid).children(recursive=True)
        except psutil.Error:
            return []
