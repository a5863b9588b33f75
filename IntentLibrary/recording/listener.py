"""Robot's events, turned into recorded steps."""

from functools import cache
from typing import TypeGuard
from weakref import WeakSet

from robot import result as results
from robot import running
from robot.model import BodyItem
from robot.running.resourcemodel import Import

from IntentLibrary import private
from IntentLibrary.backends.discovery import ADAPTERS, keyword_table
from IntentLibrary.errors import ErrorKind, StepError
from IntentLibrary.recording import gate
from IntentLibrary.recording.arguments import STEP_KEYWORDS, option_cell, peek, peek_option
from IntentLibrary.recording.masking import shown
from IntentLibrary.recording.model import OWN_LIBRARY, FinishedStep, RecordedStep, Usage
from IntentLibrary.recording.opening import nesting, uses_a_screen
from IntentLibrary.recording.password_fields import is_password_field, text_of
from IntentLibrary.recording.recorder import DEFAULT_TEST, Capture, Recorder
from IntentLibrary.recording.source import CALLS, call_key, call_line
from IntentLibrary.recording.surroundings import library_of
from IntentLibrary.recording.values import is_same, snapshot
from IntentLibrary.recording.watch import Watch, record_option
from IntentLibrary.result import StepResult
from IntentLibrary.secrets import redact_all

_STEPS = {*CALLS, "VAR", "FOR", "WHILE", "GROUP", "IF/ELSE ROOT", "TRY/EXCEPT ROOT"}
# The result of a control structure has all that is read of a keyword's.
_Outcome = results.Keyword
_listeners: "WeakSet[RecordingListener]" = WeakSet()


def is_any_recording() -> bool:
    """Asks every instance of the library: with two imports, one may record the steps of the other."""
    return any(listener.is_recording for listener in _listeners)


