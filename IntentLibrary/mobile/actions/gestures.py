"""Taps, toggles, drags and scrolling."""

from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.acting import Action, element_of
from IntentLibrary.mobile.aiming import covers, free_point
from IntentLibrary.mobile.alerts import answer_open_alert
from IntentLibrary.mobile.locate.finding import concerning, find
from IntentLibrary.mobile.scrolling import extent, is_sideways, scrollers
from IntentLibrary.mobile.snapshot import Node, Snapshot
from IntentLibrary.steps.options import Direction


def click(action: Action) -> None:
    found = action.locate()
    action.tap(found, action.aim(found.node))


def double_tap(action: Action) -> None:
    found = action.locate()
    aim = action.aim(found.node)
    if not action.step.coordinate:
        action.reach.recheck(found, action.step.query)
    action.device.double_tap(aim.point)


def set_checked(action: Action) -> None:
    wanted = action.step.action == "check"
    found = action.locate()
    node = found.node
    action.require(node.widget.checked is not None, node, "a check box, a switch or a radio button")
    # SwiftUI wraps a switch and its label in a second switch, which ignores taps.
    node = next((inner for inner in reversed(node.subtree) if inner.widget.checked is not None), node)
    aim = action.aim(node)
    if node.widget.checked == wanted:
        action.report.notes.append(f"It was {action.step.action}ed already.")
        return action.keep_in_export()
    if node.role == "radio" and not wanted:
        raise Refusal(ErrorKind.UNSUPPORTED, "a radio button cannot be unchecked", ["check another of its group"])
    action.tap(found._replace(node=node), aim)

    def took_effect() -> None:
        if action.options.dialog:
            # The app may ask before it lets the switch change.
            answer_open_alert(action.screen, action.device, action.options)
        now = action.find_again(found.node)
        if not now:
            action.report.notes.append("It left the screen in answer to the tap.")
        elif now.widget.checked != wanted:
            raise NotYet(ErrorKind.VALUE_NOT_KEPT, f"it was tapped once and is still {'un' * wanted}checked")

    return action.after_input(took_effect)


def drag(action: Action) -> None:
    found = action.locate()
    start, end = action.aim(found.node).point, action.step.drag_to_coordinate
    if query := action.step.drag_to:
        with concerning(f"drag_to={query}"):
            drop = find(found.node.snapshot, query)
        if action.report.recording:
            action.report.facts.elements["drag_to"] = element_of(drop.node, action.backend)
        # A drop zone may hold controls, and the element being dragged may lie over it.
        end = free_point(drop.node, [cover for cover in covers(drop.node) if not found.node.holds(cover)])
        if not (end and drop.node.visible):
            hint = "a scroll that shows both, as a native drag does not scroll"
            raise NotYet(ErrorKind.HIDDEN, f"drag_to={query} is hidden, covered or out of view", [hint])
        action.reach.recheck(drop, query)
    if not action.step.coordinate:
        action.reach.recheck(found, action.step.query)
    assert end
    found.node.snapshot.check_on_display(end)
    action.device.drag(start, end)


def scroll(action: Action) -> None:
    direction, amount = action.options.direction, action.options.amount
    if amount and amount < action.device.shortest_swipe:
        cause = f"a swipe of less than {action.device.shortest_swipe} may count as a tap on {action.device.platform}"
        raise Refusal(ErrorKind.UNSUPPORTED, cause)
    scroller = _scroller(action, sideways=direction in (Direction.left, Direction.right))
    sign = 1 if direction in (Direction.down, Direction.right, Direction.bottom) else -1
    to_the_end = direction in (Direction.top, Direction.bottom)
    left = amount or extent(scroller)

    def stroke() -> None:
        nonlocal scroller, left
        length, after = action.reach.scroller.scroll(scroller, sign * left)
        left -= 0 if to_the_end else length
        if length and left >= 1:
            scroller = _same_scroller(scroller, after)
            raise NotYet(ErrorKind.TIMEOUT, "it has scrolled only part of the way", ["a longer timeout="], at_once=True)

    action.after_input(stroke)
    if not action.reach.scroller.has_scrolled:
        action.report.notes.append("Nothing moved: it was at its end.")


def _scroller(action: Action, sideways: bool) -> Node:
    if action.step.query or action.step.coordinate:
        node = action.locate().node
        around = [each for each in (node, *node.ancestors, *node.descendants) if each.widget.scrolls and each.visible]
        found = [each for each in around if is_sideways(each) == sideways]
    else:
        snapshot = action.reach.look()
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
