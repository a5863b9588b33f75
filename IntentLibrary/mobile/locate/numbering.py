"""The elements that a surface gave a ``node=``, remembered by what they show."""

from collections import defaultdict
from typing import NamedTuple
from weakref import WeakKeyDictionary

from IntentLibrary.engine.screen import node_numbers
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.devices.base import Device
from IntentLibrary.mobile.locate.rows import row_texts
from IntentLibrary.mobile.snapshot import Node, Snapshot

_HINTS = ["Get Semantic Surface, for the nodes as they are now"]


class Gone(NotYet):
    """The element is not on the screen now."""


class Signature(NamedTuple):
    role: str
    name: str
    identifier: str


class Row(NamedTuple):
    text: str
    levels_up: int
    on_one_line: bool


class Remembered(NamedTuple):
    screen: str
    signature: Signature
    row: Row | None = None
    # Where no text tells the namesakes apart: which of how many.
    position: tuple[int, int] | None = None


_numbers: WeakKeyDictionary[Device, dict[Remembered, int]] = WeakKeyDictionary()


def number(nodes: list[Node]) -> list[int]:
    """A ``node=`` for each. An element that is as it was keeps its number."""
    if not nodes:
        return []
    snapshot = nodes[0].snapshot
    known, groups = _numbers.setdefault(snapshot.device, {}), _namesakes(snapshot)
    remembered = [_remembered(node, groups[_signature(node)]) for node in nodes]
    for entry in remembered:
        if entry not in known:
            known[entry] = next(node_numbers)
    return [known[entry] for entry in remembered]


def recall(snapshot: Snapshot, wanted: int) -> Node:
    entry = next((entry for entry, given in _numbers.get(snapshot.device, {}).items() if given == wanted), None)
    if not entry:
        raise Refusal(ErrorKind.STALE, f"no surface of this app gave out node={wanted}", _HINTS)
    found = _namesakes(snapshot)[entry.signature] if snapshot.title == entry.screen else []
    if entry.row:
        texts = [node for node in snapshot.nodes if node.widget.text == entry.row.text]
        found = [node for node in found if any(_row(node, text) == entry.row for text in texts)]
    elif entry.position:
        found = [found[entry.position[0]]] if len(found) == entry.position[1] else []
    if len(found) != 1:
        row = f' in the row of "{entry.row.text}"' if entry.row else ""
        was = f'{entry.signature.role} "{entry.signature.name}"{row}'
        now = "now has namesakes" if found else "is no longer on the screen"
        raise Gone(ErrorKind.STALE, f"it was {was}, which {now}", _HINTS)
    return found[0]


def _signature(node: Node) -> Signature:
    return Signature(node.role, node.name, node.widget.identifier)


def _namesakes(snapshot: Snapshot) -> dict[Signature, list[Node]]:
    groups = defaultdict(list)
    for node in snapshot.nodes:
        if node.visible:
            groups[_signature(node)].append(node)
    return groups


def _row(node: Node, text: Node) -> Row:
    return Row(text.widget.text, node.levels_to(text), node.level_with(text))


def _remembered(node: Node, namesakes: list[Node]) -> Remembered:
    entry = Remembered(node.snapshot.title, _signature(node))
    if len(namesakes) == 1:
        return entry
    if text := next(row_texts(node, namesakes), None):
        return entry._replace(row=_row(node, text))
    return entry._replace(position=(namesakes.index(node), len(namesakes)))
