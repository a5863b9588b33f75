"""The one element that a query means, or why there is none."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from IntentLibrary.engine import messages
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.locate.durable import durable
from IntentLibrary.mobile.locate.matching import WEBVIEW_HINT, matches
from IntentLibrary.mobile.locate.memory import Gone
from IntentLibrary.mobile.locate.rows import closest, in_another_row
from IntentLibrary.mobile.snapshot import Node, Snapshot
from IntentLibrary.targets import Durable, Query


class Found(NamedTuple):
    node: Node
    # What near= named.
    anchor: Node | None = None


class NotFound(NotYet):
    """No single match. Scrolling may bring one: beside ``anchor`` if that was found, or else anywhere."""

    def __init__(self, kind: ErrorKind, explain: Callable[[], Refusal], anchor: Node | None = None) -> None:
        super().__init__(kind, f"it is {kind}", explain=self._explained)
        self._explain, self.anchor = explain, anchor

    def _explained(self) -> Refusal:
        refusal = self._explain()
        refusal.hints += self.hints
        return refusal


def not_yet(refusal: Refusal) -> NotYet:
    return NotYet(refusal.kind, refusal.cause, refusal.hints)


@contextmanager
def concerning(option: str) -> Iterator[None]:
    """Says that a failure to find is that of an option's target, not of the step's own."""
    try:
        yield
    except NotYet as reason:
        why = reason.explain() if reason.explain else reason
        raise NotYet(why.kind, f"as for {option}, {why.cause}") from None


def candidates(snapshot: Snapshot, query: Query) -> tuple[list[Node], Node | None]:
    """The matches that ``near`` and ``nth`` leave, and the anchor."""
    if query.frame_index:
        raise Refusal(ErrorKind.UNSUPPORTED, "a native screen has no frames", [WEBVIEW_HINT])
    found, anchor = matches(snapshot, query.target, query.want), None
    count = len(found)
    if query.near:
        near = Query(query.near)
        anchors = matches(snapshot, query.near)
        if not anchors:
            raise NotFound(ErrorKind.MISSING, lambda: messages.missing_anchor(query, _nearest(snapshot, near)))
        with concerning(f"near={near}"):
            anchor = _single(anchors, near, None)
        found = [node for node in closest(found, anchor) if not in_another_row(node, anchor)] if found else []
    if query.nth is not None:
        found = [found[query.nth]] if -len(found) <= query.nth < len(found) else []
    if not found:
        raise NotFound(ErrorKind.MISSING, lambda: _missing(snapshot, query, count), anchor)
    return found, anchor


def all_matches(snapshot: Snapshot, query: Query) -> list[Node]:
    try:
        return candidates(snapshot, query)[0]
    except NotYet as reason:
        # A node= that has gone, or an anchor that is missing, leaves no match.
        if reason.kind is ErrorKind.MISSING or isinstance(reason, Gone):
            return []
        raise


def find(snapshot: Snapshot, query: Query) -> Found:
    found, anchor = candidates(snapshot, query)
    return Found(_single(found, query, anchor), anchor)


def _single(found: list[Node], query: Query, anchor: Node | None) -> Node:
    best = [node for node in found if node.visible] or [node for node in found if node.scrolled_out] or found[:1]
    if len(best) > 1:
        listed = best[: messages.MAX_LISTED]
        raise NotFound(
            ErrorKind.AMBIGUOUS,
            lambda: messages.ambiguous(len(best), [(str(node), durable(node)) for node in listed], query),
            anchor,
        )
    return best[0]


def _missing(snapshot: Snapshot, query: Query, count: int) -> Refusal:
    refusal = messages.missing(query, _nearest(snapshot, query), count)
    if any(node.role == "document" and node.visible for node in snapshot.nodes):
        refusal.hints.append(WEBVIEW_HINT)
    return refusal


def _nearest(snapshot: Snapshot, query: Query) -> list[Durable]:
    shown = [node for node in snapshot.nodes if node.visible and node.name and not node.is_part_of_owner]
    # Of a heading and a button with one name, the button is the likelier aim.
    by_name = {node.name: node for node in sorted(shown, key=lambda node: (node.is_control, -node.order))}
    return [durable(by_name[name]) for name in messages.nearest_names(messages.sought_words(query), by_name)]
