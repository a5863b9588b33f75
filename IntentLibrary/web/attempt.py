"""One attempt at an action: locate, validate and arm; deliver; and hear the guard's verdict."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from time import time_ns
from typing import Generic, Literal, TypeVar, cast

from robot.errors import TimeoutExceeded

from IntentLibrary import secrets
from IntentLibrary.engine import timing
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Arming, ElementVerb, Found, Holding, Operation, StepOptions, Verdict
from IntentLibrary.targets import Query
from IntentLibrary.transports.faults import Closed, DialogOpen, FrameGone, Unresponsive
from IntentLibrary.transports.inputs import Input, Mouse
from IntentLibrary.transports.page import Frame
from IntentLibrary.web.aiming import lift, refusal_at
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.delivery import InputDelivery, KeywordDelivery
from IntentLibrary.web.evidence import INTERRUPTIONS, Evidence
from IntentLibrary.web.naming import label_of
from IntentLibrary.web.survey import FrameQuery, NoChoice

A = TypeVar("A")
R = TypeVar("R")
T = TypeVar("T")
# Not from 1: a page can outlive the run that armed its last guard.
_guard_ids = count(time_ns() // 1_000_000)


def find(
    context: ActionContext,
    query: Query,
    verb: ElementVerb[A, R],
    args: A,
    place: FrameQuery | None = None,
    options: StepOptions | None = None,
    role: str = "target",
) -> tuple[FrameQuery, Found[R]]:
    """The element, if it can take the verb. ``role`` is the operand that named it, for the log and the recorder."""
    finder, report, step = context.finder, context.report, context.step
    place = place or finder.place(query, step.coordinate if role == "target" else None)
    wants_facts = report.recording and role and role not in report.facts.elements
    usual: StepOptions = {"settle": True, "force": step.options.force}
    usual["facts"] = finder.test_id_attribute if wants_facts else None
    try:
        place, found = finder.run(place, verb, args, usual | (options or {}))
    except NoChoice as none:
        raise context.namer.no_choice(query, none.survey, acting=True) from None
    if role == "target":
        report.element = label_of(found["element"])
    if step.verb.handler == "fill" and step.values and (found["control"] == "password" or step.secret):
        secrets.remember(step.values[0])
        report.facts.typed_secret = True
    if found["background"]:
        context.page.bring_forward()
    if "obstacle" in found:
        raise refusal_at(
            context, place, found, lambda explain: finder.run(place, verb, args, explain)[1].get("obstacle")
        )
    if found["facts"]:
        report.facts.elements[role] = context.namer.element(place.frame, found)
    return place, found


@contextmanager
def armed(
    context: ActionContext,
    query: Query,
    verb: ElementVerb[A, R],
    args: A,
    place: FrameQuery | None = None,
    *,
    role: str = "target",
    keyword: bool = False,
    mid_drag: bool = False,
) -> Iterator["Attempt[R]"]:
    """Yields with the guard armed in the element's frame and the others blocked."""
    page, guard = context.page, next(_guard_ids)
    context.backend.await_input(page.deadline)
    asking = Deadline(page.deadline.for_input)
    arming: Arming = {"guard": guard, "lifeMs": asking.seconds * 1000, "freshOnly": not context.misses}
    options: StepOptions = {"arming": arming, "keyword": keyword and context.by_keyword, "settle": not mid_drag}
    try:
        place, found = find(context, query, verb, args, place, options, role)
    except BaseException as error:
        # The page may yet get to the request, and arm a guard for input that will never come.
        if not isinstance(error, NotYet) or isinstance(error, FrameGone):
            for frame in context.finder.reached:
                page.tell(frame, protocol.DISARM, guard)
        raise
    attempt = Attempt(context, place, found, Deadline(asking.seconds), guard)
    try:
        if asking.spent > timing.LONGEST_READ:
            # The guard's time began late, on a page that was busy.
            attempt.limit()
        attempt.take_aim(None if mid_drag else arming)
        if found["aim"]["path"] and found["aim"]["scrolled"] and not (context.has_scrolled or page.deadline.passed):
            # A page may render anew after a scroll, and the keyword would then aim, and scroll, elsewhere.
            context.has_scrolled = True
            attempt.give_turn("frame")
            raise NotYet(ErrorKind.NOT_DELIVERED, "it had only just been scrolled into view", at_once=True)
        yield attempt
    finally:
        attempt.end()


