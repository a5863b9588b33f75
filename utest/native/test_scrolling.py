from itertools import count

import pytest
from native.sources import NO_LINK, android, view

from IntentLibrary.mobile.devices.android import AndroidDevice
from IntentLibrary.mobile.scrolling import Scroller, has_moved, scrollers, swipe

ROWS, ROW_HEIGHT, HEIGHT = 100, 100, 2000


class LongList(AndroidDevice):
    """A list under a clock that ticks at every look."""

    def __init__(self, offset):
        super().__init__(NO_LINK)
        self.offset, self.strokes, self._ticks = offset, [], count()

    def swipe(self, start, end):
        self.strokes.append((start, end))
        self.offset = max(0, min(ROWS * ROW_HEIGHT - HEIGHT, self.offset + round(start[1] - end[1])))

    def look(self, *extras):
        tops = {n: n * ROW_HEIGHT - self.offset for n in range(ROWS)}
        rows = [view("TextView", (0, y, 800, ROW_HEIGHT), text=n) for n, y in tops.items() if -ROW_HEIGHT < y < HEIGHT]
        clock = view("TextView", (800, 0, 200, 50), text=f"tick {next(self._ticks)}")
        return android(view("ListView", (0, 0, 1000, HEIGHT), *rows, clock, *extras, scrollable=True), device=self)


@pytest.mark.parametrize("start", [0, 3000, 8000])
def test_a_search_shows_every_row_and_ends_within_a_page_of_its_start(start):
    device = LongList(start)
    scroller, seen = Scroller(device.look), set()
    while scroller.search(snapshot := device.look()):
        seen |= {node.widget.text for node in device.look().nodes}
    assert seen >= set(map(str, range(ROWS)))
    assert abs(device.offset - start) < HEIGHT
    strokes = len(device.strokes)
    assert not scroller.search(snapshot)
    assert len(device.strokes) == strokes


def test_a_ticking_text_is_not_movement():
    device = LongList(0)
    before = device.look()
    assert not has_moved(before, device.look())
    device.offset = 5
    assert has_moved(before, device.look())


def test_a_stroke_does_not_start_on_a_slider():
    device = LongList(0)
    [scroller] = scrollers(device.look(view("SeekBar", (0, 1600, 1000, 200))), sideways=False)
    assert swipe(scroller, 500) == 500
    [((_, start), _)] = device.strokes
    assert not 1600 <= start < 1800
