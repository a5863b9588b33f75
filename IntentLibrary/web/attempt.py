"""One attempt at an action: locate, validate and arm; deliver; and hear the guard's verdict."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from time import time_ns
from typing import Any, TypeVar

from IntentLibrary import secrets
from IntentLibrary.engine.backend import Backend
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.keyword_calls import KeywordFailed, KeywordRequest, Unfit
from IntentLibrary.engine.retry import until
from IntentLibrary.engine.screen import Report
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.steps.step import Step
from IntentLibrary.targets import Query
from IntentLibrary.transports.inputs import Input, Mouse
from IntentLibrary.transports.page import DialogOpen, Frame, FrameGone, Page, Unresponsive
from IntentLibrary.web.finder import Finder, Json, NoChoice, Spot
from IntentLibrary.web.naming import Namer, label_of
from IntentLibrary.web.outcomes import USABLE, refusal_for
from IntentLibrary.web.verdicts import INTERRUPTIONS, Armed, presumed, verdict_of

T = TypeVar("T")
# Not from 1: a page can outlive the run that armed its last guard.
_guard_ids = count(time_ns() // 1_000_000)
_RENDER_SECONDS = 0.035
_TOOLTIP_SECONDS = 0.3
_TURN_POLL_SECONDS = 0.001


class Actor:
    """What every action's handler works with. It lives for one step."""

    def __init__(self, backend: Backend, page: Page, finder: Finder, namer: Namer, report: Report, step: Step) -> None:
        self.backend, self.page, self.step = backend, page, step
        self.finder, self.namer, self.report = finder, namer, report
        self.by_keyword = not step.atomic
        # How often input has been sent and missed.
        self.misses = 0
        # What a handler must remember from one attempt to the next.
        self.memory: dict[str, Any] = {}

    @contextmanager
    def armed(
        self, query: Query, verb: str, spot: Spot | None = None, *, role: str = "target", **args: Any
    ) -> Iterator[Armed]:
        """Yields with the guard armed in the element's frame and the others deaf. ``role`` is for the recorder."""
        guard = next(_guard_ids)
        life = {"guard": guard, "lifeMs": (self.page.patience + args.pop("seconds", 0)) * 1000}
        args = {"force": self.step.options.force, "keyword": self.by_keyword, **args}
        spot = spot or self.finder.spot(query, self.step.coordinate if role == "target" else None)
        wants_facts = self.report.recording and role and role not in self.report.facts.elements
        armed, deafened = Armed(guard, spot, {}), []
        try:
            try:
                armed.spot, armed.reply = self.finder.run(
                    spot, verb, facts=wants_facts and self.finder.test_id_attribute, **life, **args
                )
            except NoChoice as none:
                armed.ended = True
                raise self.namer.no_choice(query, none.survey, acting=True) from None
            others = [frame for frame in self.finder.reached if frame != armed.spot.frame[: len(frame)]]
            self._note(armed, role)
            if armed.reply["background"]:
                self.page.bring_forward()
            self._validate(armed, verb, args)
            if "point" in armed.reply:
                deafened += [armed.spot.frame[:depth] for depth in range(len(armed.spot.frame))]
                armed.point = self._lift(armed, life)
                for frame in others:
                    deafened.append(frame)
                    self.page.tell(frame, "block", **life)
            else:
                self.page.aim_at(armed.spot.frame, (0, 0), (0, 0))
            has_time = self.page.deadline.left > 10 * _RENDER_SECONDS
            if "path" in armed.reply and armed.reply.get("scrolled") and has_time and self.once("render"):
                # A page may render anew after a scroll, and the keyword would then aim, and scroll, elsewhere.
                self.page.pause(_RENDER_SECONDS)
                raise NotYet(ErrorKind.NOT_DELIVERED, "it had only just been scrolled into view", at_once=True)
            if wants_facts:
                self.report.facts.elements[role] = self.namer.element(armed.spot.frame, armed.reply)
            yield armed
        finally:
            for frame in deafened if armed.ended else [armed.spot.frame, *deafened]:
                self.page.tell(frame, "disarm", guard=guard)

    def until(self, attempt: Callable[[], T], deadline: Deadline | None = None) -> T:
        """A loop for one part of an action, so that the parts before it are not done again."""
        return until(deadline or self.page.deadline, attempt, self.page.pause, self.report.trail)

    def once(self, what: str) -> bool:
        """True the first time in this step that it is asked about ``what``."""
        first = what not in self.memory
        self.memory[what] = True
        return first

    def _note(self, armed: Armed, role: str) -> None:
        if role == "target":
            self.report.element = label_of(armed.reply)
        if self.step.action in ("fill", "type") and (armed.reply["control"] == "password" or self.step.secret):
            secrets.remember(self.step.values[0])
            self.report.facts.typed_secret = True

    def _validate(self, armed: Armed, verb: str, args: Json) -> None:
        outcome = armed.reply["outcome"]
        if outcome in USABLE:
            return
        armed.ended = True
        if outcome == "transparent" and "touch" not in self.page.capabilities:
            # A control that shows only under the pointer gets the chance to.
            self.page.send([Mouse("move", *self._lift(armed, {}))])

        if outcome == "covered" and self.page.deadline.spent > _TOOLTIP_SECONDS and self.once("step aside"):
            # The cover may be a tooltip or a menu that is open only because of where the last step left the pointer.
            aside = armed.reply["aside"]["x"], armed.reply["aside"]["y"]
            self.page.send([Mouse("move", *self.page.aim_at((), aside, aside))])

        def cover() -> Refusal:
            with suppress(NoChoice, NotYet):
                return self.namer.covered(
                    armed.spot.frame,
                    self.finder.run(armed.spot, verb, explain=self.finder.test_id_attribute, **args)[1],
                )
            return self.namer.covered(armed.spot.frame, {})

        raise refusal_for(armed.reply, label_of(armed.reply), self.step, cover)

    def _lift(self, armed: Armed, life: Json) -> tuple[int, int]:
        """Takes the point up through the frames around it, scrolling each to it."""
        local = point = armed.reply["point"]
        entry = frame = armed.spot.frame
        while frame:
            args = {"id": frame[-1], "point": point, "force": self.step.options.force}
            frame = frame[:-1]
            lifted = self.page.call(frame, "lift", **args, **life)
            if lifted["outcome"] != "ready":
                raise refusal_for(lifted, "its frame", self.step, self._frame_cover(frame, args))
            point = lifted["point"]
            if lifted["sameOrigin"] and len(entry) == len(frame) + 1:
                entry, local = frame, point
            armed.reply["scrolled"] = armed.reply.get("scrolled") or lifted["scrolled"]
        return self.page.aim_at(entry, (local["x"], local["y"]), (point["x"], point["y"]))

    def _frame_cover(self, frame: Frame, args: Json) -> Callable[[], Refusal]:
        return lambda: self.namer.covered(
            frame, self.page.call(frame, "lift", explain=self.finder.test_id_attribute, **args)
        )

    def deliver(
        self, armed: Armed, own_way: Sequence[Input] | Callable[[], Any], request: KeywordRequest | None = None
    ) -> Json:
        """Delivers by the backend's keyword or ``own_way``. Returns the verdict if the input reached the target."""
        keyword = None
        try:
            keyword = self._try_keyword(armed, request) if request and self.by_keyword else None
            if keyword is None:
                own_way() if callable(own_way) else self.page.send(own_way)
            else:
                self.page.after_keyword()
            verdict = verdict_of(self.page, armed)
        except INTERRUPTIONS as interruption:
            verdict = presumed(self.page, armed, interruption)
            if isinstance(interruption, Unresponsive):
                self.report.notes.append("The page was still busy with it at the deadline.")
        if verdict["state"] in ("armed", "missed"):
            raise self._missed(armed, verdict, keyword)
        if verdict["state"] == "blocked":
            cause = "the press took the focus from a field, and the page then kept the element disabled or covered"
            raise Refusal(ErrorKind.NOT_DELIVERED, cause, ["commit=True on the fill before it"])
        self.report.delivered_by = keyword
        # A guard may outstay its verdict, to stop a keyword that tries again.
        armed.ended &= not verdict.get("lingers")
        if verdict.get("scripted"):
            self.report.notes.append(
                f"The page changed under {self.misses + 1} attempts, so the click was made by script."
            )
        elif verdict.get("completed"):
            self.report.notes.append(
                "The page replaced or moved the element between press and release, so the click was completed on the "
                "one that matches now. A person might have lost this click."
            )
        return verdict

    def give_up_keyword(self, why: str) -> None:
        if self.by_keyword:
            self.by_keyword = False
            self.report.notes.append(f"The backend's keyword was not used: {why}.")

    def _try_keyword(self, armed: Armed, request: KeywordRequest) -> str | None:
        reply = armed.reply
        try:
            if (reply["document"], str(self.step.query)) in self.page.lost_races:
                raise Unfit("it has lost a race for this target on this page")
            if self.page.answer and not self.page.answers_in_background:
                raise Unfit("it would meet the dialog before the step could answer it")
            if reply.get("moving") or reply.get("central") is False:
                raise Unfit(
                    "the element is moving" if reply["moving"] else "it aims at a centre that is not the element's"
                )
            paths = [about["path"] for about in self.namer.frames_to(armed.spot.frame)] + [reply["path"]]
            self.page.prepare_keyword()
            request = replace(request, control=reply["control"], secret=self.report.facts.typed_secret)
            return self.backend.deliver(request, paths, self.page.deadline)
        except Unfit as why:
            self.give_up_keyword(str(why))
            return None
        except KeywordFailed as failed:
            return str(failed)

    def _missed(self, armed: Armed, verdict: Json, keyword: str | None) -> NotYet:
        self.misses += 1
        if keyword:
            document = armed.reply["document"]
            self.page.lost_races = {race for race in self.page.lost_races if race[0] == document}
            self.page.lost_races.add((document, str(self.step.query)))
            self.by_keyword = False
            self.report.notes.append(f"{keyword} lost a race with the page, which saw none of its input.")
        if verdict["state"] == "missed":
            return NotYet(
                ErrorKind.NOT_DELIVERED, "the page changed under every attempt, and saw none of them", at_once=True
            )
        return NotYet(ErrorKind.NOT_DELIVERED, "no input arrived at the page", at_once=bool(keyword))

    def ask(self, armed: Armed, method: str, *args: Any) -> Any:
        """Calls a method of the guard."""
        answer = self.page.call(armed.spot.frame, "ask", guard=armed.guard, method=method, args=args)
        armed.verdict = answer["verdict"]
        return answer["value"]

    def give_turn(self, armed: Armed, anyway: bool = False) -> None:
        """Waits for a frame and a task, if the page has put work off since the guard was armed."""
        while self.ask(armed, "awaitsTurn", anyway):
            self.page.pause(_TURN_POLL_SECONDS)

    def settled(self, armed: Armed, wanted: Callable[[Json], bool], seconds: float) -> Json | None:
        """What the element holds, if it is still there and still not ``wanted`` after ``seconds``."""
        wait = Deadline(seconds)
        with suppress(FrameGone, DialogOpen):
            self.give_turn(armed)
            while (holding := self.ask(armed, "inspect")) and not wanted(holding):
                if wait.passed:
                    return dict(holding)
                self.page.pause(0.01)
        return None
