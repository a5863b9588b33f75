"""One page source as a tree, with the roles and names that a person would give its elements."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from IntentLibrary.engine.messages import label
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.mobile.devices.base import Device, Handle, parse_source
from IntentLibrary.mobile.devices.widgets import Box, Point, Widget

FIELDS = ("textbox", "searchbox")
_INPUTS = (*FIELDS, "combobox", "slider", "checkbox", "radio", "switch")
_NAMED_BY_CONTENT = (*FIELDS, "button", "link", "tab", "menuitem", "option", "checkbox", "radio", "switch")
# How far up the tree an input looks for its caption.
_CAPTION_LEVELS = 3


class Node:
    def __init__(self, snapshot: "Snapshot", element: Any, parent: "Node | None", clip: Box | None) -> None:
        self.snapshot, self.element, self.parent = snapshot, element, parent
        self.widget: Widget = snapshot.device.widget(element.tag, element.attrib)
        self.order = len(snapshot.nodes)
        snapshot.nodes.append(self)
        box = self.widget.box
        # The part of it that lies on the display and inside its scrollers.
        self.in_view = box.cut_to(clip) if box and clip else box
        self.visible: bool = self.widget.displayed and bool(self.in_view or (parent and not box))
        if box and (self.widget.scrolls or not clip):
            clip = self.in_view or Box(0, 0, 0, 0)
        self.children = [Node(snapshot, child, self, clip) for child in element]
        self._end = len(snapshot.nodes)

    @property
    def ancestors(self) -> Iterator["Node"]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    @property
    def descendants(self) -> list["Node"]:
        return self.snapshot.nodes[self.order + 1 : self._end]

    @property
    def subtree(self) -> list["Node"]:
        return self.snapshot.nodes[self.order : self._end]

    def holds(self, other: "Node") -> bool:
        """Whether ``other`` is this node or lies inside it."""
        return self.order <= other.order < self._end

    def levels_to(self, other: "Node") -> int:
        """How many steps up lead to the nearest node that holds ``other``."""
        return next(level for level, node in enumerate([self, *self.ancestors]) if node.holds(other))

    def branch_from(self, other: "Node") -> "Node":
        """The outermost node that holds this one and not ``other``."""
        return [self, *self.ancestors][self.levels_to(other) - 1]

    def level_with(self, other: "Node") -> bool:
        return bool(self.widget.box and other.widget.box and self.widget.box.level_with(other.widget.box))

    @property
    def scrolled_out(self) -> bool:
        """iOS lists such elements, and Android leaves them out."""
        box = self.widget.box
        return bool(box and box.width and not self.in_view) and any(node.widget.scrolls for node in self.ancestors)

    @cached_property
    def role(self) -> str:
        widget = self.widget
        if widget.role not in ("", "text", "img"):
            return widget.role
        if self.parent and self.parent.widget.role == "list" and self.children:
            return "listitem"
        if widget.takes_touches and not any(node.widget.takes_touches for node in self.descendants):
            return "button"
        return widget.role or ("group" if widget.label else "")

    @property
    def is_control(self) -> bool:
        return self.role in _INPUTS or self.role in _NAMED_BY_CONTENT or bool(self.role and self.widget.takes_touches)

    @cached_property
    def owner(self) -> "Node | None":
        """The control that a tap on this node goes to: an Android label is often a child of its control."""
        for node in (self, *self.ancestors):
            if node.is_control:
                return node
            if node.widget.scrolls:
                break
        return None

    @property
    def enabled(self) -> bool:
        return self.widget.enabled and (not self.owner or self.owner.widget.enabled)

    @cached_property
    def own_name(self) -> str:
        widget = self.widget
        if name := widget.label or widget.text or widget.placeholder:
            return name
        if widget.wheel and self.parent:
            return self.parent.widget.label
        if self.role in _NAMED_BY_CONTENT:
            return " ".join(filter(None, (node.widget.text or node.widget.label for node in self.descendants)))
        if self.role in ("alertdialog", "dialog"):
            return next((node.widget.text for node in self.descendants if node.widget.text), "")
        return ""

    @cached_property
    def caption(self) -> "Node | None":
        """The text that stands just before an input, or beside it. A page source does not link the two."""
        if self.role not in _INPUTS:
            return None
        for branch in [self, *self.ancestors][:_CAPTION_LEVELS]:
            if not branch.parent or (branch.parent.widget.scrolls and branch is not self):
                break
            siblings = branch.parent.children
            at = siblings.index(branch)
            beside = [node for node in siblings[at + 1 : at + 2] if node.level_with(self)]
            for neighbour in siblings[max(at - 1, 0) : at] + beside:
                plain = not any(node.is_control for node in neighbour.subtree)
                if plain and (text := next((node for node in neighbour.subtree if node.widget.text), None)):
                    return text if text.role == "text" else None
            if any(node.is_control and not self.holds(node) for node in branch.parent.descendants):
                break
        return None

    @property
    def name(self) -> str:
        return self.own_name or (self.caption.widget.text if self.caption else "")

    def __str__(self) -> str:
        return label(self.role or "element", self.name)

    @property
    def value(self) -> str | None:
        if self.role == "combobox" and self.widget.value is None:
            return self.text
        return self.widget.value

    @property
    def text(self) -> str:
        """What it shows, a line for each text inside it."""
        if self.widget.text:
            return self.widget.text if self.visible else ""
        return "\n".join(filter(None, (child.text for child in self.children)))

    @property
    def is_part_of_owner(self) -> bool:
        """Whether it only spells out the name or the value of its control."""
        owner = self.owner
        return bool(owner and owner is not self and (owner.role in _NAMED_BY_CONTENT or owner.role == "combobox"))


class Snapshot:
    def __init__(self, device: Device, source: str) -> None:
        self.device = device
        # In document order.
        self.nodes: list[Node] = []
        # The elements that the driver's own strategies found after the source was read.
        self.handles: dict[Node, Handle] = {}
        self.root = Node(self, parse_source(source), None, None)
        self._by_element = {node.element: node for node in self.nodes}

    def select(self, xpath: str, scope: Node | None = None) -> list[Node]:
        found = (scope or self.root).element.xpath(xpath)
        return [self._by_element[item] for item in found if item in self._by_element] if isinstance(found, list) else []

    @property
    def display(self) -> Box | None:
        """The root of either platform's source states its size."""
        size = self.root.element.attrib
        return Box(0, 0, float(size["width"]), float(size["height"])) if "width" in size else None

    def check_on_display(self, point: Point) -> None:
        if (display := self.display) and not display.holds(point):
            size = f"{display.width:g} x {display.height:g}"
            raise Refusal(ErrorKind.USAGE, f"{point[0]:g},{point[1]:g} is outside the {size} display")

    @cached_property
    def alert(self) -> Node | None:
        alerts = [node for node in self.nodes if node.role == "alertdialog" and node.visible]
        return alerts[-1] if alerts else None

    @cached_property
    def unique_texts(self) -> list[Node]:
        """The visible texts that occur once, by which a row can be told from the others."""
        texts = [node for node in self.nodes if node.widget.text and not node.is_part_of_owner]
        counts = Counter(node.widget.text for node in texts)
        return [node for node in texts if counts[node.widget.text] == 1 and node.visible]

    @cached_property
    def title(self) -> str:
        """The first text outside any scroller, which is how one screen of an app is told from the next."""
        for node in self.nodes:
            fixed = not any(ancestor.widget.scrolls for ancestor in node.ancestors)
            if node.visible and node.role in ("text", "heading") and not node.owner and fixed:
                return node.widget.text
        return ""