class RecordingListener:
    ROBOT_LISTENER_API_VERSION = 3

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._watch: Watch | None = None
        self._is_wanted = False
        # The tests that are running, each with the capture in which a host started it.
        self._tests: list[tuple[str, Capture | None]] = []
        # By variable: the count of gaps and its value, after the last recorded step that used or set it.
        self._last_seen: dict[str, tuple[int, object]] = {}
        self._last_session = ""
        # An instance that is imported under two names hears of everything twice.
        self._started: _Outcome | None = None
        self._ended: _Outcome | None = None
        _listeners.add(self)

    @property
    def is_recording(self) -> bool:
        return self._watch is not None and self._is_wanted

    def start_test(self, data: running.TestCase, result: results.TestCase) -> None:
        self._tests.append((result.name, self._recorder.capture))
        if self._recorder.capture:
            self._recorder.surroundings.add_test(data)

    def end_test(self, data: running.TestCase, result: results.TestCase) -> None:
        del self._tests[-1:]
        self._recorder.gaps += 1

    def end_suite(self, data: running.TestSuite, result: results.TestSuite) -> None:
        if data.tests and self._recorder.recorded():
            self._recorder.surroundings.refresh()

    def variables_import(self, attributes: object, importer: Import) -> None:
        if private.running_items():
            self._recorder.surroundings.add_import(importer)

    def start_body_item(self, data: BodyItem, result: _Outcome) -> None:
        self._start(data, None, result)

    def end_body_item(self, data: BodyItem, result: _Outcome) -> None:
        self._end(data, None, result)

    def _start(self, data: BodyItem, implementation: running.KeywordImplementation | None, result: _Outcome) -> None:
        recorder = self._recorder
        if self._watch is None and not (recorder.enabled or recorder.capture or _asks_to_be_recorded(data, result)):
            return
        if result is self._started or result.type not in _STEPS:
            return
        self._started = result
        depth = len(private.running_items())
        # A step at the level is new also where the last one never ended, as after SystemExit.
        if self._watch is None or depth <= max(self._watch.depth, recorder.level if recorder.enabled else 0):
            self._begin(data, implementation, result, depth)
        if self._watch and implementation and isinstance(data, running.Keyword):
            usage = self._watch.start_call(data, implementation, result)
            if self._is_wanted and uses_a_screen(usage) and not result.not_run:
                session = peek_option(call_line(data, {}).args, "session_id") if usage.library == OWN_LIBRARY else None
                recorder.opening.look_before(usage, str(session) if session else None)

    def _end(self, data: BodyItem, implementation: running.KeywordImplementation | None, result: _Outcome) -> None:
        watch = self._watch
        if result is self._ended:
            return
        call = data if isinstance(data, running.Keyword) else None
        if call and implementation and implementation.name in _opens_or_closes() and result.passed:
            self._note_opening(call, implementation)
        if watch is None:
            return
        self._ended = result
        if call and implementation:
            if self._is_wanted and result.passed and is_password_field(call, implementation, self._recorder.runner):
                watch.note_password(text_of(call.args[1]))
            watch.end_call(call, implementation, result)
        elif result.type == "VAR" and result.passed:
            watch.note_assignment(data)
        if data is watch.data:
            self._watch = None
            self._finish(watch, result)

    start_library_keyword = start_user_keyword = start_invalid_keyword = _start
    end_library_keyword = end_user_keyword = end_invalid_keyword = _end

    def _begin(
        self, data: BodyItem, implementation: running.KeywordImplementation | None, result: _Outcome, depth: int
    ) -> None:
        recorder, self._watch = self._recorder, None
        if recorder.enabled or recorder.capture:
            recorder.level = min(recorder.level or depth, depth)
        self._is_wanted = recorder.enabled
        if not recorder.enabled and implementation and _asks_to_be_recorded(data, result):
            usage = Usage(implementation.name, library_of(implementation))
            asked = record_option(call_line(data, {call_key(data): usage}))
            self._is_wanted = bool(asked) or (usage.is_own("Execute Step") and not recorder.stopped)
            recorder.gaps += 1
        if self._is_wanted or (recorder.capture and depth <= recorder.capture.depth):
            recorder.opening.begin_step()
            self._watch = Watch(data, depth, recorder.surroundings)

    def _finish(self, watch: Watch, result: _Outcome) -> None:
        recorder, step = self._recorder, watch.finish()
        first = step.lines[0]
        is_own_step = bool(first.usage and first.usage.is_own(*STEP_KEYWORDS, "Execute Step") and watch.results)
        passed = result.passed and (not is_own_step or watch.results[-1].success)
        test, is_hosted = self._running_test()
        in_named_test = is_hosted or recorder.test_name is not None
        is_step = not (
            first.usage and (first.usage.left_out or _is_import(first.usage) or _ended_the_test(first.usage, result))
        )
        recorded = (
            self._is_wanted and passed and is_step and gate.admits(step.lines, record_option(first), in_named_test)
        )
        if recorded:
            step.test = test if is_hosted else recorder.test_name or (DEFAULT_TEST if recorder.capture else test)
            self._record(step)
            for step_result in watch.results:
                step_result.recorded = step_result.success
        else:
            recorder.gaps += 1
        if recorder.capture or recorder.on_step:
            step_result = watch.results[-1] if is_own_step else _result_of(step, result, recorded)
            elapsed_ms = round(result.elapsed_time.total_seconds() * 1000, 2)
            text, lineno = shown(step, passed), getattr(watch.data, "lineno", None)
            finished = FinishedStep(text, result.status, elapsed_ms, recorded, step_result, lineno)
            if recorder.capture:
                recorder.capture.finished.append(finished)
            if recorder.on_step:
                recorder.on_step(finished)

    def _running_test(self) -> tuple[str, bool]:
        """Its name, and whether a host started it. One that SystemExit cut short is over with its capture."""
        current = self._recorder.capture
        self._tests = [(name, host) for name, host in self._tests if host is None or host is current]
        name, host = self._tests[-1] if self._tests else (DEFAULT_TEST, None)
        return name, host is not None

    def _record(self, step: RecordedStep) -> None:
        recorder = self._recorder
        for line in step.lines:
            if line.usage and line.usage.is_own(*STEP_KEYWORDS, "Execute Step") and not step.bdd_group:
                group, intent = (peek_option(line.args, name) for name in ("bdd_group", "bdd_intent"))
                step.bdd_group, step.bdd_intent = str(group) if group else None, str(intent) if intent else None
            if line.usage and line.usage.is_own("New Intent Session", "Close Intent Session") and len(step.lines) == 1:
                step.sessions = (str(peek(option_cell(line.args, "name") or line.args[0])),)
        if step.session is None and any(usage.library in ADAPTERS for usage in step.calls):
            # A backend's own keyword acts on the session that was entered last.
            named = recorder.runner.sessions.named
            step.sessions = (self._last_session,) if self._last_session in named else tuple(named)[-1:]
        self._last_session = step.sessions[-1] if step.sessions else self._last_session
        recorder.opening.settle()
        step.changed = frozenset(key for key, read in step.reads.items() if self._has_changed(key, read.value))
        for key, name in ({key: read.name for key, read in step.reads.items()} | step.writes).items():
            self._last_seen[key] = (recorder.gaps, snapshot(private.variable(name)))
        recorder.add(step)

    def _has_changed(self, key: str, value: object) -> bool:
        gaps, last = self._last_seen.get(key, (self._recorder.gaps, value))
        return gaps != self._recorder.gaps and not is_same(last, value)

    def _note_opening(self, data: running.Keyword, implementation: running.KeywordImplementation) -> None:
        library = library_of(implementation)
        usage = Usage(implementation.name, library)
        if nesting(usage) is not None:
            watch = Watch(data, 0, self._recorder.surroundings)
            watch.usages[call_key(data)] = usage
            line = watch.finish().lines[0]._replace(assign=())
            self._recorder.opening.note_opened(usage, RecordedStep.of(line, reads=watch.reads))
        elif library in ADAPTERS and usage.keyword in keyword_table(library).closers:
            self._recorder.opening.note_closed()


