"""The row, card or section that an element stands in: for ``near=``, and to tell namesakes apart."""

from collections.abc import Iterator

from IntentLibrary.mobile.snapshot import Node

# The roles that a row or a card can have. A bar or a list is neither.
_PLAIN_CONTAINERS = ("", "group", "button", "listitem")


def near(candidates: list[Node], anchor: Node) -> list[Node]:
    """The closest of the candidates that are in the anchor's item."""
    item = _item_of(anchor)
    inside = [node for node in candidates if node.holds(anchor) or _is_in_item(node, anchor, item)]
    return _closest([node for node in inside if node.visible or node.scrolled_out] or inside, anchor)


def _closest(candidates: list[Node], anchor: Node) -> list[Node]:
    """Closest in the tree. Many layouts have no row containers, so the line counts too."""
    levels = [anchor.levels_to(node) for node in candidates]
    least = min(levels, default=0)
    nearest = [node for node, level in zip(candidates, levels, strict=True) if level == least]
    in_line = [node for node in nearest if node.level_with(anchor)]
    return in_line if len(in_line) == 1 else nearest


def _item_of(anchor: Node) -> Node | None:
    """Its list item, or else the smallest container around it that has a sibling with something like it."""
    around = [node for node in (anchor, *anchor.ancestors) if node.children]
    if listed := next((node for node in around if node.role == "listitem"), None):
        return listed
    for node in around:
        siblings = node.parent.children if node.parent and node.role in _PLAIN_CONTAINERS else []
        if not (node is anchor and node.is_control) and any(_is_peer(other, node, anchor) for other in siblings):
            return node
    return None


def _is_peer(other: Node, container: Node, anchor: Node) -> bool:
    if other is container or not other.children or other.role not in _PLAIN_CONTAINERS:
        return False
    ours, theirs = container.widget.box, other.widget.box
    if ours and theirs and ours.level_with(theirs) and abs(ours.width - theirs.width) > 1:
        # Cards that stand side by side are equally wide, and the cells of one row seldom are.
        return False
    return any(_is_like(node, anchor) for node in other.subtree)


def _is_like(node: Node, anchor: Node) -> bool:
    """Whether ``node`` could be to another item what the anchor is to its own."""
    if node is anchor or node.role != anchor.role or (node.is_part_of_owner and not anchor.is_part_of_owner):
        return False
    # Android's rows get their ids from one layout file.
    ids = {each.widget.identifier for each in (node, anchor) if ":id/" in each.widget.identifier}
    has_letters = {any(map(str.isalpha, each.widget.text)) for each in (node, anchor)}
    return len(ids) <= 1 and len(has_letters) == 1


def _is_in_item(node: Node, anchor: Node, item: Node | None) -> bool:
    if item and not item.holds(node):
        return False
    if anchor.holds(node) or node.level_with(anchor) or (item and item.role == "listitem"):
        return True
    content = (item or anchor.snapshot.root).subtree
    headings = [each.order for each in content if each.role == "heading"]
    if anchor.role == "heading" or len(headings) > 1:
        if sum(at <= node.order for at in headings) != sum(at <= anchor.order for at in headings):
            return False
        if anchor.role == "heading":
            return True
    if not item and any(each.role == "listitem" for each in node.ancestors):
        return False
    # Without containers, a line that starts with something like the anchor is a row of its own.
    leaves = [each for each in content if not each.children and not (anchor.holds(each) or node.holds(each))]
    is_tabular = not item or any(each.level_with(anchor) for each in leaves)
    return not (is_tabular and any(each.level_with(node) and _is_like(each, anchor) for each in leaves))


def row_texts(node: Node, namesakes: list[Node]) -> Iterator[Node]:
    """The texts that occur once on the screen and are closer to ``node`` than to any of its namesakes."""
    row = node
    for ancestor in node.ancestors:
        if any(other is not node and ancestor.holds(other) for other in namesakes):
            break
        row = ancestor
    texts = [text for text in node.snapshot.unique_texts if text is not node]
    likely = [text for text in texts if row.holds(text)] or [text for text in texts if text.level_with(node)]
    return (text for text in likely if _closest(namesakes, text) == [node])
