"""Dragging, for pages that use HTML5's events and for those that follow the pointer."""

import math
from contextlib import AbstractContextManager, suppress

from IntentLibrary.backends.inputs import Mouse, Stroke
from IntentLibrary.engine.step import Step
from IntentLibrary.engine.web.attempt import Actor, Armed
from IntentLibrary.engine.web.finder import Spot, special
from IntentLibrary.engine.web.pointing import query_of
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.keys import NAMED
from IntentLibrary.targets import Query

# Past the distance at which browsers and libraries take a press for a drag.
_THRESHOLD_STEPS = (6, 16)
# A library that set a timer when the drag began goes by the clock, as in looking under the pointer every 50 ms.
_DWELL_SECONDS = 0.08
_SLACK_SECONDS = 2


def _destination(actor: Actor, spot: Spot | None = None, **args: object) -> AbstractContextManager[Armed]:
    step = actor.step
    query = step.drag_to or Query(special("point"))
    return actor.armed(query, "drop", spot or actor.finder.spot(query, step.drag_to_coordinate), role="drag_to", **args)


def drag_and_drop(actor: Actor) -> None:
    try:
        with _destination(actor, trial=True) as trial:
            pass
    except NotYet as reason:
        raise _about_destination(actor.step, reason) from None
    args = {"button": "left", "count": 1, "offset": actor.step.offset, "again": actor.misses > 0}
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


def _towards(start: tuple[int, int], goal: tuple[int, int], distance: float) -> tuple[int, int]:
    length = math.dist(start, goal)
    dx, dy = ((goal[0] - start[0]) / length, (goal[1] - start[1]) / length) if length else (0, 1)
    return max(0, round(start[0] + dx * distance)), max(0, round(start[1] + dy * distance))


def _carry(actor: Actor, source: Armed, trial: Armed) -> None:
    page, frame, goal = actor.page, source.spot.frame, trial.point
    same = {"parts": [{"kind": "destination", "query": trial.spot.query}], "want": "any", "nth": None, "chosen": True}
    scripted = "native_drag" not in page.capabilities and actor.ask(source, "start")
    if not scripted:
        for distance in _THRESHOLD_STEPS:
            page.send([Mouse("move", *_towards(source.point, goal, distance), "left")])
    state = actor.ask(source, "progress") or {}
    html5 = scripted or state.get("native")
    if state.get("timers") or scripted:
        page.pause(_DWELL_SECONDS)
    with _destination(
        actor, Spot(trial.spot.frame, same) if actor.step.drag_to else None, seconds=_SLACK_SECONDS
    ) as destination:
        x, y = end = destination.point
        if actor.step.drag_to and min(destination.reply["size"]["width"], destination.reply["size"]["height"]) > 12:
            # Just past the centre, where a sortable list decides between before and after.
            x, y = end = _towards(end, source.point, -2)
        if scripted:
            if destination.spot.frame != frame:
                raise Refusal(ErrorKind.UNSUPPORTED, "this browser cannot drag from one frame to another")
            local = destination.reply["point"]
            local = {"x": local["x"] + x - destination.point[0], "y": local["y"] + y - destination.point[1]}
            actor.ask(destination, "play", "over", local)
        else:
            for point in (_towards(end, source.point, 1), end):
                page.send([Mouse("move", *point, "left")])
        if state.get("timers") or scripted:
            page.pause(_DWELL_SECONDS)
            if not scripted:
                page.send([Mouse("move", x, y, "left")])

        def release() -> None:
            actor.memory["released"] = True
            if scripted:
                actor.ask(destination, "play", "drop", local)
                _release_unseen(actor, source)
            else:
                page.send([Mouse("up", x, y, "left")])

        try:
            verdict = actor.deliver(destination, release)
        except NotYet:
            verdict = None
    if not verdict or (html5 and not verdict.get("dropped") and "interrupted" not in verdict):
        raise Refusal(ErrorKind.NOT_DELIVERED, "it was dragged there, but the destination did not take the drop")
