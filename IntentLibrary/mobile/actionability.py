"""Locates and validates an element, scrolls it into view, and checks it again just before the input."""

from contextlib import suppress
from typing import NamedTuple

from IntentLibrary.engine import messages, timing
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.screen import Screen
from IntentLibrary.errors import ErrorKind, NotYet, Refusal, TimedOut
from IntentLibrary.mobile.devices.base import Device, Handle
from IntentLibrary.mobile.devices.widgets import Point
from IntentLibrary.mobile.hit_testing import covers, first_at, free_point, inner_controls
from IntentLibrary.mobile.locate.durable import durable
from IntentLibrary.mobile.locate.finding import Found, NotFound, find
from IntentLibrary.mobile.locate.locators import pinned_xpath
from IntentLibrary.mobile.scrolling import Scroller, has_moved
from IntentLibrary.mobile.snapshot import Node, Snapshot
from IntentLibrary.targets import Query
from IntentLibrary.transports.faults import DialogOpen

# Targets that say nothing of an element's text, which may therefore tick.
_WORDLESS = ("id", "testid")


class TouchPoint(NamedTuple):
    node: Node
    point: Point
    # The driver's own click lands here, as it aims at the centre.
    at_centre: bool


class Actionability:
    """Lives for one step."""

    def __init__(self, device: Device, screen: Screen) -> None:
        self.device, self._screen = device, screen
        self.scroller = Scroller(self.settled)
        # The screen as it was when it last moved, and the time until it counts as still.
        self._still: tuple[Snapshot, Deadline] | None = None

    def look(self) -> Snapshot:
        return Snapshot(self.device, self.device.source())

    def settled(self) -> Snapshot:
        """The screen once its lists have stopped, or at the deadline."""
        latest = self._screen.until(self.look)

        def has_stopped() -> None:
            nonlocal latest
            before, latest = latest, self.look()
            if has_moved(before, latest):
                raise NotYet(ErrorKind.STALE, "the list is still moving", at_once=True)

        with suppress(TimedOut):
            self._screen.until(has_stopped)
        return latest

    def locate(self, snapshot: Snapshot, query: Query) -> Found:
        """``find``, with one stroke of scrolling where that may help the next attempt."""
        alert = snapshot.alert
        try:
            found = find(snapshot, query)
        except NotFound as reason:
            if alert and reason.kind is ErrorKind.MISSING:
                raise behind(alert) from None
            if not self._screen.deadline.passed and self._scroll_for(snapshot, query, reason):
                reason.at_once = True
            if self.scroller.is_searching:
                reason.hints.append("a longer timeout=, to scroll through all of the list")
            raise
        if alert and not alert.holds(found.node):
            raise behind(alert)
        return found

    def touch_point(self, node: Node, offset: Point | None = None, force: bool = False) -> TouchPoint:
        """Where to touch ``node``. It must be visible and enabled, and that point uncovered."""
        obstacles = covers(node) if node.visible else _hiding(node)
        point = _point(node, obstacles, offset) if node.visible else None
        may_scroll = not point and (node.scrolled_out or obstacles) and not self._screen.deadline.passed
        if may_scroll and self.scroller.towards(node):
            raise NotYet(ErrorKind.HIDDEN, f"{node} is out of view", ["a longer timeout="], at_once=True)
        if not point:
            raise _unreachable(node, obstacles, offset, force)
        if not node.enabled:
            raise NotYet.of(messages.disabled(str(node)))
        return TouchPoint(node, point, node.widget.box is not None and point == node.widget.box.centre)

    def recheck(self, found: Found, query: Query | None = None, force: bool = False) -> Handle:
        """One request, which finds the element only if it is as the snapshot showed it."""
        node = found.node
        if node in node.snapshot.handles and query and len(query.target.parts) == 1 and not query.near:
            return node.snapshot.handles[node]
        worded = not query or query.target.parts[-1].kind not in _WORDLESS
        handles = self.device.find("xpath", pinned_xpath(node, found.anchor, placed=not force, worded=worded))
        if len(handles) != 1:
            hints = [] if force else ["force=True, if it never stops moving"]
            raise NotYet(ErrorKind.STALE, f"{node} keeps moving or changing", hints, at_once=True)
        return handles[0]

    def _scroll_for(self, snapshot: Snapshot, query: Query, reason: NotFound) -> bool:
        if reason.anchor:
            # The anchor's row may be cut off by the edge of its list.
            return self.scroller.towards(reason.anchor)
        # An index counts what is on the screen, so scrolling would change its meaning.
        if reason.kind is not ErrorKind.MISSING or query.nth is not None:
            return False
        if not self._still or (not self.scroller.has_scrolled and has_moved(self._still[0], snapshot)):
            self._still = (snapshot, Deadline(timing.STILL))
        return self._still[1].passed and self.scroller.search(snapshot)


def _point(node: Node, obstacles: list[Node], offset: Point | None) -> Point | None:
    if not (node.widget.box and node.in_view):
        return None
    x, y = node.widget.box.centre
    wanted = (x + offset[0], y + offset[1]) if offset else (x, y)
    if offset:
        return wanted if node.in_view.holds(wanted) and not first_at(wanted, obstacles) else None
    obstacles = obstacles + inner_controls(node)
    return wanted if node.in_view.holds(wanted) and not first_at(wanted, obstacles) else free_point(node, obstacles)


def _hiding(node: Node) -> list[Node]:
    """iOS calls a covered element not visible. A neighbour of the same size has only taken a hidden one's place."""
    larger = [cover for cover in covers(node) if cover.widget.box != node.widget.box]
    return [] if free_point(node, larger) else larger


def _unreachable(node: Node, obstacles: list[Node], offset: Point | None, force: bool) -> Refusal:
    if node.in_view and obstacles:
        cover = first_at(node.in_view.centre, obstacles) or obstacles[0]
        if force:
            cause = f"it is covered by {cover}, and force= cannot send a touch past a cover on a native screen"
            return Refusal(ErrorKind.UNSUPPORTED, cause)
        ways_out = [durable(inner) for inner in cover.subtree if inner.role == "button" and inner.name][:3]
        return NotYet.of(messages.covered(str(cover), ways_out, durable(cover)))
    if not node.visible:
        return NotYet.of(messages.hidden(str(node)))
    if offset:
        return Refusal(ErrorKind.USAGE, f"offset= points outside {node}")
    hints = [str(durable(inner)) for inner in inner_controls(node)[:3]]
    return NotYet(ErrorKind.COVERED, f"no point of {node} takes a touch of its own", hints)


def behind(alert: Node) -> NotYet:
    refusal = DialogOpen({"type": "alert", "text": alert.name})
    buttons = [node for node in alert.descendants if node.role == "button" and node.visible]
    return NotYet(refusal.kind, refusal.cause, [f"Intent    click    {durable(b)}" for b in buttons] + refusal.hints)
