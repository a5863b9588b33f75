"""The outline of a page, with that of each frame in its place."""

from collections import deque
from contextlib import suppress
from itertools import islice

from IntentLibrary.engine.screen import Line, Outline, node_numbers
from IntentLibrary.page import protocol
from IntentLibrary.transports.faults import FrameGone
from IntentLibrary.web.finder import Finder
from IntentLibrary.web.survey import FrameQuery, NoChoice


def outline_at(finder: Finder, place: FrameQuery, interactive_only: bool, max_lines: int, numbered: bool) -> Outline:
    first = next(node_numbers) if numbered else None
    args: protocol.OutlineArgs = {"interactiveOnly": interactive_only, "maxLines": max_lines, "firstNode": first}
    place, found = finder.run(place, protocol.OUTLINE, args, {"settle": False})
    reply = found["result"]
    if first:
        # The runtime has used the numbers up to nextNode.
        deque(islice(node_numbers, reply["nextNode"] - first), maxlen=0)
    lines: list[Line] = []
    left_out = reply["leftOut"]
    for depth, role, name, value, states, node, (x, y, width, height), identity in reply["lines"]:
        lines.append(Line(depth, role, name, value, tuple(states), node, (x, y, width, height), identity))
        if role == "iframe":
            with suppress(FrameGone, NoChoice):
                inner = outline_at(
                    finder,
                    FrameQuery.exactly((*place.frame, identity), {"kind": "root", "value": ""}),
                    interactive_only,
                    max_lines,
                    numbered,
                )
                lines += [_inside(line, lines[-1]) for line in inner.lines]
                left_out += inner.left_out
    return Outline(lines[:max_lines], left_out + len(lines[max_lines:]), reply["width"])


def _inside(line: Line, frame: Line) -> Line:
    assert line.box and frame.box
    left, top, width, height = line.box
    return line._replace(
        depth=line.depth + frame.depth + 1, box=(left + frame.box[0], top + frame.box[1], width, height)
    )
