"""Targets and locators for elements that have been found, and the diagnosis that offers them."""

from contextlib import suppress
from dataclasses import replace
from typing import TypeVar, cast

from IntentLibrary.engine import messages
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.result import Element
from IntentLibrary.targets import Durable, Query, parse_target
from IntentLibrary.transports.faults import FrameGone
from IntentLibrary.transports.page import Frame, Page
from IntentLibrary.web.finder import Finder
from IntentLibrary.web.survey import Survey

R = TypeVar("R")


def label_of(element: protocol.Description) -> str:
    return messages.label(**element)


class Namer:
    def __init__(self, page: Page, finder: Finder) -> None:
        self._page = page
        self._finder = finder
        self._test_id = finder.test_id_attribute

    def frames_to(self, frame: Frame, facts: bool = False) -> list[protocol.AboutFrame]:
        """What the runtime knows of each frame element between the selected frame and ``frame``."""
        way = []
        for depth in range(len(self._page.root), len(frame)):
            args: protocol.FrameArgs = {"id": frame[depth], "testIdAttribute": self._test_id if facts else None}
            about = self._page.call(frame[:depth], protocol.ABOUT_FRAME, args)
            if about is None:
                raise FrameGone
            way.append(about)
        return way

    def _facts_on_the_way(self, frame: Frame) -> list[protocol.Facts]:
        return [about["facts"] for about in self.frames_to(frame, facts=True) if about["facts"]]

    def element(self, frame: Frame, found: protocol.Found[R]) -> Element:
        assert found["facts"]
        links = [facts["links"] for facts in (*self._facts_on_the_way(frame), found["facts"])]
        durable = found["facts"]["durable"]
        return Element(self.durable(frame, durable) if durable else None, control=found["control"], links=links)

    def durable(self, frame: Frame, local: protocol.Durable) -> Durable:
        """Makes a target that is unique in its own document unique on the page."""
        steps = [
            known["target"] if (known := facts["durable"]) and len(known) == 1 else " >> ".join(facts["links"])
            for facts in self._facts_on_the_way(frame)
        ]
        durable = Durable(" >>> ".join([*steps, local["target"]]), local.get("near"), local.get("nth"))
        if not self._page.call(frame, protocol.FRAMES, None):
            return durable
        near = parse_target(durable.near) if durable.near else None
        survey = self._finder.survey(self._finder.place(Query(parse_target(durable.target), near=near)))
        matches = list(survey.in_order())
        own = [(at, one) for at, (one, _) in enumerate(matches) if one.place.frame == frame]
        if len(own) in (0, len(matches)):
            return durable
        return replace(durable, nth=own[durable.nth if durable.nth is not None else own[0][1].summary["first"]][0])

    def no_choice(self, query: Query, survey: Survey, acting: bool) -> Refusal:
        """Why the query picked no element. The costly part waits for the deadline."""
        frames, winners = list(survey.walk()), survey.winners()
        count = sum(winner.summary["best"] for winner in winners) if query.nth is None else 0
        kind = query.target.parts[0].kind
        if count > 1 and acting and winners[0].score[:1] != [1]:
            return NotYet.of(messages.hidden(f"each of its {count:,} matches"))
        if count > 1:
            return NotYet(ErrorKind.AMBIGUOUS, "it is ambiguous", explain=lambda: self._ambiguous(query, survey, count))
        if kind == "point":
            return Refusal(ErrorKind.MISSING, "that point is outside the viewport")
        if kind == "node" and not any(one.summary["knowsNode"] for one in frames):
            return messages.stale(query, "is not in this document: a node ends with its page")
        if kind == "node" and len(query.target.parts) == 1:
            return NotYet.of(messages.stale(query, "has been removed, or now shows something else"))
        matched = sum(one.summary["matched"] for one in frames)
        if matched and query.near and not any(one.summary["anchors"] for one in frames):
            anchor = Query(query.near, want="anchor")
            return NotYet(
                ErrorKind.MISSING,
                "nothing matches near=",
                explain=lambda: messages.missing_anchor(query, self._nearest(anchor)),
            )
        if counted := survey.count:
            return NotYet.of(messages.missing(replace(query, near=None), count=counted))
        if matched:
            return NotYet.of(messages.missing(query, count=matched))
        return NotYet(ErrorKind.MISSING, "nothing matches it", explain=lambda: self._missing(query))

    def _missing(self, query: Query) -> Refusal:
        """An element may match but for its state, or but for what the verb needs."""
        parts = query.target.parts
        states = [test for part in parts for test in part.filters if test.name != "name"]
        if states:
            bare = tuple(part._replace(filters=tuple(f for f in part.filters if f.name == "name")) for part in parts)
            if found := self._first(replace(query, target=replace(query.target, parts=bare), nth=None)):
                return messages.lacks_state(*found, states)
        elif query.want in messages.NEEDS and (found := self._first(replace(query, want="any", nth=None))):
            return messages.unsuited(found[0], query.want, self._nearest(query))
        return messages.missing(query, self._nearest(query))

    def _first(self, query: Query) -> tuple[str, int] | None:
        """The label of the query's first match, and how many there are."""
        with suppress(NotYet):
            survey = self._finder.survey(self._finder.place(query))
            for frame, wire in (winner.place for winner in survey.winners()):
                args = protocol.MatchesArgs(query=wire, limit=1, testIdAttribute=self._test_id)
                for match in self._page.call(frame, protocol.MATCHES, args):
                    return label_of(match["element"]), survey.count
        return None

    def _ambiguous(self, query: Query, survey: Survey, count: int) -> Refusal:
        order = {(one.place.frame, index): at for at, (one, index) in enumerate(survey.in_order())}
        listed: list[tuple[str, Durable]] = []
        for winner in survey.winners():
            frame, wire = winner.place
            limit = messages.MAX_LISTED - len(listed)
            with suppress(FrameGone):
                for match in self._page.call(
                    frame,
                    protocol.MATCHES,
                    protocol.MatchesArgs(query=wire, limit=limit, testIdAttribute=self._test_id),
                ):
                    durable = self.durable(frame, match["durable"])
                    if durable.nth is not None:
                        near = query.near.source if query.near else None
                        durable = Durable(query.target.source, near, order.get((frame, match["index"]), 0))
                    listed.append((label_of(match["element"]), durable))
        return messages.ambiguous(count, listed, query)

    def _nearest(self, query: Query) -> list[Durable]:
        """Targets for the elements whose names are most like the one that was asked for."""
        found: list[Durable] = []
        with suppress(FrameGone):
            names = {
                frame: self._page.call(frame, protocol.NAMES, None) for frame in self._finder.frames(self._page.root)
            }
            for name in messages.nearest_names(
                messages.sought_words(query), (n for some in names.values() for n in some)
            ):
                frame = next(frame for frame, some in names.items() if name in some)
                want = cast(protocol.Want, query.want)
                local = self._page.call(
                    frame,
                    protocol.TARGET_NAMED,
                    protocol.NamedArgs(name=name, want=want, testIdAttribute=self._test_id),
                )
                found += [self.durable(frame, local)] if local else []
        return found

    def covered(self, frame: Frame, obstacle: protocol.Obstacle | None) -> Refusal:
        if not obstacle or "cover" not in obstacle:
            return messages.covered("another element")
        ways = [self.durable(frame, way) for way in obstacle["ways"]]
        return messages.covered(label_of(obstacle["cover"]), ways, self.durable(frame, obstacle["coverTarget"]))
