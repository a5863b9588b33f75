"""Runs a query in every frame that it reaches, and picks the one element that it means."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.targets import Part, Query, Target, parse_target
from IntentLibrary.targets.model import MOBILE_PREFIXES
from IntentLibrary.transports.page import Frame, FrameGone, Page

Json = dict[str, Any]


class Spot(NamedTuple):
    """A query as the runtime reads it, and the frame to run it in."""

    frame: Frame
    query: Json

    @classmethod
    def exactly(cls, frame: Frame, **part: Any) -> "Spot":
        """One part that only the runtime knows, in this frame alone."""
        return cls(frame, {"parts": [part], "want": "any", "nth": None, "chosen": True})


@dataclass
class Survey:
    """The matches in one frame."""

    spot: Spot
    summary: Json
    shown: bool = True
    # Each with the number of this frame's matches that come before it.
    inner: list[tuple[int, "Survey"]] = field(default_factory=list)

    def walk(self) -> Iterator["Survey"]:
        yield self
        for _, survey in self.inner:
            yield from survey.walk()

    def counted(self) -> list["Survey"]:
        """The frames whose matches count: those nearest the anchor, and of them those that suit the verb best."""
        having = [survey for survey in self.walk() if survey.summary["count"]]
        distance = min((survey.summary["distance"] for survey in having), default=0)
        having = [survey for survey in having if survey.summary["distance"] == distance]
        rank = max((survey.summary["rank"] for survey in having if survey.score[:1] == [1]), default=0)
        return [survey for survey in having if survey.summary["rank"] >= rank]

    @property
    def score(self) -> list[int]:
        return list(self.summary["score"]) if self.shown else [0]

    def in_order(self, counted: list["Survey"]) -> Iterator[tuple["Survey", int]]:
        """Each match as its frame and its index there, in document order."""
        count = self.summary["count"] if any(survey is self for survey in counted) else 0
        done = 0
        for before, survey in [*self.inner, (count, None)]:
            yield from ((self, index) for index in range(done, min(before, count)))
            done = max(done, before)
            if survey:
                yield from survey.in_order(counted)

    def winners(self) -> list["Survey"]:
        counted = self.counted()
        best = max((survey.score for survey in counted), default=[])
        return [survey for survey in counted if survey.score == best]


class NoChoice(Exception):
    """No element, or several."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey


def special(kind: str) -> Target:
    """A target for what the language has no words for: the focus, the page itself or a point."""
    return Target(f"the {kind}", (Part(kind, ""),))


