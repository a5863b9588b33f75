"""The one loop that owns every retry."""

from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import NotYet, TimedOut

T = TypeVar("T")
_POLL_SECONDS = 0.008
_LONGEST_PAUSE = 0.1


def until(deadline: Deadline, attempt: Callable[[], T], pause: Callable[[float], None], trail: list[str]) -> T:
    """Calls ``attempt`` until it returns. Each new reason to wait is added to ``trail``."""
    while True:
        started = monotonic()
        try:
            return attempt()
        except NotYet as reason:
            if trail[-1:] != [reason.cause]:
                trail.append(reason.cause)
            if deadline.passed:
                final = reason.explain() if reason.explain else reason
                raise TimedOut(final.kind, final.cause, final.hints) from None
            if not reason.at_once:
                # A costly look is followed by a longer pause, so that waiting leaves the page time to work.
                pause(min(max(_POLL_SECONDS, monotonic() - started), _LONGEST_PAUSE, deadline.left))
