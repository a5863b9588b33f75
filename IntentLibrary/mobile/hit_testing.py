"""Where a finger reaches an element, judged from boxes and drawing order."""

from collections.abc import Iterable

from IntentLibrary.mobile.devices.widgets import Point
from IntentLibrary.mobile.snapshot import Node

# Fractions of a box, from its centre outwards.
_SAMPLES = sorted(
    ((across, down) for across in (0.5, 0.3, 0.7, 0.1, 0.9) for down in (0.5, 0.2, 0.8)),
    key=lambda sample: abs(sample[0] - 0.5) + abs(sample[1] - 0.5),
)


def covers(node: Node) -> list[Node]:
    """What is drawn over some of ``node``, and would take a touch there."""
    if not (area := node.in_view):
        return []
    return [
        other
        for other in node.snapshot.nodes
        if (other.widget.takes_touches or other.widget.floats or other.widget.scrolls)
        and other.visible
        and other.in_view
        and other.in_view.cut_to(area)
        and not (other.holds(node) or node.holds(other))
        and _is_above(other, node)
    ]


def first_at(point: Point, nodes: Iterable[Node]) -> Node | None:
    return next((node for node in nodes if node.in_view and node.in_view.holds(point)), None)


def free_point(node: Node, obstacles: list[Node]) -> Point | None:
    points = (node.in_view.point(*sample) for sample in _SAMPLES) if node.in_view else ()
    return next((point for point in points if not first_at(point, obstacles)), None)


def inner_controls(node: Node) -> list[Node]:
    """A tap on one of these is not a tap on ``node``."""
    return [inner for inner in node.descendants if inner.widget.takes_touches and inner.visible]


def node_at(root: Node, point: Point) -> Node | None:
    """The topmost and innermost element at a point."""
    found = None
    for node in root.subtree:
        counts = node.visible and (node.role or node.widget.scrolls) and first_at(point, [node])
        if counts and (not found or found.holds(node) or _is_above(node, found)):
            found = node
    return found


def _floats(node: Node) -> bool:
    return any(each.widget.floats for each in (node, *node.ancestors))


def _is_above(upper: Node, lower: Node) -> bool:
    if _floats(upper) != _floats(lower):
        return _floats(upper)
    over, under = upper.branch_from(lower), lower.branch_from(upper)
    return (over.widget.layer, over.order) > (under.widget.layer, under.order)
