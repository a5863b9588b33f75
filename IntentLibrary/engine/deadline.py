"""The time that a step has left."""

from time import monotonic


class Deadline:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._end = monotonic() + seconds

    @property
    def left(self) -> float:
        return max(0.0, self._end - monotonic())

    @property
    def spent(self) -> float:
        return self.seconds - self.left

    @property
    def is_young(self) -> bool:
        """Whether more than half of the time is left."""
        return self.left > self.seconds / 2

    @property
    def passed(self) -> bool:
        return monotonic() >= self._end

    def __str__(self) -> str:
        return f"{self.seconds:g} s" if self.seconds >= 1 else f"{self.seconds * 1000:g} ms"
