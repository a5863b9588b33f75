"""From a point in an element's frame to one in the top viewport, and what is tried against a cover."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from IntentLibrary.engine import timing
from IntentLibrary.errors import NotYet, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Arming, Found, Obstacle, Point, StepOptions
from IntentLibrary.transports.inputs import Mouse
from IntentLibrary.transports.page import Frame
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.naming import label_of
from IntentLibrary.web.obstacles import refusal_for
from IntentLibrary.web.survey import FrameQuery, NoChoice

R = TypeVar("R")
# Looks again with these options.
Look = Callable[[StepOptions], Obstacle | None]


def lift(context: ActionContext, frame: Frame, point: Point, blocking: Arming | None = None) -> tuple[int, int]:
    """Takes the point up through the frames around it, scrolling each to it and blocking it."""
    options: StepOptions = {"force": context.step.options.force}
    if blocking:
        options["arming"] = blocking
    entry, local = frame, point
    while frame:
        lifted = _lift_once(context, frame, point, options)
        frame, point = frame[:-1], lifted["point"]
        if lifted["sameOrigin"] and len(entry) == len(frame) + 1:
            entry, local = frame, point
    return context.page.aim_at(entry, (local["x"], local["y"]), (point["x"], point["y"]))


def _lift_once(context: ActionContext, frame: Frame, point: Point, options: StepOptions) -> protocol.Lifted:
    def look(options: StepOptions) -> protocol.Lifted | Obstacle:
        return context.page.call(
            frame[:-1], protocol.LIFT, protocol.LiftArgs(id=frame[-1], point=point, options=options)
        )

    def obstacle(options: StepOptions) -> Obstacle | None:
        again = look(options)
        return None if again["outcome"] == "ready" else again

    lifted = look(options)
    if lifted["outcome"] != "ready":
        raise refusal_for(lifted, "its frame", context.step, _cover(context, frame[:-1], obstacle))
    return lifted


def refusal_at(context: ActionContext, place: FrameQuery, found: Found[R], look: Look) -> Refusal:
    obstacle, page = found["obstacle"], context.page
    if obstacle["outcome"] == "transparent" and "touch" not in page.capabilities:
        # A control that shows only under the pointer gets the chance to.
        page.send([Mouse("move", *lift(context, place.frame, obstacle["point"]))])
    if "aside" in obstacle and page.deadline.spent > timing.NUDGE and not context.has_moved_aside:
        # The cover may be a tooltip or a menu that is open only because of where the last step left the pointer.
        context.has_moved_aside = True
        page.send([Mouse("move", *lift(context, (), obstacle["aside"]))])
    return refusal_for(obstacle, label_of(found["element"]), context.step, _cover(context, place.frame, look))


def _cover(context: ActionContext, frame: Frame, look: Look) -> Callable[[], Refusal]:
    def explain() -> Refusal:
        obstacle = None
        with suppress(NoChoice, NotYet):
            obstacle = look({"explain": context.finder.test_id_attribute, "force": context.step.options.force})
        return context.namer.covered(frame, obstacle)

    return explain
