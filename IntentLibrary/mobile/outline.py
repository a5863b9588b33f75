"""A snapshot as the lines of a surface."""

from collections.abc import Iterator

from IntentLibrary.engine.screen import Line, Outline
from IntentLibrary.mobile.locate.durable import has_steady_id
from IntentLibrary.mobile.locate.numbering import number
from IntentLibrary.mobile.snapshot import Node
from IntentLibrary.secrets import MASK


def outline(root: Node, interactive_only: bool, max_lines: int, numbered: bool) -> Outline:
    shown = list(_shown(root, 0, interactive_only))
    kept = shown[:max_lines]
    numbers = number([node for node, _ in kept]) if numbered else [None] * len(kept)
    lines = [_line(node, depth, given) for (node, depth), given in zip(kept, numbers, strict=True)]
    return Outline(lines, len(shown) - len(kept), root.snapshot.display and root.snapshot.display.width)


def _shown(node: Node, depth: int, interactive_only: bool) -> Iterator[tuple[Node, int]]:
    # iOS calls every cell a control, so a list item alone is no sign of one.
    wanted = node.is_control and node.role != "listitem" if interactive_only else bool(node.role)
    if wanted and node.visible and not node.is_part_of_owner:
        yield node, depth
        depth += 1
    for child in node.children:
        yield from _shown(child, depth, interactive_only)


def _line(node: Node, depth: int, given: int | None) -> Line:
    widget = node.widget
    states = {"checked": widget.checked, "disabled": not node.enabled, "selected": widget.selected}
    value = MASK if widget.password and node.value else node.value
    # Recycled rows share their ids, so the place is part of the identity.
    identity = f"{widget.kind} {widget.identifier} {node.in_view[:2]}" if node.in_view and has_steady_id(node) else None
    return Line(
        depth, node.role, node.name, value, tuple(s for s in states if states[s]), given, node.in_view, identity
    )
