"""Taps, toggles, drags and scrolling."""

from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.alerts import answer_open_alert
from IntentLibrary.mobile.context import ActionContext, element_of
from IntentLibrary.mobile.hit_testing import covers, free_point
from IntentLibrary.mobile.locate.finding import concerning, find
from IntentLibrary.mobile.scrolling import extent, is_sideways, scrollers
from IntentLibrary.mobile.snapshot import Node, Snapshot
from IntentLibrary.steps.options import Direction


def click(context: ActionContext) -> None:
    found = context.locate()
    context.before = found.node.snapshot
    context.tap(found, context.touch_point(found.node))


def double_tap(context: ActionContext) -> None:
    found = context.locate()
    point = context.touch_point(found.node).point
    if not context.step.coordinate:
        context.checks.recheck(found, context.step.query)
    context.before = found.node.snapshot
    with context.sending():
        context.device.double_tap(point)


def set_checked(context: ActionContext) -> None:
    wanted = context.step.action == "check"
    found = context.locate()
    node = found.node
    context.require(node.widget.checked is not None, node, "a check box, a switch or a radio button")
    # SwiftUI wraps a switch and its label in a second switch, which ignores taps.
    node = next((inner for inner in reversed(node.subtree) if inner.widget.checked is not None), node)
    point = context.touch_point(node)
    if node.widget.checked == wanted:
        context.report.notes.append(f"It was {context.step.action}ed already.")
        return context.keep_in_export()
    if node.role == "radio" and not wanted:
        raise Refusal(ErrorKind.UNSUPPORTED, "a radio button cannot be unchecked", ["check another of its group"])
    context.before = node.snapshot
    context.tap(found._replace(node=node), point)

    def took_effect() -> None:
        # The app may ask before it lets the switch change.
        answer_open_alert(context)
        now = context.find_again(found.node)
        if not now:
            context.report.notes.append("It left the screen in answer to the tap.")
        elif now.widget.checked != wanted:
            raise NotYet(ErrorKind.VALUE_NOT_KEPT, f"it was tapped once and is still {'un' * wanted}checked")

    return context.screen.until(took_effect)


def drag(context: ActionContext) -> None:
    found = context.locate()
    start, end = context.touch_point(found.node).point, context.step.drag_to_coordinate
    if query := context.step.drag_to:
        with concerning(f"drag_to={query}"):
            drop = find(found.node.snapshot, query)
        if context.report.recording:
            context.report.facts.elements["drag_to"] = element_of(drop.node, context.backend)
        # A drop zone may hold controls, and the element being dragged may lie over it.
        end = free_point(drop.node, [cover for cover in covers(drop.node) if not found.node.holds(cover)])
        if not (end and drop.node.visible):
            hint = "a scroll that shows both, as a drag on a native screen does not scroll"
            raise NotYet(ErrorKind.HIDDEN, f"drag_to={query} is hidden, covered or out of view", [hint])
        context.checks.recheck(drop, query)
    if not context.step.coordinate:
        context.checks.recheck(found, context.step.query)
    assert end
    found.node.snapshot.check_on_display(end)
    context.before = found.node.snapshot
    with context.sending():
        context.device.drag(start, end)


def scroll(context: ActionContext) -> None:
    direction, amount = context.options.direction, context.options.amount
    if amount and amount < context.device.shortest_swipe:
        cause = f"a swipe of less than {context.device.shortest_swipe} may count as a tap on {context.device.platform}"
        raise Refusal(ErrorKind.UNSUPPORTED, cause)
    scroller = _scroller(context, sideways=direction in (Direction.left, Direction.right))
    sign = 1 if direction in (Direction.down, Direction.right, Direction.bottom) else -1
    to_the_end = direction in (Direction.top, Direction.bottom)
    left = amount or extent(scroller)

    def stroke() -> None:
        nonlocal scroller, left
        with context.sending():
            length, after = context.checks.scroller.scroll(scroller, sign * left)
        left -= 0 if to_the_end else length
        if length and left >= 1:
            scroller = _same_scroller(scroller, after)
            raise NotYet(ErrorKind.TIMEOUT, "it has scrolled only part of the way", ["a longer timeout="], at_once=True)

    context.screen.until(stroke)
    if not context.checks.scroller.has_scrolled:
        context.report.notes.append("Nothing moved: it was at its end.")


def _scroller(context: ActionContext, sideways: bool) -> Node:
    if context.step.query or context.step.coordinate:
        node = context.locate().node
        around = [each for each in (node, *node.ancestors, *node.descendants) if each.widget.scrolls and each.visible]
        found = [each for each in around if is_sideways(each) == sideways]
    else:
        snapshot = context.checks.look()
        found = [each for each in scrollers(snapshot, sideways) if not snapshot.alert or snapshot.alert.holds(each)]
    if not found:
        way = "left or right" if sideways else "up or down"
        raise NotYet(ErrorKind.MISSING, f"nothing there scrolls {way}", ["AppiumLibrary's Swipe, for a custom view"])
    if not free_point(found[0], obstacles := covers(found[0])):
        raise NotYet(ErrorKind.COVERED, f"it is covered by {obstacles[0]}")
    return found[0]


def _same_scroller(scroller: Node, snapshot: Snapshot) -> Node:
    """A bar that collapses as the list scrolls changes the list's box, so any overlap will do."""
    for other in scrollers(snapshot, is_sideways(scroller)):
        alike = (other.widget.kind, other.widget.identifier) == (scroller.widget.kind, scroller.widget.identifier)
        if alike and other.in_view and scroller.in_view and other.in_view.cut_to(scroller.in_view):
            return other
    raise Refusal(ErrorKind.STALE, "it left the screen while it was being scrolled")
