"""What became of the input that was sent. A step passes on what the guard saw, and never on a guess."""

from collections.abc import Callable

from IntentLibrary.engine import timing
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.retry import until
from IntentLibrary.errors import ErrorKind, NotYet, Refusal, TimedOut
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Conclusion, Operation, Verdict
from IntentLibrary.transports.faults import Closed, DialogOpen, FrameGone, Killed, StillLoading, Unresponsive
from IntentLibrary.transports.page import Frame, Page

INTERRUPTIONS = (FrameGone, DialogOpen, Closed, Unresponsive, StillLoading)


class Unconfirmed(Refusal):
    def __init__(self, why: str) -> None:
        hint = "wait_for= with what the step leads to, which then stands as evidence"
        super().__init__(ErrorKind.UNCONFIRMED, f"it may have happened, and nothing can confirm that: {why}", [hint])


class Evidence:
    def __init__(self, page: Page, frame: Frame, guard: int, life: Deadline, lingers: bool) -> None:
        # A guard for a keyword stays after its verdict, and so does its successor in a new document.
        self._lingers = lingers
        self._page, self._frame, self._life = page, frame, life
        self.verdict: Verdict = {"guard": guard, "state": "armed"}
        # What keeps the guard from being asked, if anything does.
        self.interruption: Refusal | None = None
        self.guard_has_ended = False
        # The input is one click, and all that was left to send when the guard last spoke was its release.
        self.only_release_was_left = False

    def note(self, verdict: Verdict | None) -> None:
        if verdict and self.verdict["state"] != "done":
            self.verdict = verdict

    def has_begun(self) -> bool:
        """Asks in the middle of the input. Raises ``FrameGone`` if the rest would go to another document."""
        if self._ask(protocol.PEEK)["gone"]:
            raise FrameGone
        return self.verdict["state"] == "begun"

    def collect(self, is_accounted_for: Callable[[], bool]) -> None:
        """Asks once the input has been sent. ``is_accounted_for`` tells whether silence has another explanation."""
        self.note(self._page.pushed(self.verdict["guard"]))
        # Without CDP, only the page can say that the input has begun a navigation.
        if self.verdict["state"] == "done" and "cdp" in self._page.capabilities and not self._lingers:
            self.guard_has_ended = True
            return
        conclusion = self._ask(protocol.CONCLUDE)
        self.guard_has_ended = conclusion["gone"] or self.verdict["state"] != "begun"
        self._page.is_leaving = conclusion["leaving"]
        if conclusion["gone"]:
            self._judge_navigation(conclusion)
        elif self.verdict["state"] == "armed" and not conclusion["certain"] and not is_accounted_for():
            raise Unconfirmed("the guard saw no input, and the page may have kept it from the guard")

    def _ask(self, operation: Operation[int, Conclusion]) -> Conclusion:
        asking = Deadline(max(self._life.left, timing.LEAST_REPLY))

        def ask() -> Conclusion:
            try:
                conclusion = self._page.call(self._frame, operation, self.verdict["guard"])
            except FrameGone:
                # A frame that has been removed leaves its verdict to the document around it.
                self._frame = self._frame[: -1 if asking.spent > timing.REPLACEMENT else None]
                raise
            if conclusion["pending"]:
                # The release has come, and has made no click.
                self.only_release_was_left = False
                raise NotYet(ErrorKind.NOT_DELIVERED, "the guard had no verdict yet")
            return conclusion

        try:
            conclusion = until(asking, ask, self._page.pause, [])
        except TimedOut:
            conclusion = {"verdict": None, "pending": False, "gone": True, "certain": False, "leaving": False}
        self.note(self._page.pushed(self.verdict["guard"]) if conclusion["gone"] else None)
        self.note(conclusion["verdict"])
        return conclusion

    def _judge_navigation(self, conclusion: Conclusion) -> None:
        self.interruption = FrameGone()
        has_begun = self.verdict["state"] not in ("armed", "missed")
        if self.verdict["state"] == "done" or (conclusion["verdict"] and (has_begun or conclusion["certain"])):
            return
        self._judge_leaving("the page navigated as the input was sent")

    def _judge_leaving(self, why: str) -> None:
        """A confirmed press, and a page that goes straight after the release, are a click."""
        if self.verdict["state"] == "begun" and self.only_release_was_left:
            self.verdict = self.verdict | {"state": "done"}
        elif "entered" not in self.verdict:
            raise Unconfirmed(why)

    def judge(self, interruption: Refusal, is_accounted_for: Callable[[], bool]) -> None:
        """For input during which the page stopped answering."""
        page = self._page
        # A driver may also have been waiting for a navigation that never came.
        if isinstance(interruption, FrameGone) or (isinstance(interruption, Unresponsive) and not page.pushes_verdicts):
            try:
                return self.collect(is_accounted_for)
            except INTERRUPTIONS as another:
                interruption = another
        self.interruption = interruption
        self.note(page.pushed(self.verdict["guard"]))
        if self.verdict["state"] == "done" and not isinstance(interruption, Killed):
            return None
        if isinstance(interruption, Unresponsive) and page.pushes_verdicts:
            # From its deadline on the guard lets nothing through, so what it has pushed by then is all.
            page.pause(self._life.left + timing.LONGEST_READ)
            return self.note(page.pushed(self.verdict["guard"]))
        if isinstance(interruption, DialogOpen) and not page.pushes_verdicts and not interruption.is_early:
            return self.note(self.verdict | {"state": "done"})
        if isinstance(interruption, DialogOpen | Unresponsive | Killed):
            raise Unconfirmed(interruption.cause)
        return self._judge_leaving(interruption.cause)
