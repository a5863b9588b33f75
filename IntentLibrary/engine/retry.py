"""The one loop that owns every retry and every wait."""

from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from IntentLibrary.engine import timing
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import NotYet, TimedOut

T = TypeVar("T")


def until(deadline: Deadline, attempt: Callable[[], T], pause: Callable[[float], None], trail: list[str]) -> T:
    """Calls ``attempt`` until it returns. Each new reason to wait is added to ``trail``."""
    poll = timing.SHORT_POLL
    while True:
        started, is_last = monotonic(), deadline.passed
        try:
            return attempt()
        except NotYet as reason:
            if trail[-1:] != [reason.cause]:
                trail.append(reason.cause)
            # The last attempt starts at the deadline, and goes ahead on a page that is still busy.
            if is_last:
                final = reason.explain() if reason.explain else reason
                raise TimedOut(final.kind, final.cause, final.hints) from None
            if not reason.at_once:
                # A costly look is followed by a longer pause, so that waiting leaves the page time to work.
                pause(min(max(poll, monotonic() - started), timing.LONGEST_PAUSE, deadline.left))
                poll = min(poll * 2, timing.POLL)
