"""What each kind of target matches on a native screen."""

import re
from collections.abc import Callable

from lxml.etree import XPathError

from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.devices.base import Handle
from IntentLibrary.mobile.locate.numbering import recall
from IntentLibrary.mobile.locate.texts import TEXTS, by_text, by_words, in_order, is_whole_match, name_fit
from IntentLibrary.mobile.snapshot import Node, Snapshot
from IntentLibrary.targets import Filter, Part, Target, quoted

_STATES: dict[str, Callable[[Node], bool | None]] = {
    "checked": lambda node: node.widget.checked,
    "disabled": lambda node: not node.enabled,
    "selected": lambda node: node.widget.selected,
}
WEBVIEW_HINT = "Switch To Context, for what a web view shows"


def matches(snapshot: Snapshot, target: Target, want: str = "any") -> list[Node]:
    """Every match in document order, visible or not."""
    scopes: list[Node] | None = None
    for position, part in enumerate(target.parts, 1):
        if part.in_frame:
            raise Refusal(ErrorKind.UNSUPPORTED, "a native screen has no frames", [WEBVIEW_HINT])
        scopes = _part(snapshot, part, scopes, want if position == len(target.parts) else "scope")
    return scopes or []


def best(found: list[Node], target: Target) -> list[Node]:
    """Those of a target's matches that win: the visible ones, and among them those that match the whole text."""
    found = [node for node in found if node.visible] or [node for node in found if node.scrolled_out] or found[:1]
    whole = [node for node in found if is_whole_match(node, target.parts[-1])] if len(found) > 1 else []
    return whole or found


def _part(snapshot: Snapshot, part: Part, scopes: list[Node] | None, want: str) -> list[Node]:
    if part.kind == "xpath":
        return _xpath(snapshot, part.value, scopes)
    nodes = [node for node in snapshot.nodes[1:] if scopes is None or any(_inside(node, scope) for scope in scopes)]
    match part.kind:
        case "words":
            return by_words(nodes, part.value, want)
        case kind if kind in TEXTS:
            return by_text(nodes, part)
        case "role":
            if unknown := [test.name for test in part.filters if test.name not in ("name", *_STATES)]:
                raise Refusal(ErrorKind.UNSUPPORTED, f"a native screen does not report [{unknown[0]}]")
            return [node for node in nodes if node.role == part.value and all(_fits(node, f) for f in part.filters)]
        case "id" | "testid":
            return [node for node in nodes if part.value in (node.widget.identifier, short_id(node))]
        case "accessibility_id" | "name":
            return [node for node in nodes if node.widget.accessibility_id == part.value]
        case "class" | "tag":
            return [node for node in nodes if part.value in (node.widget.kind, short_kind(node))]
        case "node":
            found = [recall(snapshot, int(part.value))]
        case "android" | "predicate" | "chain":
            found = [_node_of(snapshot, handle) for handle in snapshot.device.find(part.kind, part.value)]
        case "css":
            hints = [f"id={part.value[1:]}" if part.value.startswith("#") else f"text={quoted(part.value)}"]
            raise Refusal(ErrorKind.UNSUPPORTED, "it reads as CSS, which a native screen does not have", hints)
        case _:
            raise Refusal(ErrorKind.UNSUPPORTED, f"a native screen has no {part.kind}=", [f"label={part.value}"])
    return [node for node in nodes if node in found]


def short_id(node: Node) -> str:
    """Without Android's package prefix."""
    return node.widget.identifier.rpartition(":id/")[2]


def short_kind(node: Node) -> str:
    return node.widget.kind.rpartition(".")[2].removeprefix("XCUIElementType")


def _inside(node: Node, scope: Node) -> bool:
    return scope.holds(node) and node is not scope


def _fits(node: Node, test: Filter) -> bool:
    return str(_STATES[test.name](node)).lower() == test.value if test.name in _STATES else bool(name_fit(node, test))


def _xpath(snapshot: Snapshot, xpath: str, scopes: list[Node] | None) -> list[Node]:
    try:
        if scopes is None:
            return snapshot.select(xpath)
        relative = re.sub(r"^(\(*)/", r"\1./", xpath)
        return in_order([node for scope in scopes for node in snapshot.select(relative, scope)])
    except XPathError as error:
        raise Refusal(ErrorKind.USAGE, f"it is not valid XPath 1.0 ({error})") from None


def _node_of(snapshot: Snapshot, handle: Handle) -> Node:
    """The snapshot's node for an element that the driver found: by its box, then by what tells those apart."""
    device = snapshot.device
    box = device.box(handle)
    nodes = [node for node in snapshot.nodes if node.widget.box == box]
    for name in (device.kind_attribute, device.id_attribute, device.content_attribute, *device.naming_attributes):
        if len({node.element.get(name, "") for node in nodes}) > 1:
            value = handle.get_attribute(name) or ""
            nodes = [node for node in nodes if node.element.get(name, "") == value]
    if not nodes:
        raise NotYet(ErrorKind.STALE, "the screen keeps changing")
    snapshot.handles[nodes[0]] = handle
    return nodes[0]
