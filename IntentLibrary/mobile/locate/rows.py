"""Telling namesakes apart by the row or card that each stands in."""

from IntentLibrary.mobile.snapshot import Node


def closest(candidates: list[Node], anchor: Node) -> list[Node]:
    """The candidates nearest to the anchor in the tree. Many layouts have no row containers, so the line counts too."""
    levels = [anchor.levels_to(node) for node in candidates]
    least = min(levels)
    nearest = [node for node, level in zip(candidates, levels, strict=True) if level == least]
    in_line = [node for node in nearest if node.level_with(anchor)]
    return in_line if len(in_line) == 1 else nearest


def in_another_row(node: Node, anchor: Node) -> bool:
    """Whether the two stand in different rows of one list, as when the anchor's own row is cut off."""
    if node.holds(anchor) or anchor.holds(node) or node.level_with(anchor):
        return False
    ours, theirs = node.branch_from(anchor), anchor.branch_from(node)
    alike = (ours.widget.kind, ours.widget.identifier) == (theirs.widget.kind, theirs.widget.identifier)
    scrolled = any(ancestor.widget.scrolls for ancestor in ours.ancestors)
    has_own_text = any(ours.holds(text) and not node.holds(text) for text in node.snapshot.landmarks)
    return ours.role == theirs.role == "listitem" or (alike and scrolled and has_own_text)


def landmark(node: Node, namesakes: list[Node]) -> Node | None:
    """A text that occurs once on the screen and is closer to ``node`` than to any of its namesakes."""
    row = node
    for ancestor in node.ancestors:
        if any(other is not node and ancestor.holds(other) for other in namesakes):
            break
        row = ancestor
    texts = [text for text in node.snapshot.landmarks if text is not node]
    likely = [text for text in texts if row.holds(text)] or [text for text in texts if text.level_with(node)]
    return next((text for text in likely if closest(namesakes, text) == [node]), None)