@cache
def _opens_or_closes() -> set[str]:
    tables = map(keyword_table, ADAPTERS)
    return {name for table in tables for names in (*table.openers, table.closers) for name in names}


def _asks_to_be_recorded(data: BodyItem, result: _Outcome) -> TypeGuard[running.Keyword]:
    """A quick first look, as every keyword of a run that records nothing passes through here."""
    if not isinstance(data, running.Keyword):
        return False
    name = result.name or ""
    return name == "Execute Step" or (name in STEP_KEYWORDS and any(str(arg)[:7] == "record=" for arg in data.args))


def _is_import(usage: Usage) -> bool:
    usage = usage.inner if usage.inner and usage.is_own("Execute Step") else usage
    return usage.library == "BuiltIn" and usage.keyword in gate.IMPORTING_KEYWORDS


def _ended_the_test(usage: Usage, result: _Outcome) -> bool:
    """A replay would pass there, without the steps that were recorded afterwards."""
    return usage.library == "BuiltIn" and usage.keyword.startswith("Pass Execution") and bool(result.message)


def _result_of(step: RecordedStep, result: _Outcome, recorded: bool) -> StepResult:
    """The step result of a step that is not one of the library's own."""
    step_result = StepResult.of(step.lines[0].name)
    assigned = {f"${{{name}}}": private.variable(name) for name in step.writes.values()} if result.passed else {}
    step_result.update(success=result.passed, recorded=recorded, assigned=redact_all(assigned, sure=True))
    step_result.elapsed_ms = round(result.elapsed_time.total_seconds() * 1000, 2)
    if result.failed:
        step_result.fail(StepError(ErrorKind.KEYWORD_FAILED, result.message))
    return step_result
