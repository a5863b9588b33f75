"""The processes that a kernel has started."""

from contextlib import suppress

import psutil


class Children:
    """Noted before the libraries close, since a browser whose driver has ended is nobody's descendant."""

    def __init__(self) -> None:
        self._noted = psutil.Process().children(recursive=True)

    def end(self) -> None:
        alive = list({*self._noted, *psutil.Process().children(recursive=True)})
        for end in (psutil.Process.terminate, psutil.Process.kill):
            for process in alive:
                with suppress(psutil.Error):
                    end(process)
            alive = psutil.wait_procs(alive, timeout=0.3)[1]
