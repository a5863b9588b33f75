"""Locators that the driver resolves: for the check just before an action, and for exported suites."""

from collections.abc import Iterable

from IntentLibrary.mobile.locate.durable import has_steady_id
from IntentLibrary.mobile.locate.rows import row_texts
from IntentLibrary.mobile.snapshot import FIELDS, Node
from IntentLibrary.targets.locators import xpath_literal


def library_locator(node: Node) -> str:
    """For AppiumLibrary. XPath is the slowest strategy, so it comes last."""
    widget, others = node.widget, [other.widget for other in node.snapshot.nodes if other is not node]
    name = widget.accessibility_id
    # UiAutomator2 puts the app's package before an id that has none.
    if has_steady_id(node) and ":id/" in widget.identifier and all(o.identifier != widget.identifier for o in others):
        return f"id={widget.identifier}"
    if name and name == name.strip() and all(other.accessibility_id != name for other in others):
        return f"accessibility_id={name}"
    return f"xpath={steady_xpath(node)}"


def steady_xpath(node: Node) -> str:
    """Finds the element again after it has moved, or taken another value."""
    return _xpath(node, [], placed=False, worded=not has_steady_id(node))


def pinned_xpath(node: Node, anchor: Node | None, *, placed: bool, worded: bool) -> str:
    """Finds the element only while what made it the right one is as in the snapshot.

    That is its name, its state, its row, the absence of a new overlay and, if ``placed``, its box.
    Without ``worded`` its own text may change.
    """
    device = node.snapshot.device
    texts = [text for text in (anchor, node.caption) if text]
    state = device.state_attributes + (device.content_attribute,) * (node.widget.checked is not None)
    overlays = f"[count({device.overlay_xpath})={len(node.snapshot.select(device.overlay_xpath))}]"
    return _xpath(node, texts, placed=placed, worded=worded) + _tests(node, state) + overlays


def _xpath(node: Node, texts: list[Node], *, placed: bool, worded: bool) -> str:
    def beside(text: Node) -> str:
        up = "/".join([".."] * node.levels_to(text)) or "."
        down = "/self::" if text.holds(node) else "//"
        return f"[{up}{down}{_step(text, worded=True)}{_place(text) * placed}]"

    select = node.snapshot.select
    path = f"//{_step(node, worded)}"
    if worded and not (node.widget.label or node.widget.text) and node.role not in (*FIELDS, "combobox"):
        texts = texts + [inner for inner in node.descendants if inner.widget.text][:1]
    path += "".join(map(beside, texts))
    if len(namesakes := select(path)) > 1 and (text := next(row_texts(node, namesakes), None)):
        path += beside(text)
    path += _place(node) * placed
    found = select(path)
    return path if found == [node] else f"({path})[{found.index(node) + 1}]"


def _step(node: Node, worded: bool) -> str:
    device = node.snapshot.device
    names = [device.id_attribute]
    if worded:
        names += device.naming_attributes
        # What a field holds is no part of what it is, and may be a secret.
        names += [device.content_attribute] * (node.element.get(device.content_attribute) == node.widget.text)
    return f"{node.element.tag}{_tests(node, names)}"


def _place(node: Node) -> str:
    return _tests(node, node.snapshot.device.place_attributes)


def _tests(node: Node, names: Iterable[str]) -> str:
    return "".join(f"[@{name}={xpath_literal(value)}]" for name in names if (value := node.element.get(name)))
