"""Runs a step: the same stages for every verb, on every backend."""

import base64
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from time import perf_counter
from typing import TypeVar

from robot.api import logger
from robot.errors import RobotError, TimeoutExceeded
from robot.variables import is_scalar_assign

from IntentLibrary import log, private
from IntentLibrary.engine import timing
from IntentLibrary.engine.backend import Backend
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.screen import Report, Screen
from IntentLibrary.engine.sessions import Sessions
from IntentLibrary.engine.stages import explained, perform
from IntentLibrary.engine.surface import MAX_LINES, Surface
from IntentLibrary.errors import ErrorKind, Refusal, StepError, UsageError
from IntentLibrary.result import Facts, StepResult
from IntentLibrary.secrets import redact_all
from IntentLibrary.steps.options import DetailLevel, Options
from IntentLibrary.steps.parsing import narrowed, read_step
from IntentLibrary.steps.step import Step
from IntentLibrary.targets import Query, parse_target

T = TypeVar("T")
# The run-on-failure keyword would hang on these, or dismiss the dialog.
_NOTHING_TO_SEE = (ErrorKind.USAGE, ErrorKind.DIALOG, ErrorKind.UNRESPONSIVE)
_INPUT_SO_FAR = {
    "none": "",
    "sent": " Input was on its way, and may have arrived.",
    "arrived": " The step's input did reach the page.",
}


class Runner:
    def __init__(self, sessions: Sessions) -> None:
        self.sessions = sessions
        self.last: StepResult | None = None
        self.last_facts = Facts()
        # The recorder replaces this. Finding durable targets costs time that only a recording needs.
        self.is_recording: Callable[[], bool] = lambda: False
        # Of a scripted click, in this test.
        self.has_warned = False

    def run(self, keyword: str, verb: str, operands: tuple[object, ...], options: Options) -> object:
        """Returns the value of an ``extract``, and the step result otherwise."""
        started = perf_counter()
        result, report = StepResult.of(keyword), Report(recording=self.is_recording())
        self.last, self.last_facts = result, report.facts
        backend = None
        try:
            step = report.facts.step = read_step(keyword, verb, operands, options, self.sessions.settings)
            variable = _variable(options.assign_to)
            with explained(f"Could not {step}", Deadline(0)):
                report.facts.session, backend = self.sessions.enter(options.session_id)
            report.facts.backend = backend.name
            if step.action == "navigate" and not backend.is_open():
                backend.open()
                report.facts.opened_browser, started = True, perf_counter()
            if step.atomic is None and step.verb.acts:
                step = replace(step, atomic=not backend.is_watched())
            value = perform(step, backend, report, result)
        except StepError as error:
            result.fail(error)
            if backend and (error.kind not in _NOTHING_TO_SEE or (options.dialog and not report.dialogs)):
                backend.run_on_failure()
            raise error from None
        except BaseException as interruption:
            _interrupted(interruption, report, result)
            raise
        finally:
            result.elapsed_ms = round((perf_counter() - started) * 1000, 2)
            result.dialogs = redact_all(report.dialogs)
        result.value = redact_all(value, sure=True)
        if step.action == "extract":
            result.extracted_value = result.value
        elif step.action == "navigate":
            result.status = report.status
        returned = value if step.action == "extract" else result
        if variable:
            private.set_variable(variable, returned)
            result.assigned = {variable: result.value}
        self._log(step, backend, report, result)
        return returned

    def surface(self, target: str | None, options: Options, interactive_only: bool, max_lines: int) -> Surface:
        if not 1 <= max_lines <= MAX_LINES:
            raise UsageError(f"max_lines= must be from 1 to {MAX_LINES:,}.")
        query = None if target is None else narrowed(Query(parse_target(target), want="scope"), options)
        timeout = self.sessions.settings.timeout
        outline = self.look(
            "read the surface",
            lambda screen: screen.outline(query, interactive_only, max_lines),
            options.session_id,
            timeout.total_seconds() if timeout else timing.COMMAND,
        )
        return Surface.of(outline)

    def capabilities(self, session_id: str | None) -> list[str]:
        return self.look("read the capabilities", lambda screen: sorted(screen.capabilities), session_id)

    def look(
        self, what: str, question: Callable[[Screen], T], session_id: str | None, seconds: float = timing.COMMAND
    ) -> T:
        """Asks the active screen something that is not a step. ``what`` follows "Could not"."""
        deadline = Deadline(seconds)
        with explained(f"Could not {what}", deadline):
            screen = self.sessions.enter(session_id)[1].screen(Report(), deadline)
            with screen.running(None):
                return screen.until(lambda: question(screen))

    def _log(self, step: Step, backend: Backend, report: Report, result: StepResult) -> None:
        if report.scripted and not self.has_warned:
            self.has_warned = True
            log.warn(f"The page changed under the step to {step}, so a script made the click. A person may lose it.")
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


def _variable(name: str | None) -> str | None:
    if name is None:
        return None
    variable = name if name.startswith("${") else f"${{{name.removeprefix('$')}}}"
    if not name.strip() or not is_scalar_assign(variable):
        raise UsageError(f"assign_to= takes the name of a variable, not '{name}'.", ["assign_to=total"])
    return variable


def _interrupted(interruption: BaseException, report: Report, result: StepResult) -> None:
    """Robot's timeout, or an interrupt. It goes on as it is, and says what became of the input."""
    message = (str(interruption) or "The step was interrupted.") + _INPUT_SO_FAR[report.input]
    kind = ErrorKind.KEYWORD_FAILED if report.input == "none" else ErrorKind.UNCONFIRMED
    result.fail(StepError(ErrorKind.TIMEOUT if isinstance(interruption, TimeoutExceeded) else kind, message))
    if isinstance(interruption, RobotError | TimeoutExceeded | KeyboardInterrupt) and report.input != "none":
        interruption.args = (message,)
