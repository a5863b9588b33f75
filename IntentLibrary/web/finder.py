"""Runs a query in every frame that it reaches, and picks the one element that it means."""

from contextlib import suppress
from dataclasses import replace
from typing import TypeVar, cast

from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import ElementVerb, Found, StepOptions
from IntentLibrary.targets import Part, Query, Target, parse_target
from IntentLibrary.targets.model import MOBILE_PREFIXES
from IntentLibrary.transports.faults import FrameGone
from IntentLibrary.transports.page import Frame, Page
from IntentLibrary.web.readiness import Readiness
from IntentLibrary.web.survey import FrameQuery, NoChoice, Survey

A = TypeVar("A")
R = TypeVar("R")


def special(kind: str) -> Target:
    """A target for what the language has no words for: the focus, the page itself or a point."""
    return Target(f"the {kind}", (Part(kind, ""),))


class Finder:
    def __init__(self, page: Page, readiness: Readiness, scope: str | None, test_id_attribute: str) -> None:
        self._page = page
        self._scope = scope
        self.readiness = readiness
        self.test_id_attribute = test_id_attribute
        # The frames that the latest search reached.
        self.reached: list[Frame] = []

    def place(self, query: Query, point: tuple[float, float] | None = None) -> FrameQuery:
        target = query.target
        if self._scope and target.parts[0].kind not in ("node", "focus", "root", "point"):
            target = parse_target(f"{self._scope} {target}", "selector prefix and target")
        elif self._scope and self._scope.endswith(">>>") and target.parts[0].kind == "root":
            way = parse_target(self._scope.removesuffix(">>>"), "selector prefix").parts
            target = replace(target, parts=(*way, target.parts[0]._replace(in_frame=True)))
        parts = [self._encode(part) for part in target.parts]
        wire: protocol.Query = {"parts": parts, "want": cast(protocol.Want, query.want), "nth": query.nth}
        if query.near:
            # An anchor is in the same document as its match, so the way to that document is left out.
            last_frame = max((at for at, part in enumerate(query.near.parts) if part.in_frame), default=0)
            wire["near"] = [self._encode(part) for part in query.near.parts[last_frame:]]
        if point:
            parts[0]["point"] = {"x": round(point[0]), "y": round(point[1])}
        if query.frame_index is None:
            return FrameQuery(() if point else self._page.root, wire)
        frames = self.frames(())
        if query.frame_index >= len(frames):
            raise NotYet(ErrorKind.MISSING, f"the page has only the frames 0 to {len(frames) - 1}")
        return FrameQuery(frames[query.frame_index], wire | {"chosen": not any(part.in_frame for part in target.parts)})

    def _encode(self, part: Part) -> protocol.Part:
        if part.kind in MOBILE_PREFIXES:
            raise Refusal(ErrorKind.UNSUPPORTED, f"{part.kind}= works only on a native screen, and this is a web page")
        return {
            "kind": part.kind,
            "value": part.value,
            "exact": part.exact,
            "filters": [cast(protocol.Filter, test._asdict()) for test in part.filters],
            "inFrame": part.in_frame,
            "patternFlags": part.pattern_flags,
            "attribute": self.test_id_attribute,
        }

    def frames(self, top: Frame) -> list[Frame]:
        """``top`` and each frame in it, in document order."""
        frames = [top]
        for child in self._page.call(top, protocol.FRAMES, None):
            with suppress(FrameGone):
                frames += self.frames((*top, child["id"]))
        return frames

    def run(
        self, place: FrameQuery, verb: ElementVerb[A, R], args: A, options: StepOptions
    ) -> tuple[FrameQuery, Found[R]]:
        """Runs a verb on the one element that the query means. Raises ``NoChoice`` otherwise."""
        self.reached = [place.frame]
        options = options | {"settle": options.get("settle", False) and self.readiness.applies()}
        reply = self._step(place, verb, args, options)
        if reply["outcome"] == "found":
            return place, reply
        survey = self.survey(place, options["settle"], reply)
        # In another frame, only the work under way counts. What is busy there is not around this element.
        work = [one.reply["busy"] for one in survey.walk() if one.shown]
        self.readiness.require(*(busy for busy in work if busy and busy["kind"] != "element"))
        if "near" in place.query and not survey.counted():
            survey = self._near_frames(survey)
        self.reached = [one.place.frame for one in survey.walk() if one.shown]
        if not survey.inner and place.query.get("chosen"):
            raise NoChoice(survey)
        place = self._choose(survey)
        reply = self._step(place, verb, args, options)
        if reply["outcome"] == "survey":
            raise NoChoice(Survey(place, reply))
        return place, reply

    def _step(
        self, place: FrameQuery, verb: ElementVerb[A, R], args: A, options: StepOptions
    ) -> Found[R] | protocol.Survey:
        request = protocol.StepRequest(query=place.query, verb=verb.name, args=args, **options)
        reply = self._page.call(place.frame, protocol.STEP, request)
        self.readiness.require(reply["busy"])
        return cast("Found[R] | protocol.Survey", reply)

    def survey(
        self, place: FrameQuery, settle: bool = False, reply: protocol.Survey | None = None, shown: bool = True
    ) -> Survey:
        reply = reply or self._page.call(
            place.frame, protocol.SURVEY, protocol.SurveyArgs(query=place.query, settle=settle)
        )
        survey = Survey(place, reply, shown)
        for child in [] if place.query.get("chosen") else survey.summary["frames"]:
            query = place.query | {"starts": child["starts"]}
            if child["point"]:
                query["parts"] = [query["parts"][0] | {"point": child["point"]}]
            # A frame that is loading has no matches yet.
            with suppress(FrameGone):
                inner = self.survey(
                    FrameQuery((*place.frame, child["id"]), query), settle, None, shown and child["shown"]
                )
                survey.inner.append((child["before"], inner))
        return survey

    def _near_frames(self, survey: Survey) -> Survey:
        """Where the anchor is outside the frames that have matches, each frame stands for its matches."""
        for outer in survey.walk():
            having = {
                one.place.frame[-1]: one for _, one in outer.inner if any(s.summary["matched"] for s in one.walk())
            }
            if having and outer.summary["anchors"]:
                frame, query = outer.place
                ids = self._page.call(
                    frame, protocol.NEAREST_FRAMES, protocol.NearestArgs(near=query["near"], ids=list(having))
                )
                if len(ids) == 1:
                    frame, query = having[ids[0]].place
                    query = query.copy()
                    del query["near"]
                    return self.survey(FrameQuery(frame, query))
        return survey

    def _choose(self, survey: Survey) -> FrameQuery:
        nth = survey.place.query.get("nth")
        if nth is not None:
            matches = list(survey.in_order())
            if not -len(matches) <= nth < len(matches):
                raise NoChoice(survey)
            chosen, index = matches[nth]
            return FrameQuery(chosen.place.frame, chosen.place.query | {"nth": index, "chosen": True})
        winners = survey.winners()
        if sum(winner.summary["best"] for winner in winners) != 1:
            raise NoChoice(survey)
        return FrameQuery(winners[0].place.frame, winners[0].place.query | {"chosen": True})
