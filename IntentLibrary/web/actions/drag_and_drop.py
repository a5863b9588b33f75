"""``drag_and_drop``, for pages that use HTML5's events and for those that follow the pointer."""

import math
from contextlib import ExitStack, suppress

from IntentLibrary.engine import timing
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Dropping
from IntentLibrary.steps.keys import NAMED
from IntentLibrary.targets import Query
from IntentLibrary.transports.faults import DialogOpen, FrameGone, Unresponsive
from IntentLibrary.transports.inputs import Mouse, strokes
from IntentLibrary.web.actions.click import click_args
from IntentLibrary.web.aiming import lift
from IntentLibrary.web.attempt import Attempt, armed, find
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.finder import special
from IntentLibrary.web.survey import FrameQuery

# Past the distance at which browsers and libraries take a press for a drag.
_THRESHOLD_STEPS = (6, 16)
Point = tuple[int, int]


def perform(context: ActionContext) -> None:
    step = context.step
    query = step.drag_to or Query(special("point"))
    place, goal = _find_destination(context, query)
    with armed(context, context.query(), protocol.GRAB, click_args(context)) as source:
        drag = _Drag(source)
        try:
            drag.begin(goal or source.point)
            drag.carry(query, place)
        except BaseException as error:
            drag.call_off(is_answering=isinstance(error, Refusal) and not isinstance(error, Unresponsive | DialogOpen))
            if isinstance(error, NotYet) and context.report.input != "none":
                # The page has seen the drag, so it is not tried again.
                raise Refusal(error.kind, error.cause, error.hints) from None
            raise


def _find_destination(context: ActionContext, query: Query) -> tuple[FrameQuery, Point | None]:
    """Makes sure of the destination before anything is pressed. It has no point if it may show only during a drag."""
    place = context.finder.place(query, context.step.drag_to_coordinate)
    try:
        chosen, found = find(context, query, protocol.DROP, None, place, role="drag_to")
    except NotYet as reason:
        if reason.kind is ErrorKind.HIDDEN and context.page.deadline.spent > timing.NUDGE:
            return FrameQuery(place.frame, place.query | {"prefer": ""}), None
        raise _about_destination(query, reason) from None
    # A placeholder for what is dragged can change what the target picks.
    prefer = found["result"]["id"] if context.step.drag_to else ""
    point = found["aim"]["point"]
    return FrameQuery(chosen.frame, chosen.query | {"prefer": prefer}), point and lift(context, chosen.frame, point)


def _about_destination(query: Query, reason: NotYet) -> NotYet:
    def explain() -> Refusal:
        final = reason.explain() if reason.explain else reason
        return Refusal(final.kind, f"as to the destination {query}, {final.cause}", final.hints)

    return NotYet(reason.kind, reason.cause, explain=explain)


def _towards(start: Point, goal: Point, distance: float) -> Point:
    length = math.dist(start, goal)
    dx, dy = ((goal[0] - start[0]) / length, (goal[1] - start[1]) / length) if length else (0, 1)
    return max(0, round(start[0] + dx * distance)), max(0, round(start[1] + dy * distance))


