"""The one element that a query means, or why there is none."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from IntentLibrary.engine import messages
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.locate.durable import durable
from IntentLibrary.mobile.locate.matching import WEBVIEW_HINT, best, matches
from IntentLibrary.mobile.locate.numbering import Gone
from IntentLibrary.mobile.locate.rows import near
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


@contextmanager
def concerning(option: str) -> Iterator[None]:
    """Says that a failure to find is that of an option's target, not of the step's own."""
    try:
        yield
    except NotYet as reason:
        why = reason.explain() if reason.explain else reason
        raise NotYet(why.kind, f"as for {option}, {why.cause}") from None


def candidates(snapshot: Snapshot, query: Query) -> list[Found]:
    """The matches that ``near`` and ``nth`` leave."""
    if query.frame_index:
        raise Refusal(ErrorKind.UNSUPPORTED, "a native screen has no frames", [WEBVIEW_HINT])
    matched, anchors = matches(snapshot, query.target, query.want), []
    found = [Found(node) for node in matched]
    if query.near:
        sought = Query(query.near)
        if not (anchors := best(matches(snapshot, query.near, "anchor"), query.near)):
            raise NotFound(ErrorKind.MISSING, lambda: messages.missing_anchor(query, _nearest(snapshot, sought)))
        anchor_of = {node: anchor for anchor in anchors for node in near(matched, anchor)}
        found = [Found(node, anchor_of[node]) for node in matched if node in anchor_of]
    if query.nth is not None:
        found = [found[query.nth]] if -len(found) <= query.nth < len(found) else []
    if not found:
        raise NotFound(ErrorKind.MISSING, lambda: _missing(snapshot, query, len(matched)), next(iter(anchors), None))
    return found


def all_matches(snapshot: Snapshot, query: Query) -> list[Node]:
    try:
        return [found.node for found in candidates(snapshot, query)]
    except NotYet as reason:
        # A node= that has gone, or an anchor that is missing, leaves no match.
        if reason.kind is ErrorKind.MISSING or isinstance(reason, Gone):
            return []
        raise


def find(snapshot: Snapshot, query: Query) -> Found:
    found = {each.node: each for each in candidates(snapshot, query)}
    winners = best(list(found), query.target)
    if len(winners) > 1:
        listed = winners[: messages.MAX_LISTED]
        raise NotFound(
            ErrorKind.AMBIGUOUS,
            lambda: messages.ambiguous(len(winners), [(str(node), durable(node)) for node in listed], query),
            found[winners[0]].anchor,
        )
    return found[winners[0]]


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
