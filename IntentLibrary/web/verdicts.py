"""An armed guard, and what it says of the input that was sent."""

from contextlib import suppress
from dataclasses import dataclass

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.transports.page import Closed, DialogOpen, FrameGone, Killed, Page, Unresponsive
from IntentLibrary.web.finder import Json, Spot

# How long a pressed element that has vanished gets to come back, and a tap to become a click.
_RETURN_SECONDS = 0.1
_TAP_SECONDS = 0.4
INTERRUPTIONS = (FrameGone, DialogOpen, Closed, Unresponsive)


@dataclass
class Armed:
    guard: int
    spot: Spot
    reply: Json
    # In the top viewport.
    point: tuple[int, int] = (0, 0)
    # Whether the guard is known to have ended.
    ended: bool = False
    # The latest that came with an answer of the guard.
    verdict: Json | None = None


def verdict_of(page: Page, armed: Armed) -> Json:
    verdict = page.reported(armed.guard) or armed.verdict or {"state": "armed"}
    grace = Deadline(_TAP_SECONDS if "touch" in page.capabilities else _RETURN_SECONDS)
    while verdict["state"] != "done":
        verdict = page.call(
            armed.spot.frame, "verdict", guard=armed.guard, last=grace.passed, final=page.deadline.passed
        )
        if verdict["state"] == "replaced":
            raise FrameGone
        if not verdict.get("pending"):
            break
        page.pause(0.005)
    armed.ended = verdict["state"] != "begun"
    return verdict


def presumed(page: Page, armed: Armed, interruption: Refusal) -> Json:
    """The verdict when the page cannot be asked. Input that missed was swallowed, so it cannot be the cause."""
    if "cdp" not in page.capabilities:
        if isinstance(interruption, Unresponsive | Killed):
            raise interruption
        return {"state": "done", "typed": True, "interrupted": interruption}
    verdict = page.reported(armed.guard) or {"state": "armed"}
    if verdict["state"] in ("begun", "done") and not isinstance(interruption, Killed):
        return {**verdict, "interrupted": interruption}
    if isinstance(interruption, FrameGone):
        with suppress(FrameGone):
            if page.call(armed.spot.frame, "strays"):
                raise Refusal(
                    ErrorKind.NAVIGATION, "the page navigated during the step, and the new page got the input"
                )
    raise interruption
