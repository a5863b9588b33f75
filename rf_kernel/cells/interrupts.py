"""Stops the running cell and nothing else. Jupyter's usual signal to the process group would kill the browser."""

import signal
import threading
from collections.abc import Callable
from types import FrameType

from rf_kernel import private

_RETRY_SECONDS = 0.05


class Interrupts:
    def __init__(self) -> None:
        # Whether the running cell has been asked to stop.
        self.requested = False
        self.in_teardown: Callable[[], bool] = lambda: False
        self._busy = False
        self._stopping = False
        self._delivered = threading.Event()
        self._delivered.set()

    def install(self) -> None:
        signal.signal(signal.SIGINT, self._on_signal)

    def begin(self) -> None:
        self.requested, self._busy = False, True

    def end(self) -> None:
        self._busy = False
        self._delivered.set()

    def request(self) -> None:
        """May be called from any thread."""
        if self._busy and self._delivered.is_set():
            self._stopping = False
            self._delivered.clear()
            threading.Thread(target=self._signal_until_delivered, name="Interrupt", daemon=True).start()

    def _signal_until_delivered(self) -> None:
        # One signal may land between two keywords, or just before a long one begins.
        while self._busy:
            if hasattr(signal, "pthread_kill"):
                signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
            else:
                # On Windows the handler runs in the main thread whichever thread raises the signal.
                signal.raise_signal(signal.SIGINT)
            if self._delivered.wait(_RETRY_SECONDS):
                return
        self._delivered.set()

    def _on_signal(self, _: int, frame: FrameType | None) -> None:
        if not self._busy or self._delivered.is_set():
            return
        if self._stopping and self.in_teardown():
            # This request has stopped the body. It takes another to stop the clean-up.
            self._delivered.set()
            return
        self.requested = True
        private.stop_before_next_keyword()
        self._stopping = not self.in_teardown()
        if error := private.interruption(frame):
            self._delivered.set()
            raise error
