"""Dragging, for pages that use HTML5's events and for those that follow the pointer."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Any

from IntentLibrary.backends.inputs import Input, Mouse, Stroke
from IntentLibrary.engine.step import Step
from IntentLibrary.engine.web.attempt import Actor
from IntentLibrary.engine.web.finder import Spot, special
from IntentLibrary.engine.web.pointing import query_of
from IntentLibrary.engine.web.verdicts import Armed
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.keys import NAMED
from IntentLibrary.targets import Query

# Past the distance at which browsers and libraries take a press for a drag.
_THRESHOLD_STEPS = (6, 16)
# A library that set a timer when the drag began goes by the clock, as in looking under the pointer every 50 ms.
_DWELL_SECONDS = 0.08
_SLACK_SECONDS = 2
_ROOMY = 12
Point = tuple[int, int]


def _destination(actor: Actor, spot: Spot | None = None, **args: Any) -> AbstractContextManager[Armed]:
    step = actor.step
    query = step.drag_to or Query(special("point"))
    return actor.armed(query, "drop", spot or actor.finder.spot(query, step.drag_to_coordinate), role="drag_to", **args)


def drag_and_drop(actor: Actor) -> None:
    try:
        with _destination(actor, trial=True) as trial:
            pass
    except NotYet as reason:
        raise _about_destination(actor.step, reason) from None
    args: dict[str, Any] = {"button": "left", "count": 1, "offset": actor.step.offset, "again": actor.misses > 0}
    with actor.armed(query_of(actor), "grab", seconds=_SLACK_SECONDS, **args) as source:
        x, y = source.point
        try:
            actor.deliver(source, [Mouse("move", x, y), Mouse("down", x, y, "left")])
        except NotYet:
            _release_unseen(actor, source)
            raise
        try:
            _carry(actor, source, trial)
        except Refusal as refusal:
            _put_back(actor, source)
            # The source has been pressed, so the drag is not tried again.
            final = refusal.explain() if isinstance(refusal, NotYet) and refusal.explain else refusal
            raise Refusal(final.kind, final.cause, final.hints) from None


def _about_destination(step: Step, reason: NotYet) -> NotYet:
    def explain() -> Refusal:
        final = reason.explain() if reason.explain else reason
        return Refusal(final.kind, f"as to the destination {step.drag_to}, {final.cause}", final.hints)

    return NotYet(reason.kind, reason.cause, explain=explain)


def _release_unseen(actor: Actor, source: Armed) -> None:
    actor.page.call(source.spot.frame, "block", guard=source.guard, lifeMs=1000, afresh=True)
    source.ended = False
    actor.page.send([Mouse("up", *source.point, "left")])


def _put_back(actor: Actor, source: Armed) -> None:
    if actor.memory.get("released"):
        return
    with suppress(Refusal):
        escape = [Stroke("down", NAMED["Escape"]), Stroke("up", NAMED["Escape"])]
        actor.page.send([Mouse("move", *source.point, "left"), *escape, Mouse("up", *source.point, "left")])


def _towards(start: Point, goal: Point, distance: float) -> Point:
    length = math.dist(start, goal)
    dx, dy = ((goal[0] - start[0]) / length, (goal[1] - start[1]) / length) if length else (0, 1)
    return max(0, round(start[0] + dx * distance)), max(0, round(start[1] + dy * distance))


def _carry(actor: Actor, source: Armed, trial: Armed) -> None:
    page = actor.page
    scripted = "native_drag" not in page.capabilities and actor.ask(source, "start")
    if not scripted:
        page.send([Mouse("move", *_towards(source.point, trial.point, far), "left") for far in _THRESHOLD_STEPS])
    progress = actor.ask(source, "progress") or {}
    dwell = _DWELL_SECONDS if scripted or progress.get("timers") else 0
    page.pause(dwell)
    spot = Spot.exactly(trial.spot.frame, kind="destination", query=trial.spot.query) if actor.step.drag_to else None
    with _destination(actor, spot, seconds=_SLACK_SECONDS) as destination:
        end = destination.point
        if actor.step.drag_to and min(destination.reply["size"].values()) > _ROOMY:
            # Just past the centre, where a sortable list decides between before and after.
            end = _towards(end, source.point, -2)
        release = (_play_drop if scripted else _move_and_release)(actor, source, destination, end, dwell)
        actor.memory["released"] = True
        try:
            verdict = actor.deliver(destination, release)
        except NotYet:
            verdict = {}
    html5 = scripted or progress.get("native")
    if not verdict or (html5 and not verdict.get("dropped") and "interrupted" not in verdict):
        raise Refusal(ErrorKind.NOT_DELIVERED, "it was dragged there, but the destination did not take the drop")


def _move_and_release(actor: Actor, source: Armed, destination: Armed, end: Point, dwell: float) -> list[Input]:
    """Takes the pointer to ``end``, and returns the release."""
    # In two calls: a browser answers the first with dragenter, and only the second with dragover.
    for point in (_towards(end, source.point, 1), end):
        actor.page.send([Mouse("move", *point, "left")])
    if dwell:
        actor.page.pause(dwell)
        actor.page.send([Mouse("move", *end, "left")])
    return [Mouse("up", *end, "left")]


def _play_drop(actor: Actor, source: Armed, destination: Armed, end: Point, dwell: float) -> Callable[[], None]:
    """The same for a drag that is played by script."""
    if destination.spot.frame != source.spot.frame:
        raise Refusal(ErrorKind.UNSUPPORTED, "an HTML5 drag from one frame to another needs Chromium with CDP")
    middle = destination.reply["point"]
    local = {"x": middle["x"] + end[0] - destination.point[0], "y": middle["y"] + end[1] - destination.point[1]}
    actor.ask(destination, "play", "over", local)
    actor.page.pause(dwell)

    def release() -> None:
        actor.ask(destination, "play", "drop", local)
        _release_unseen(actor, source)

    return release
