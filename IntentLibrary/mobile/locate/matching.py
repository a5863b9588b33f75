"""What each kind of target matches on a native screen."""

import re
from collections.abc import Callable

from lxml.etree import XPathError

from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.devices.base import Handle
from IntentLibrary.mobile.locate.memory import recall
from IntentLibrary.mobile.snapshot import FIELDS, Node, Snapshot
from IntentLibrary.targets import Filter, Part, Target, quoted

_WANTED: dict[str, Callable[[Node], bool]] = {
    "field": lambda node: node.role in FIELDS,
    "checkable": lambda node: node.widget.checked is not None,
    "select": lambda node: node.role == "combobox",
}
_TEXTS: dict[str, Callable[[Node], list[str]]] = {
    "text": lambda node: [node.widget.text],
    "label": lambda node: [_label(node), _caption(node)],
    "placeholder": lambda node: [node.widget.placeholder],
    "alt": lambda node: [node.widget.label] * (node.widget.role == "img"),
    "link": lambda node: [node.own_name] * (node.role == "link"),
}
_STATES: dict[str, Callable[[Node], bool | None]] = {
    "checked": lambda node: node.widget.checked,
    "disabled": lambda node: not node.enabled,
    "selected": lambda node: node.widget.selected,
}
_FLAGS = {"i": re.IGNORECASE, "m": re.MULTILINE, "s": re.DOTALL, "u": re.UNICODE}
WEBVIEW_HINT = "Switch To Context, for what a web view shows"


def squeezed(text: str) -> str:
    return " ".join(text.split())


def as_words(text: str) -> str:
    return squeezed(text).rstrip(":* ").casefold()


def matches(snapshot: Snapshot, target: Target, want: str = "any") -> list[Node]:
    """Every match in document order, visible or not."""
    scopes: list[Node] | None = None
    for position, part in enumerate(target.parts, 1):
        if part.in_frame:
            raise Refusal(ErrorKind.UNSUPPORTED, "a native screen has no frames", [WEBVIEW_HINT])
        scopes = _part(snapshot, part, scopes, want if position == len(target.parts) else "any")
    return scopes or []


def _part(snapshot: Snapshot, part: Part, scopes: list[Node] | None, want: str) -> list[Node]:
    if part.kind == "xpath":
        return _xpath(snapshot, part.value, scopes)
    nodes = [node for node in snapshot.nodes[1:] if scopes is None or any(_inside(node, scope) for scope in scopes)]
    match part.kind:
        case "words":
            return _words(nodes, as_words(part.value), want)
        case kind if kind in _TEXTS:
            return _texts(nodes, part)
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


def _caption(node: Node) -> str:
    return node.caption.widget.text if node.caption else ""


def _label(node: Node) -> str:
    """Android's check boxes carry their label as their text, and a wheel has that of its picker."""
    return node.own_name if node.widget.checked is not None or node.widget.wheel else node.widget.label


def _spelt_out(node: Node) -> Node:
    """The control whose whole name ``node`` shows, or else ``node``."""
    owner = node.owner
    return owner if owner and node.is_part_of_owner and owner.own_name == node.own_name else node


def _words(nodes: list[Node], words: str, want: str) -> list[Node]:
    def says(*texts: str) -> bool:
        return any(text and as_words(text) == words for text in texts)

    named = [node for node in nodes if says(node.own_name, node.widget.text, node.widget.placeholder)]
    named = _in_order([_spelt_out(node) for node in named])
    # A bar or a cell often repeats the label of the one text or control inside it.
    named = [node for node in named if not any(_inside(other, node) for other in named)]
    captioned = [node for node in nodes if says(_caption(node))]
    if wanted := _WANTED.get(want):
        controls = _in_order([node.owner or node for node in named] + captioned)
        choices = [[node for node in controls if wanted(node)], captioned]
    elif want == "control":
        choices = [[node for node in named if node.owner], captioned]
    else:
        choices = []
    return next(filter(None, choices), named)


def _texts(nodes: list[Node], part: Part) -> list[Node]:
    def where(test: Callable[[str], object]) -> list[Node]:
        return [node for node in nodes if any(text and test(squeezed(text)) for text in _TEXTS[part.kind](node))]

    wanted = squeezed(part.value)
    if part.pattern_flags is not None:
        found = where(_pattern(part.value, part.pattern_flags).search)
    elif part.exact:
        found = where(lambda text: text == wanted)
    else:
        whole = where(lambda text: text.casefold() == wanted.casefold())
        found = whole if any(node.visible for node in whole) else where(lambda t: wanted.casefold() in t.casefold())
    found = _in_order([_spelt_out(node) for node in found])
    return [node for node in found if not any(_inside(other, node) for other in found)]


def _fits(node: Node, test: Filter) -> bool:
    if test.name in _STATES:
        return str(_STATES[test.name](node)).lower() == test.value
    if test.operator == "~":
        return _pattern(test.value, test.flags).search(squeezed(node.name)) is not None
    name, wanted = (squeezed(text) if test.flags == "s" else as_words(text) for text in (node.name, test.value))
    tests = {"=": name.__eq__, "*=": name.__contains__, "^=": name.startswith, "$=": name.endswith}
    return bool(tests[test.operator](wanted))


def _pattern(source: str, flags: str) -> re.Pattern[str]:
    try:
        return re.compile(source, sum(_FLAGS[flag] for flag in set(flags)))
    except re.error as error:
        raise Refusal(ErrorKind.USAGE, f"/{source}/ is not a valid pattern: {error}") from None


def _xpath(snapshot: Snapshot, xpath: str, scopes: list[Node] | None) -> list[Node]:
    try:
        if scopes is None:
            return snapshot.select(xpath)
        relative = re.sub(r"^(\(*)/", r"\1./", xpath)
        return _in_order([node for scope in scopes for node in snapshot.select(relative, scope)])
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


def _in_order(nodes: list[Node]) -> list[Node]:
    return sorted(set(nodes), key=lambda node: node.order)
