"""Runs a step: the same stages for every verb, on every backend."""

import base64
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from time import perf_counter
from typing import Any, TypeVar

from robot.api import logger
from robot.variables import is_scalar_assign

from IntentLibrary import log, private
from IntentLibrary.backends.base import Backend
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.delta import Delta
from IntentLibrary.engine.screen import Report, Screen
from IntentLibrary.engine.sessions import Sessions
from IntentLibrary.engine.surface import MAX_LINES, Surface
from IntentLibrary.errors import ErrorKind, NotYet, Refusal, StepError, TimedOut, UsageError
from IntentLibrary.result import Facts, StepResult
from IntentLibrary.secrets import redact_all
from IntentLibrary.steps.assertions import verify
from IntentLibrary.steps.conditions import Condition
from IntentLibrary.steps.options import DetailLevel, Options
from IntentLibrary.steps.parsing import narrowed, read_step
from IntentLibrary.steps.step import Step
from IntentLibrary.targets import Query, parse_target
from IntentLibrary.transports.page import Page

T = TypeVar("T")
_SETTLE_SECONDS = 0.25
# The run-on-failure keyword would hang on these, or dismiss the dialog.
_NOTHING_TO_SEE = (ErrorKind.USAGE, ErrorKind.DIALOG)


class Runner:
    def __init__(self, sessions: Sessions) -> None:
        self.sessions = sessions
        self.last: StepResult | None = None
        self.last_facts = Facts()
        # The recorder replaces this. Finding durable targets costs time that only a recording needs.
        self.is_recording: Callable[[], bool] = lambda: False

    def run(self, keyword: str, verb: str, operands: tuple[object, ...], options: Options) -> Any:
        """Returns the value of an ``extract``, and the step result otherwise."""
        started = perf_counter()
        result, report = StepResult.of(keyword), Report(recording=self.is_recording())
        self.last, self.last_facts = result, report.facts
        backend = None
        try:
            step = report.facts.step = read_step(keyword, verb, operands, options, self.sessions.settings)
            variable = _variable(options.assign_to)
            with _explained(f"Could not {step}", Deadline(0)):
                report.facts.session, backend = self.sessions.enter(options.session_id)
            report.facts.backend = backend.name
            if step.action == "navigate" and not backend.is_open():
                backend.open()
                report.facts.opened_browser, started = True, perf_counter()
            value = _perform(step, backend, report, result)
        except StepError as error:
            result.fail(error)
            if backend and error.kind not in _NOTHING_TO_SEE:
                backend.run_on_failure()
            raise error from None
        finally:
            result.elapsed_ms = round((perf_counter() - started) * 1000, 2)
            result.dialogs = redact_all(report.dialogs)
        result.value = redact_all(value, sure=True)
        if step.action == "extract":
            result.extracted_value = result.value
        returned = value if step.action == "extract" else result
        if variable:
            private.set_variable(variable, returned)
            result.assigned = {variable: result.value}
        _log(step, backend, report, result)
        return returned

    def surface(self, target: str | None, options: Options, interactive_only: bool, max_lines: int) -> Surface:
        if not 1 <= max_lines <= MAX_LINES:
            raise UsageError(f"max_lines= must be from 1 to {MAX_LINES:,}.")
        query = None if target is None else narrowed(Query(parse_target(target), want="scope"), options)
        seconds = (self.sessions.settings.timeout or timedelta(seconds=5)).total_seconds()
        outline = self.look(
            "read the surface",
            lambda screen: screen.outline(query, interactive_only, max_lines),
            options.session_id,
            seconds,
        )
        return Surface.of(outline)

    def capabilities(self, session_id: str | None) -> list[str]:
        deadline = Deadline(5)
        with _explained("Could not read the capabilities", deadline):
            return sorted(self.sessions.enter(session_id)[1].view(deadline).capabilities)

    def look(self, what: str, question: Callable[[Screen], T], session_id: str | None, seconds: float = 5) -> T:
        """Asks the active screen something that is not a step. ``what`` follows "Could not"."""
        deadline = Deadline(seconds)
        with _explained(f"Could not {what}", deadline):
            screen = _screen(self.sessions.enter(session_id)[1], Report(), deadline)
            with screen.attending(None):
                return screen.until(lambda: question(screen))