class Attempt(Generic[R]):
    def __init__(self, context: ActionContext, place: FrameQuery, found: Found[R], life: Deadline, guard: int) -> None:
        self.context, self.page, self.place, self.found, self.guard = context, context.page, place, found, guard
        self.result = found["result"]
        self.evidence = Evidence(self.page, place.frame, guard, life, lingers=bool(found["aim"]["path"]))
        # In the top viewport.
        self.point = (0, 0)
        self._life = life
        self._blocked: list[Frame] = []
        self._is_sending = False

    def take_aim(self, blocking: Arming | None) -> None:
        frame, point = self.place.frame, self.found["aim"]["point"]
        if not point:
            self.page.aim_at(frame, (0, 0), (0, 0))
            return
        around = [frame[:depth] for depth in range(len(frame))]
        others = [other for other in self.context.finder.reached if other != frame and other not in around]
        self._blocked = around + others if blocking else []
        self.point = lift(self.context, frame, point, blocking)
        for other in others if blocking else ():
            self.page.tell(other, protocol.BLOCK, cast(Arming, blocking))

    def limit(self) -> None:
        """Makes the guard's deadline the step's, as that stands now."""
        seconds = self.page.deadline.for_input
        self._life.seconds = self._life.spent + seconds
        self.page.tell(self.place.frame, protocol.LIMIT, Arming(guard=self.guard, lifeMs=seconds * 1000))

    def allow(self, seconds: float) -> None:
        """Makes a default deadline longer, where the input itself may need more time than is left."""
        if not self.context.step.has_timeout and seconds > self.page.deadline.left:
            self.page.deadline.seconds += seconds
            self.limit()

    def end(self) -> None:
        frames = self._blocked if self.evidence.guard_has_ended else [self.place.frame, *self._blocked]
        if self._is_sending:
            self.page.tell(self.place.frame, protocol.LIMIT, Arming(guard=self.guard, lifeMs=0))

        def disarm() -> None:
            for frame in frames:
                self.page.tell(frame, protocol.DISARM, self.guard)
            with suppress(Closed):
                self.page.flush()

        if frames:
            self.context.backend.after_input(disarm)

    def deliver(self, own: Sequence[Input] | Callable[[], object], request: KeywordRequest | None = None) -> Verdict:
        """Returns the verdict once any of the input has reached the target. If none has, it may be sent again."""
        context, evidence, report = self.context, self.evidence, self.context.report
        if self.page.is_navigating() and not self.page.deadline.passed:
            raise FrameGone
        keyword = None
        if request and context.by_keyword:
            keyword = KeywordDelivery(
                context, request, self.place.frame, cast("Found[object]", self.found), self.found["aim"]
            )

        def is_accounted_for() -> bool:
            return bool(keyword and keyword.has_failed) or any(map(self._has_blocked_input, self._blocked))

        before, report.input, self._is_sending = report.input, "sent", True
        try:
            if not (keyword and keyword.send()):
                InputDelivery(self.page, own).send()
            self._is_sending = False
            evidence.collect(is_accounted_for)
        except INTERRUPTIONS as interruption:
            evidence.judge(interruption, is_accounted_for)
        except (TimeoutExceeded, KeyboardInterrupt):
            with suppress(Refusal):
                # Once the step has ended, what still waits in the page is stale.
                self.page.tell(self.place.frame, protocol.LIMIT, Arming(guard=self.guard, lifeMs=0))
                self.page.pause(timing.STALE_INPUT)
            raise
        if evidence.verdict["state"] in ("armed", "missed"):
            report.input = before
            raise self._missed(keyword if keyword and keyword.name else None)
        report.input, report.delivered_by = "arrived", keyword.name if keyword else None
        if evidence.verdict["state"] == "done":
            self._is_sending = False
            if isinstance(evidence.interruption, Unresponsive):
                report.notes.append("The page was still busy with it.")
        return evidence.verdict

    def _has_blocked_input(self, frame: Frame) -> bool:
        with suppress(FrameGone):
            verdict = self.page.call(frame, protocol.DISARM, self.guard)
            return verdict is not None and verdict["state"] == "missed"
        return False

    def _missed(self, keyword: KeywordDelivery | None) -> Refusal:
        if self.evidence.interruption:
            return self.evidence.interruption
        self.context.misses += 1
        if keyword:
            keyword.missed()
        if self._life.passed and not keyword:
            return NotYet(ErrorKind.UNRESPONSIVE, "the page got to the input too late, and saw none of it")
        if self.evidence.verdict["state"] == "armed":
            return NotYet(ErrorKind.NOT_DELIVERED, "no input arrived at the page", at_once=bool(keyword))
        return NotYet(ErrorKind.NOT_DELIVERED, "the page changed under every attempt, and saw none", at_once=True)

    def let_go(self, at_once: Mouse | None = None) -> None:
        """Releases a button that is still down, unseen by the page."""
        self.evidence.guard_has_ended = False
        self.page.tell(self.place.frame, protocol.BLOCK, Arming(guard=self.guard, lifeMs=timing.LEAST_INPUT * 1000))
        if at_once:
            with suppress(Refusal):
                # The call returns once the block is in place.
                self.ask(protocol.INSPECT)
                self.page.send([at_once])
        else:
            self.page.let_go()

    def ask(self, operation: Operation[int, T]) -> T:
        return self.page.call(self.place.frame, operation, self.guard)

    def apply(self, text: str = "", files: list[protocol.UploadedFile] | None = None, paste: bool = False) -> None:
        """Has the guard do by script what no input can."""
        args: protocol.ApplyArgs = {"guard": self.guard, "text": text, "paste": paste}
        if files is not None:
            args["files"] = files
        self.evidence.note(self.page.call(self.place.frame, protocol.APPLY, args))

    def give_turn(self, after: Literal["work", "frame", "task"] = "work") -> None:
        """Waits for the page to have a frame and a task. By default, only if it has put work off."""
        args: protocol.TurnArgs = {"guard": self.guard, "after": after}
        self.context.comes_true(lambda: not self.page.call(self.place.frame, protocol.AWAITS_TURN, args), timing.ANSWER)

    def await_answer(self) -> None:
        """Waits for the timers and frames that the input has set off. What a server makes of it is the next step's."""

        def is_idle() -> bool:
            busy = self.page.call(self.place.frame, protocol.BUSY, None)
            return not busy or busy["overdue"] or busy["kind"] not in ("timer", "frame")

        if self.context.step.settle:
            self.context.comes_true(is_idle)

    def unless_holding(self, is_wanted: Callable[[Holding], bool], seconds: float | None) -> Holding | None:
        """What the element holds, if it is still there and still not as wanted after ``seconds``."""
        latest: list[Holding | None] = []

        def is_settled() -> bool:
            latest.append(holding := self.ask(protocol.INSPECT))
            return not holding or is_wanted(holding)

        if self.evidence.interruption:
            return None
        with suppress(FrameGone, DialogOpen, Closed):
            self.await_answer()
            return None if self.context.comes_true(is_settled, seconds) or not latest else latest[-1]
        return None
