"""Swipes: by an amount, towards an element, and in search of one that the page source leaves out."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from math import ceil

from IntentLibrary.mobile.devices.widgets import Box, Point
from IntentLibrary.mobile.hit_testing import covers, first_at
from IntentLibrary.mobile.snapshot import Node, Snapshot

# Strokes keep clear of a scroller's ends, where the system has gestures of its own.
_MARGIN = 0.15
_STARTS = [(lane, _MARGIN + inward) for inward in (0, 0.15, 0.3, 0.45) for lane in (0.5, 0.25, 0.75)]


def is_sideways(scroller: Node) -> bool:
    view, boxes = scroller.widget.box, [node.widget.box for node in scroller.children if node.widget.box]
    if scroller.widget.sideways or not view or not boxes:
        return scroller.widget.sideways
    if len(boxes) == 1:
        return boxes[0].width > view.width and boxes[0].height <= view.height
    return all(box.level_with(boxes[0]) for box in boxes) and len({box.left for box in boxes}) > 1


def extent(scroller: Node) -> float:
    """Its length on the display, along the way that it scrolls."""
    view = scroller.in_view
    return 0 if not view else view.width if is_sideways(scroller) else view.height


def scrollers(snapshot: Snapshot, sideways: bool) -> list[Node]:
    """Largest first."""
    areas = {node: node.in_view.width * node.in_view.height for node in snapshot.nodes if node.in_view}
    found = [node for node in areas if node.widget.scrolls and node.visible and is_sideways(node) == sideways]
    return sorted(found, key=lambda node: -areas[node])


def swipe(scroller: Node, distance: float) -> float:
    """One stroke that brings up to ``distance`` of later content into view, or of earlier content if negative.

    Returns its length, which is zero where no finger can reach the scroller.
    """
    view, device, sideways = scroller.in_view, scroller.snapshot.device, is_sideways(scroller)
    if not view:
        return 0
    # These would take the stroke for themselves.
    competing = [node for node in scroller.descendants if node.role == "slider" or node.widget.wheel]
    competing += [node for node in scroller.descendants if node.widget.scrolls and is_sideways(node) == sideways]
    obstacles = covers(scroller) + competing

    def point(lane: float, along: float) -> Point:
        along = 1 - along if distance > 0 else along
        return view.point(along, lane) if sideways else view.point(lane, along)

    for lane, start in _STARTS:
        room = (1 - _MARGIN - start) * extent(scroller)
        if room >= device.shortest_swipe and not first_at(point(lane, start), obstacles):
            # Equal strokes, so that the last of them is not too short to be a swipe.
            length = max(abs(distance) / ceil(abs(distance) / room), device.shortest_swipe)
            device.swipe(point(lane, start), point(lane, start + length / extent(scroller)))
            return length
    return 0


def has_moved(before: Snapshot, after: Snapshot) -> bool:
    """Whether scrolled content has moved. A clock changes in place, and that does not count."""
    old, new = _places(before), _places(after)
    stayed = old.keys() & new.keys()
    return any(old[name] != new[name] for name in stayed) or len(old.keys() - stayed) > len(stayed) / 4


def _places(snapshot: Snapshot) -> dict[str, list[Box | None]]:
    places = defaultdict(list)
    for node in snapshot.nodes:
        if not node.children and any(ancestor.widget.scrolls for ancestor in node.ancestors):
            places[node.own_name].append(node.widget.box)
    return places


class Scroller:
    """Scrolls for one step, and remembers what it has tried."""

    def __init__(self, settle: Callable[[], Snapshot]) -> None:
        self._settle = settle
        self._ends: set[tuple[int, bool]] = set()
        self._search: Iterator[None] | None = None
        self._latest: Snapshot | None = None
        self.has_scrolled = False
        self.is_searching = False

    def scroll(self, scroller: Node, distance: float) -> tuple[float, Snapshot]:
        """One stroke. Returns its length, or zero if nothing moved, and the screen once it is at rest."""
        length = swipe(scroller, distance)
        after = self._settle() if length else scroller.snapshot
        moved = bool(length) and has_moved(scroller.snapshot, after)
        self.has_scrolled |= moved
        return length * moved, after

    def towards(self, node: Node) -> bool:
        """Moves ``node`` towards the middle of a scroller around it. False if that is no use."""
        box = node.widget.box
        for scroller in node.ancestors:
            if box and scroller.widget.scrolls and scroller.in_view:
                axis = 0 if is_sideways(scroller) else 1
                distance = box.centre[axis] - scroller.in_view.centre[axis]
                end = (len(list(scroller.ancestors)), distance > 0)
                if abs(distance) > extent(scroller) / 4 and end not in self._ends:
                    if self.scroll(scroller, distance)[0]:
                        return True
                    self._ends.add(end)
        return False

    def search(self, snapshot: Snapshot) -> bool:
        """Shows the next part of the screen's lists. False once all of them have been seen."""
        self._latest = snapshot
        if not self._search and scrollers(snapshot, sideways=False):
            self._search = self._sweep()
        self.is_searching = self._search is not None and next(self._search, False) is None
        return self.is_searching

    def _sweep(self) -> Iterator[None]:
        # Never sideways: on a row, that stroke often means "delete".
        index = 0
        while self._list(index):
            down = yield from self._pages(index, 1)
            up = yield from self._pages(index, -1)
            # Back to about where it was, since the element may yet appear there.
            yield from self._pages(index, 1, up - down)
            index += 1

    def _pages(self, index: int, sign: int, limit: float = float("inf")) -> Generator[None, None, int]:
        count = 0
        while count < limit and (scroller := self._list(index)):
            if not self.scroll(scroller, sign * extent(scroller) * (1 - 2 * _MARGIN - 0.01))[0]:
                break
            count += 1
            yield
        return count

    def _list(self, index: int) -> Node | None:
        lists = scrollers(self._latest, sideways=False) if self._latest else []
        return lists[index] if index < len(lists) else None
