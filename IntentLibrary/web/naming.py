"""Targets and locators for elements that have been found, and the diagnosis that offers them."""

from contextlib import suppress
from dataclasses import replace

from IntentLibrary.engine import messages
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.result import Element
from IntentLibrary.targets import Durable, Query, parse_target
from IntentLibrary.transports.page import Frame, FrameGone, Page
from IntentLibrary.web.finder import Finder, Json, Survey


def label_of(reply: Json) -> str:
    return messages.label(**reply["element"])


class Namer:
    def __init__(self, page: Page, finder: Finder) -> None:
        self._page = page
        self._finder = finder
        self._test_id = finder.test_id_attribute

    def frames_to(self, frame: Frame, facts: bool = False) -> list[Json]:
        """What the runtime knows of each frame element between the selected frame and ``frame``."""
        way = []
        for depth in range(len(self._page.root), len(frame)):
            about = self._page.call(
                frame[:depth], "aboutFrame", id=frame[depth], testIdAttribute=facts and self._test_id
            )
            if about is None:
                raise FrameGone
            way.append(about)
        return way

    def element(self, frame: Frame, reply: Json) -> Element:
        way = self.frames_to(frame, facts=True)
        links = [*(about["links"] for about in way), reply["facts"]["links"]]
        durable = reply["facts"]["durable"]
        return Element(durable and self.durable(frame, durable, way), control=reply["control"], links=links)

    def durable(self, frame: Frame, local: Json, way: list[Json] | None = None) -> Durable:
        """Makes a target that is unique in its own document unique on the page."""
        way = self.frames_to(frame, facts=True) if way is None else way
        steps = [
            about["durable"]["target"] if len(about["durable"]) == 1 else " >> ".join(about["links"]) for about in way
        ]
        durable = Durable(" >>> ".join([*steps, local["target"]]), local.get("near"), local.get("nth"))
        if not self._page.call(frame, "frames"):
            return durable
        near = parse_target(durable.near) if durable.near else None
        survey = self._finder.survey(self._finder.spot(Query(parse_target(durable.target), near=near)))
        matches = list(survey.in_order(survey.counted()))
        own = [(at, one) for at, (one, _) in enumerate(matches) if one.spot.frame == frame]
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
        if counted := sum(one.summary["count"] for one in survey.counted()):
            return NotYet.of(messages.missing(replace(query, near=None), count=counted))
        if matched:
            return NotYet.of(messages.missing(query, count=matched))
        return NotYet(
            ErrorKind.MISSING, "nothing matches it", explain=lambda: messages.missing(query, self._nearest(query))
        )

    def _ambiguous(self, query: Query, survey: Survey, count: int) -> Refusal:
        order = {(one.spot.frame, index): at for at, (one, index) in enumerate(survey.in_order(survey.counted()))}
        listed: list[tuple[str, Durable]] = []
        for winner in survey.winners():
            frame, wire = winner.spot
            limit = messages.MAX_LISTED - len(listed)
            with suppress(FrameGone):
                for match in self._page.call(frame, "matches", query=wire, limit=limit, testIdAttribute=self._test_id):
                    durable = self.durable(frame, match["durable"])
                    if durable.nth is not None:
                        near = query.near.source if query.near else None
                        durable = Durable(query.target.source, near, order.get((frame, match["index"]), 0))
                    listed.append((label_of(match), durable))
        return messages.ambiguous(count, listed, query)

    def _nearest(self, query: Query) -> list[Durable]:
        """Targets for the elements whose names are most like the one that was asked for."""
        found: list[Durable] = []
        with suppress(FrameGone):
            names = {frame: self._page.call(frame, "names") for frame in self._finder.frames(self._page.root)}
            for name in messages.nearest_names(
                messages.sought_words(query), (n for some in names.values() for n in some)
            ):
                frame = next(frame for frame, some in names.items() if name in some)
                local = self._page.call(frame, "targetNamed", name=name, want=query.want, testIdAttribute=self._test_id)
                found += [self.durable(frame, local)] if local else []
        return found

    def covered(self, frame: Frame, reply: Json) -> Refusal:
        if "cover" not in reply:
            return messages.covered("another element")
        ways = [self.durable(frame, way) for way in reply["ways"]]
        return messages.covered(messages.label(**reply["cover"]), ways, self.durable(frame, reply["coverTarget"]))
