"""Dragging, for pages that use HTML5's events and for those that follow the pointer."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress
from typing import Any

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.steps.keys import NAMED
from IntentLibrary.steps.step import Step
from IntentLibrary.targets import Query
from IntentLibrary.transports.inputs import Input, Mouse
from IntentLibrary.web.actions.keyboard import strokes
from IntentLibrary.web.actions.pointing import query_of
from IntentLibrary.web.attempt import Actor
from IntentLibrary.web.finder import Json, Spot, special
from IntentLibrary.web.verdicts import Armed

# Past the distance at which browsers and libraries take a press for a drag.
_THRESHOLD_STEPS = (6, 16)
# A library that set a timer when the drag began goes by the clock, as in looking under the pointer every 50 ms.
_DWELL_SECONDS = 0.08
_HOLD_SECONDS = 0.6
_REVEAL_SECONDS = 0.3
_SLACK_SECONDS = 3
_ROOMY = 12
Point = tuple[int, int]


def _destination(actor: Actor, spot: Spot | None = None, **args: Any) -> AbstractContextManager[Armed]:
    step = actor.step
    query = step.drag_to or Query(special("point"))
    return actor.armed(query, "drop", spot or actor.finder.spot(query, step.drag_to_coordinate), role="drag_to", **args)


def drag_and_drop(actor: Actor) -> None:
    trial = _try_destination(actor)
    args: dict[str, Any] = {"button": "left", "count": 1, "offset": actor.step.offset, "again": actor.misses > 0}
    with actor.armed(query_of(actor), "grab", seconds=_SLACK_SECONDS, **args) as source:
        try:
            actor.deliver(source, [Mouse("move", *source.point), Mouse("down", *source.point, "left")])
            start = _begin(actor, source, trial.point if trial else source.point)
        except NotYet:
            _release_unseen(actor, source)
            raise
        try:
            _carry(actor, source, trial, start)
        except Refusal as refusal:
            _put_back(actor, source)
            # The page has seen the drag, so it is not tried again.
            raise Refusal(refusal.kind, refusal.cause, refusal.hints) from None


def _try_destination(actor: Actor) -> Armed | None:
    """Makes sure of the destination before anything is pressed. None for one that may show only during a drag."""
    try:
        with _destination(actor, trial=True) as trial:
            return trial
    except NotYet as reason:
        if reason.kind is ErrorKind.HIDDEN and actor.page.deadline.spent > _REVEAL_SECONDS:
            return None
        raise _about_destination(actor.step, reason) from None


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
        escape = strokes(NAMED["Escape"])
        actor.page.send([Mouse("move", *source.point, "left"), *escape, Mouse("up", *source.point, "left")])


def _towards(start: Point, goal: Point, distance: float) -> Point:
    length = math.dist(start, goal)
    dx, dy = ((goal[0] - start[0]) / length, (goal[1] - start[1]) / length) if length else (0, 1)
    return max(0, round(start[0] + dx * distance)), max(0, round(start[1] + dy * distance))


def _hold_still(actor: Actor, source: Armed) -> None:
    """A page that sets a timer on the press may begin the drag only after a long press."""
    pressed, hold = actor.ask(source, "progress") or {}, Deadline(_HOLD_SECONDS)
    if not pressed.get("timers"):
        return
    # What changes at once is the answer to the press. What changes later is the drag beginning.
    actor.page.pause(_DWELL_SECONDS)
    pressed = actor.ask(source, "progress")
    while not hold.passed and actor.ask(source, "progress") == pressed:
        actor.page.pause(0.02)


def _begin(actor: Actor, source: Armed, goal: Point) -> Json:
    """Gets the drag under way, and returns how it is going."""
    _hold_still(actor, source)
    scripted = "native_drag" not in actor.page.capabilities and actor.ask(source, "start")
    if not scripted:
        actor.page.send([Mouse("move", *_towards(source.point, goal, far), "left") for far in _THRESHOLD_STEPS])
    progress = actor.ask(source, "progress") or {}
    if progress.get("slipped") and not scripted:
        raise NotYet(ErrorKind.NOT_DELIVERED, "the page changed before each drag could begin", at_once=True)
    while not (scripted or progress.get("native") or actor.page.deadline.passed) and actor.ask(source, "awaitsTask"):
        actor.page.pause(0.0005)
    return {**progress, "scripted": scripted}


def _carry(actor: Actor, source: Armed, trial: Armed | None, progress: Json) -> None:
    scripted = progress["scripted"]
    dwell = _DWELL_SECONDS if scripted or progress.get("timers") else 0
    actor.page.pause(dwell)
    drawn = dwell or actor.ask(source, "isDrawn")
    if drawn:
        actor.give_turn(source, anyway=True)
    spot = None
    if trial and actor.step.drag_to:
        spot = Spot.exactly(trial.spot.frame, kind="destination", query=trial.spot.query)
    with ExitStack() as armed:
        destination = actor.until(lambda: armed.enter_context(_destination(actor, spot, seconds=_SLACK_SECONDS)))
        end = destination.point
        if actor.step.drag_to and min(destination.reply["size"].values()) > _ROOMY:
            # Just past the centre, where a sortable list decides between before and after.
            end = _towards(end, source.point, -2)
        release = (
            _play_drop(actor, source, destination, end)
            if scripted
            else _move_and_release(actor, source, destination, end, dwell if drawn else None)
        )
        actor.memory["released"] = True
        try:
            verdict = actor.deliver(destination, release)
        except NotYet:
            verdict = {}
    html5 = scripted or progress.get("native")
    if not verdict or (html5 and not verdict.get("dropped") and "interrupted" not in verdict):
        raise Refusal(ErrorKind.NOT_DELIVERED, "it was dragged there, but the destination did not take the drop")


def _move_and_release(actor: Actor, source: Armed, destination: Armed, end: Point, dwell: float | None) -> list[Input]:
    """Takes the pointer to ``end``, and returns the release."""
    # In two calls: a browser answers the first with dragenter, and only the second with dragover.
    for point in (_towards(end, source.point, 1), end):
        actor.page.send([Mouse("move", *point, "left")])
    # A page that draws the drag may know where it is only once it has rendered the last move.
    for _ in range(0 if dwell is None else 2):
        actor.page.pause((dwell or 0) / 2)
        actor.give_turn(destination, anyway=True)
        actor.page.send([Mouse("move", *end, "left")])
    return [Mouse("up", *end, "left")]


def _play_drop(actor: Actor, source: Armed, destination: Armed, end: Point) -> Callable[[], None]:
    """The same for a drag that is played by script."""
    if destination.spot.frame != source.spot.frame:
        raise Refusal(ErrorKind.UNSUPPORTED, "an HTML5 drag from one frame to another needs Chromium with CDP")
    middle = destination.reply["point"]
    local = {"x": middle["x"] + end[0] - destination.point[0], "y": middle["y"] + end[1] - destination.point[1]}
    actor.ask(destination, "play", "over", local)
    actor.page.pause(_DWELL_SECONDS)

    def release() -> None:
        actor.ask(destination, "play", "drop", local)
        _release_unseen(actor, source)

    return release
