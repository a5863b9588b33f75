"""The matches of a query in a frame, and in each frame inside it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from IntentLibrary.page import protocol
from IntentLibrary.transports.page import Frame


class FrameQuery(NamedTuple):
    """A query as the runtime reads it, and the frame to run it in."""

    frame: Frame
    query: protocol.Query

    @classmethod
    def exactly(cls, frame: Frame, part: protocol.Part) -> "FrameQuery":
        """One part that only the runtime knows, in this frame alone."""
        return cls(frame, {"parts": [part], "want": "any", "chosen": True})

    @classmethod
    def of(cls, frame: Frame, element: str) -> "FrameQuery":
        """The element that the runtime remembers by this id."""
        return cls.exactly(frame, {"kind": "element", "value": element})

    def inside(self, frame_element: str) -> "FrameQuery":
        """The body of a frame in this one."""
        return self.exactly((*self.frame, frame_element), {"kind": "root", "value": ""})


@dataclass
class Survey:
    place: FrameQuery
    reply: protocol.Survey
    shown: bool = True
    # Each with the number of this frame's matches that come before it.
    inner: list[tuple[int, "Survey"]] = field(default_factory=list)

    @property
    def has_gaps(self) -> bool:
        """Whether a frame that shows could not be searched."""
        return not self.place.query.get("chosen") and any(
            sum(child["shown"] for child in one.summary["frames"]) > sum(inner.shown for _, inner in one.inner)
            for one in self.walk()
            if one.shown
        )

    @property
    def summary(self) -> protocol.Summary:
        return self.reply["summary"]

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
    def count(self) -> int:
        return sum(survey.summary["count"] for survey in self.counted())

    @property
    def score(self) -> list[int]:
        return self.summary["score"] if self.shown else [0]

    def in_order(self, counted: list["Survey"] | None = None) -> Iterator[tuple["Survey", int]]:
        """Each match as its frame and its index there, in document order."""
        counted = self.counted() if counted is None else counted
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
        winners = [survey for survey in counted if survey.score == best]
        if not any(part.get("inFrame") for part in self.place.query["parts"]):
            return winners
        # The frame that >>> names comes before the frames inside it.
        depth = min((len(winner.place.frame) for winner in winners), default=0)
        return [winner for winner in winners if len(winner.place.frame) == depth]


class NoChoice(Exception):
    """No element, or several."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