class Finder:
    def __init__(self, page: Page, scope: str | None, test_id_attribute: str) -> None:
        self._page = page
        self._scope = scope
        self.test_id_attribute = test_id_attribute
        # The frames that the latest search reached.
        self.reached: list[Frame] = []

    def spot(self, query: Query, point: tuple[float, float] | None = None) -> Spot:
        target = query.target
        if self._scope and target.parts[0].kind not in ("node", "focus", "root", "point"):
            target = parse_target(f"{self._scope} {target}", "selector prefix and target")
        elif self._scope and self._scope.endswith(">>>") and target.parts[0].kind == "root":
            way = parse_target(self._scope.removesuffix(">>>"), "selector prefix").parts
            target = replace(target, parts=(*way, target.parts[0]._replace(in_frame=True)))
        parts = [self._encode(part) for part in target.parts]
        wire: Json = {"parts": parts, "want": query.want, "nth": query.nth}
        if query.near:
            # An anchor is in the same document as its match, so the way to that document is left out.
            last_frame = max((at for at, part in enumerate(query.near.parts) if part.in_frame), default=0)
            wire["near"] = [self._encode(part) for part in query.near.parts[last_frame:]]
        if point:
            parts[0].update(x=round(point[0]), y=round(point[1]))
        if query.frame_index is None:
            return Spot(() if point else self._page.root, wire)
        frames = self.frames(())
        if query.frame_index >= len(frames):
            raise NotYet(ErrorKind.MISSING, f"the page has only the frames 0 to {len(frames) - 1}")
        return Spot(frames[query.frame_index], wire | {"chosen": not any(part.in_frame for part in target.parts)})

    def _encode(self, part: Part) -> Json:
        if part.kind in MOBILE_PREFIXES:
            raise Refusal(ErrorKind.UNSUPPORTED, f"{part.kind}= works only on a native screen, and this is a web page")
        filters = [test._asdict() for test in part.filters]
        return {**part._asdict(), "filters": filters, "attribute": self.test_id_attribute}

    def frames(self, top: Frame) -> list[Frame]:
        """``top`` and each frame in it, in document order."""
        frames = [top]
        for child in self._page.call(top, "frames"):
            with suppress(FrameGone):
                frames += self.frames((*top, child["id"]))
        return frames

    def run(self, spot: Spot, verb: str, **args: Any) -> tuple[Spot, Json]:
        """Runs a verb of the runtime on the one element that the query means. Raises ``NoChoice`` otherwise."""
        self.reached = [spot.frame]
        reply = self._step(spot, verb, args)
        if reply["outcome"] != "summary":
            return spot, reply
        survey = self.survey(spot, reply)
        if "near" in spot.query and not survey.counted():
            survey = self._near_frames(survey)
        self.reached = [one.spot.frame for one in survey.walk() if one.shown]
        if not survey.inner and spot.query.get("chosen"):
            raise NoChoice(survey)
        spot = self._choose(survey)
        reply = self._step(spot, verb, args)
        if reply["outcome"] == "summary":
            raise NoChoice(Survey(spot, reply))
        return spot, reply

    def _step(self, spot: Spot, verb: str, args: Json) -> Json:
        deadline = self._page.deadline
        # A page that never finishes loading is used as it is for the second half of the time.
        args = {"ready": deadline.is_young, **args}
        reply = self._page.call(spot.frame, "step", query=spot.query, verb=verb, **args)
        if reply["outcome"] == "loading":
            raise NotYet(ErrorKind.NAVIGATION, "the page was still loading")
        return dict(reply)

    def survey(self, spot: Spot, summary: Json | None = None, shown: bool = True, **args: Any) -> Survey:
        summary = summary or self._page.call(spot.frame, "survey", query=spot.query, **args)
        survey = Survey(spot, summary, shown)
        for child in [] if spot.query.get("chosen") else summary["frames"]:
            query = {**spot.query, "starts": child["starts"]}
            if child["point"]:
                query["parts"] = [{**query["parts"][0], **child["point"]}]
            # A frame that is loading has no matches yet.
            with suppress(FrameGone):
                inner = self.survey(Spot((*spot.frame, child["id"]), query), None, shown and child["shown"], **args)
                survey.inner.append((child["before"], inner))
        return survey

    def _near_frames(self, survey: Survey) -> Survey:
        """Where the anchor is outside the frames that have matches, each frame stands for its matches."""
        for outer in survey.walk():
            having = {
                one.spot.frame[-1]: one for _, one in outer.inner if any(s.summary["matched"] for s in one.walk())
            }
            if having and outer.summary["anchors"]:
                ids = self._page.call(
                    outer.spot.frame, "nearestFrames", near=outer.spot.query["near"], ids=list(having)
                )
                if len(ids) == 1:
                    frame, query = having[ids[0]].spot
                    return self.survey(Spot(frame, {key: value for key, value in query.items() if key != "near"}))
        return survey

    def _choose(self, survey: Survey) -> Spot:
        nth = survey.spot.query["nth"]
        if nth is not None:
            matches = list(survey.in_order(survey.counted()))
            if not -len(matches) <= nth < len(matches):
                raise NoChoice(survey)
            chosen, index = matches[nth]
            return Spot(chosen.spot.frame, {**chosen.spot.query, "nth": index, "chosen": True})
        winners = survey.winners()
        if sum(winner.summary["best"] for winner in winners) != 1:
            raise NoChoice(survey)
        return Spot(winners[0].spot.frame, {**winners[0].spot.query, "chosen": True})

    def any_visible(self, query: Query) -> tuple[bool, Survey]:
        spot = self.spot(replace(query, nth=None))
        survey = self.survey(spot, anyVisible=True)
        if query.nth is None:
            return any(one.shown and one.summary["anyVisible"] for one in survey.counted()), survey
        try:
            return self.run(self.spot(query), "visible")[1]["outcome"] == "ready", survey
        except NoChoice as none:
            return False, none.survey