def _variable(name: str | None) -> str | None:
    if name is None:
        return None
    variable = name if name.startswith("${") else f"${{{name.removeprefix('$')}}}"
    if not name.strip() or not is_scalar_assign(variable):
        raise UsageError(f"assign_to= takes the name of a variable, not '{name}'.", ["assign_to=total"])
    return variable


def _screen(backend: Backend, report: Report, deadline: Deadline) -> Screen:
    # Imported on first use, to keep the library's own import short.
    view = backend.view(deadline)
    if isinstance(view, Page):
        from IntentLibrary.web.screen import WebScreen

        return WebScreen(backend, view, report, deadline)
    from IntentLibrary.mobile.screen import MobileScreen

    return MobileScreen(backend, view, report, deadline)


@contextmanager
def _explained(opening: str, deadline: Deadline, kind: ErrorKind | None = None) -> Iterator[None]:
    """Words a refusal, or a fault that a backend met, as the step's error. ``kind`` is that of a timeout."""
    try:
        yield
    except Refusal as refusal:
        within = f" within {deadline}" if isinstance(refusal, TimedOut) else ""
        message = f"{opening}{within}: {refusal.cause}"
        message += "" if "\n" in message else "."
        raise StepError(kind if kind and within else refusal.kind, message, refusal.hints) from None


def _perform(step: Step, backend: Backend, report: Report, result: StepResult) -> Any:
    deadline = Deadline(step.seconds)
    with _explained(f"Could not {step}", deadline, ErrorKind.CONDITION_NOT_MET if step.action == "wait_for" else None):
        screen = _screen(backend, report, deadline)
        with screen.attending(step):
            if not step.verb.acts:
                return screen.until(lambda: _observe(screen, step))
            delta = screen.until(lambda: Delta(screen)) if step.options.return_delta else None
            if delta:
                # Reading a large page beforehand is not charged to the action.
                screen.deadline = Deadline(step.seconds)
            value = screen.until(lambda: screen.act(step))
            _follow_up(step, screen, delta, result)
            return value


def _observe(screen: Screen, step: Step) -> Any:
    if step.condition:
        return screen.check(step.condition)
    if step.query and step.action == "assert_visible":
        return screen.assert_visible(step.query)
    if step.action == "assert_hidden":
        return screen.check(Condition(str(step.query), "selector_hidden", query=step.query))
    value = screen.read(step)
    if not step.assertion:
        return value
    try:
        return verify(value, *step.assertion)
    except StepError:
        raise
    except AssertionError as mismatch:
        raise NotYet(ErrorKind.ASSERTION, str(mismatch)) from None


def _follow_up(step: Step, screen: Screen, delta: Delta | None, result: StepResult) -> None:
    done = f"The action did happen ({step}), but"
    if condition := step.condition:
        screen.deadline = Deadline(step.wait_seconds)
        with _explained(f'{done} "{condition.source}" was not met', screen.deadline, ErrorKind.CONDITION_NOT_MET):
            screen.until(lambda: screen.check(condition))
    settle = step.options.settle_time
    if delta or settle:
        screen.pause(_SETTLE_SECONDS if settle is None else settle.total_seconds())
    if delta:
        screen.deadline = Deadline(step.wait_seconds)
        with _explained(f"{done} its delta could not be taken", screen.deadline):
            result.delta = screen.until(delta.changes)


def _log(step: Step, backend: Backend, report: Report, result: StepResult) -> None:
    level = step.options.detail_level
    if level is DetailLevel.minimal:
        return
    how = f" with {backend.alias}.{report.delivered_by}" if report.delivered_by else " atomically" * step.verb.acts
    subject = f" on {report.element}" if report.element else ""
    log.info(" ".join([f"Did {step.verb.name}{subject}{how} in {result.elapsed_ms:.0f} ms.", *report.notes]))
    if level is DetailLevel.full:
        log.info("\n".join([f"Attempts that differed: {len(report.trail) + 1}.", *report.trail]))
        with suppress(Refusal):
            picture = base64.b64encode(backend.screenshot()).decode()
            logger.info(f'<img src="data:image/png;base64,{picture}" width="800">', html=True)
