"""The stages of a step on a screen: the action or the look, then its wait, its dialog and its delta."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from IntentLibrary import private
from IntentLibrary.engine import timing
from IntentLibrary.engine.backend import Backend
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.delta import Delta
from IntentLibrary.engine.screen import Report, Screen
from IntentLibrary.errors import ErrorKind, NotYet, Refusal, StepError, TimedOut
from IntentLibrary.result import StepResult
from IntentLibrary.steps.assertions import verify
from IntentLibrary.steps.conditions import Condition
from IntentLibrary.steps.step import Step


@contextmanager
def explained(opening: str, deadline: Deadline, kind: ErrorKind | None = None) -> Iterator[None]:
    """Words a refusal, or a fault that a backend met, as the step's error. ``kind`` is that of a timeout."""
    try:
        yield
    except Refusal as refusal:
        within = f" within {deadline}" if isinstance(refusal, TimedOut) else ""
        message = f"{opening}{within}: {refusal.cause}"
        message += "" if "\n" in message else "."
        raise StepError(kind if kind and within else refusal.kind, message, refusal.hints) from None


def perform(step: Step, backend: Backend, report: Report, result: StepResult) -> object:
    deadline = _deadline(step.seconds)
    with explained(f"Could not {step}", deadline, ErrorKind.CONDITION_NOT_MET if step.action == "wait_for" else None):
        screen = backend.screen(report, deadline)
        with screen.running(step):
            if not step.verb.acts:
                return screen.until(lambda: _observe(screen, step))
            delta = screen.until(lambda: Delta(screen)) if step.options.return_delta else None
            if delta:
                # Reading a large page beforehand is not charged to the action.
                screen.deadline = _deadline(step.seconds)
            value = _act(step, screen)
            result.delivery = "script" if report.scripted else "keyword" if report.delivered_by else "input"
            _follow_up(step, screen, delta, result)
            return value


def _deadline(seconds: float) -> Deadline:
    """Robot ends the step when its own timeout comes. Where it cannot, the step ends just after."""
    return Deadline(min(seconds, round(max(0, private.timeout_left()) + timing.LONGEST_PAUSE, 3)))


def _observe(screen: Screen, step: Step) -> object:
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


def _act(step: Step, screen: Screen) -> object:
    condition = step.condition if step.action != "navigate" else None
    could_confirm = condition and screen.until(lambda: screen.could_confirm(condition))
    try:
        return screen.until(lambda: screen.act(step))
    except Refusal as refusal:
        if refusal.kind is not ErrorKind.UNCONFIRMED:
            if screen.report.input == "arrived":
                refusal.cause += "\n" if "\n" in refusal.cause else ". "
                refusal.cause += "The step's input did reach the page"
        elif condition and could_confirm:
            screen.deadline = _deadline(step.wait_seconds)
            with suppress(Refusal):
                screen.until(lambda: screen.check(condition))
                screen.report.notes.append(f'The guard could not confirm it, but "{condition.source}" then came true.')
                return None
        raise


def _follow_up(step: Step, screen: Screen, delta: Delta | None, result: StepResult) -> None:
    done = f"The action did happen ({step}), but"
    if condition := step.condition:
        screen.deadline = _deadline(step.wait_seconds)
        with explained(f'{done} "{condition.source}" was not met', screen.deadline, ErrorKind.CONDITION_NOT_MET):
            screen.until(lambda: screen.check(condition))
    if step.options.dialog:
        with explained(f"{done} no dialog opened", screen.deadline):
            screen.until(screen.expect_dialog)
    pause = step.options.settle_time
    if delta or pause:
        screen.pause(timing.DELTA if pause is None else pause.total_seconds())
    if delta:
        screen.deadline = _deadline(step.wait_seconds)
        with explained(f"{done} its delta could not be taken", screen.deadline):
            result.delta = screen.until(delta.changes)
