"""What the handler of an action works with. It lives for one step."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from IntentLibrary.engine.backend import Backend
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.retry import until
from IntentLibrary.engine.screen import Report
from IntentLibrary.errors import ErrorKind, NotYet, TimedOut
from IntentLibrary.steps.step import Step
from IntentLibrary.targets import Query
from IntentLibrary.transports.page import Page
from IntentLibrary.web.finder import Finder, special
from IntentLibrary.web.naming import Namer

T = TypeVar("T")


@dataclass
class ActionContext:
    backend: Backend
    page: Page
    finder: Finder
    namer: Namer
    report: Report
    step: Step
    # Whether the backend's keyword is still to deliver the input.
    by_keyword: bool
    # How often input has been sent and has missed.
    misses: int = 0
    has_moved_aside: bool = False
    has_scrolled: bool = False

    def query(self, otherwise: str = "point") -> Query:
        """The step's target, its coordinate, or what it works on without either."""
        step = self.step
        target = special("point" if step.coordinate else otherwise)
        return step.query or Query(target, want=step.verb.want, frame_index=step.options.frame_index)

    def until(self, attempt: Callable[[], T], seconds: float | None = None) -> T:
        """Retries one part of an action, so that the parts before it are not done again."""
        deadline = self.page.deadline if seconds is None else Deadline(seconds)
        return until(deadline, attempt, self.page.pause, self.report.trail)

    def comes_true(self, test: Callable[[], object], seconds: float | None = None) -> bool:
        """Waits for ``test``, until the step's deadline or for ``seconds``."""

        def holds() -> bool:
            if not test():
                raise NotYet(ErrorKind.CONDITION_NOT_MET, "the page had yet to answer")
            return True

        with suppress(TimedOut):
            return self.until(holds, seconds)
        return False

    def give_up_keyword(self, why: str) -> None:
        if self.by_keyword:
            self.by_keyword = False
            self.report.notes.append(f"The backend's keyword was not used: {why}.")