class _Drag:
    def __init__(self, source: Attempt[None]) -> None:
        self._source, self._context, self._page = source, source.context, source.page
        # An HTML5 drag, and one that a script plays because the browser starts none from injected input.
        self._is_html5 = self._is_played = False
        self._goes_by_clock = False
        self._is_released = self._has_dropped = False

    def _progress(self) -> protocol.DragProgress:
        progress = self._source.ask(protocol.DRAG_PROGRESS)
        if progress is None:
            raise FrameGone
        return progress

    def begin(self, goal: Point) -> None:
        source, context = self._source, self._context
        source.deliver([Mouse("move", *source.point), Mouse("down", *source.point, "left")])
        # The drag itself takes time, for a long press or a library that goes by the clock.
        source.allow(timing.BUSY)
        if self._progress()["timers"]:
            # A page that sets a timer on the press may begin the drag only after a long press.
            context.comes_true(lambda: not self._progress()["timers"], timing.CHAIN)
        self._is_played = "native_drag" not in self._page.capabilities and source.ask(protocol.START_DRAG)
        if not self._is_played:
            self._page.send([Mouse("move", *_towards(source.point, goal, far), "left") for far in _THRESHOLD_STEPS])
        progress = self._progress()
        if progress["slipped"] and not self._is_played:
            context.report.input = "none"
            raise NotYet(ErrorKind.NOT_DELIVERED, "the page changed before each drag could begin", at_once=True)
        self._goes_by_clock = self._is_played or progress["timers"]
        self._is_html5 = self._is_played or progress["native"]
        if not self._is_html5:
            # A framework draws the start of the drag in a task of its own.
            source.give_turn("task")

    def carry(self, query: Query, place: FrameQuery) -> None:
        source, context = self._source, self._context
        self._page.pause(timing.DRAG_DWELL * self._goes_by_clock)
        is_drawn = self._goes_by_clock or self._progress()["changes"] > 0
        if is_drawn:
            source.give_turn("frame")
        with ExitStack() as stack:
            destination = context.until(
                lambda: stack.enter_context(
                    armed(context, query, protocol.DROP, None, place, role="drag_to", mid_drag=True)
                )
            )
            end = destination.point
            if context.step.drag_to and destination.result["roomy"]:
                # Just past the centre, where a sortable list decides between before and after.
                end = _towards(end, source.point, -2)
            has_arrived = self._play(destination, end) if self._is_played else self._move(destination, end, is_drawn)
        if not has_arrived:
            raise Refusal(ErrorKind.NOT_DELIVERED, "it was dragged there, but the destination did not take the drop")
        self._has_dropped = True
        is_checked = context.step.options.verify and not self._is_html5 and not destination.evidence.interruption
        if is_checked and not context.comes_true(lambda: self._is_answered(destination), timing.ANSWER):
            cause = "it was dragged there, but nothing in the page answered"
            raise Refusal(ErrorKind.NOT_DELIVERED, cause, ["verify=False, if the page is not meant to show an answer"])

    def _move(self, destination: Attempt[Dropping], end: Point, is_drawn: bool) -> bool:
        # In two calls: a browser answers the first with dragenter, and only the second with dragover.
        for point in (_towards(end, self._source.point, 1), end):
            self._page.send([Mouse("move", *point, "left")])
        # A page that draws the drag may know where it is only once it has rendered the last move.
        for _ in range(2 * is_drawn):
            self._page.pause(timing.DRAG_DWELL * self._goes_by_clock / 2)
            destination.give_turn("frame")
            self._page.send([Mouse("move", *end, "left")])
        self._is_released = True
        # The frame in which a drag with the pointer began keeps the pointer, wherever that goes.
        is_captured = not self._is_html5 and destination.place.frame != self._source.place.frame
        if is_captured:
            self._page.send([Mouse("up", *end, "left")])
            verdicts = (attempt.ask(protocol.PEEK)["verdict"] for attempt in (destination, self._source))
            return any(verdict and verdict["state"] == "done" for verdict in verdicts)
        try:
            verdict = destination.deliver([Mouse("up", *end, "left")])
        except NotYet:
            # No event comes for an HTML5 drop that is refused.
            return not self._context.step.options.verify and destination.evidence.verdict["state"] == "armed"
        return not self._is_html5 or verdict.get("ending") == "dropped" or not self._context.step.options.verify

    def _play(self, destination: Attempt[Dropping], end: Point) -> bool:
        frame, middle = destination.place.frame, destination.found["aim"]["point"]
        if frame != self._source.place.frame or not middle:
            raise Refusal(ErrorKind.UNSUPPORTED, "an HTML5 drag from one frame to another needs Chromium with CDP")
        point: protocol.Point = {
            "x": middle["x"] + end[0] - destination.point[0],
            "y": middle["y"] + end[1] - destination.point[1],
        }

        def play(drop: bool) -> None:
            self._page.call(
                frame, protocol.PLAY_DRAG, protocol.PlayArgs(guard=destination.guard, point=point, drop=drop)
            )

        play(drop=False)
        self._page.pause(timing.DRAG_DWELL)
        self._is_released = True
        try:
            destination.deliver(lambda: play(drop=True))
        except NotYet:
            return not self._context.step.options.verify
        finally:
            self._source.let_go(at_once=Mouse("up", *self._source.point, "left"))
        return True

    def _is_answered(self, destination: Attempt[Dropping]) -> bool:
        frames = {self._source.place.frame, destination.place.frame}
        return self._page.is_navigating() or any(
            self._page.call(frame, protocol.DRAG_ANSWERED, None) for frame in frames
        )

    def call_off(self, is_answering: bool) -> None:
        """Ends the drag with no drop and no click."""
        source = self._source
        if not is_answering:
            source.let_go()
            return
        with suppress(Refusal):
            if self._context.report.input != "none" and not self._has_dropped:
                back = [] if self._is_released else [Mouse("move", *source.point, "left")]
                self._page.send([*back, *strokes(NAMED["Escape"])])
                source.ask(protocol.CANCEL_DRAG)
        if not self._is_released:
            source.let_go(at_once=Mouse("up", *source.point, "left"))
