"""The time that a step has left."""

from time import monotonic

from IntentLibrary import private
from IntentLibrary.engine import timing


class Deadline:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._start = monotonic()

    @property
    def spent(self) -> float:
        return monotonic() - self._start

    @property
    def left(self) -> float:
        return max(0.0, self.seconds - self.spent)

    @property
    def passed(self) -> bool:
        return self.spent >= self.seconds

    @property
    def for_input(self) -> float:
        """How long input or a load that starts now may take. It never outlasts Robot's test and keyword timeouts."""
        return max(0.0, min(max(self.left, timing.LEAST_INPUT), private.timeout_left()))

    @property
    def for_reply(self) -> float:
        """How long a request that starts now may take."""
        return max(self.left, timing.LEAST_REPLY)

    def __str__(self) -> str:
        return f"{self.seconds:g} s" if self.seconds >= 1 else f"{self.seconds * 1000:g} ms"
