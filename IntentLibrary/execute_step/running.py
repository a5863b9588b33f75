"""Runs one keyword in the live context, and reports on it."""

import re
from collections.abc import Sequence
from time import perf_counter
from typing import Any

from robot.api.types import Secret
from robot.errors import DataError, ExecutionFailed
from robot.libraries.BuiltIn import BuiltIn
from robot.running import KeywordImplementation

from IntentLibrary import log, private, secrets
from IntentLibrary.backends.discovery import ADAPTERS, keyword_table
from IntentLibrary.engine.backend import Backend
from IntentLibrary.engine.runner import Runner
from IntentLibrary.errors import ErrorKind, StepError, UsageError
from IntentLibrary.execute_step.readiness import NotReady, check_readiness
from IntentLibrary.execute_step.request import Request, meant_options, read_request
from IntentLibrary.execute_step.scenario import libraries_for
from IntentLibrary.recording.arguments import STEP_KEYWORDS, peek, runs_code
from IntentLibrary.recording.masking import withheld
from IntentLibrary.recording.model import OWN_LIBRARY
from IntentLibrary.recording.references import declared_name, names_in
from IntentLibrary.recording.surroundings import instance_of, library_name, library_of
from IntentLibrary.result import Facts, StepResult
from IntentLibrary.steps.options import DetailLevel
from IntentLibrary.targets import as_cell

_HTTP_CALL = re.compile(r"(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|CONNECT|TRACE)( On Session)?|Http", re.IGNORECASE)


def execute(runner: Runner, cells: list[object], given: dict[str, Any]) -> StepResult:
    started = perf_counter()
    result, facts = StepResult.of("Execute Step"), Facts()
    request = None
    try:
        request = read_request(cells, given)
        _Execution(runner, request, result, facts).run()
    except StepError as error:
        result.fail(error)
        if isinstance(error, NotReady):
            result.pre_validate_timeout_hint = error.hints[0]
        if request is None or request.options.raise_on_failure:
            raise error from None
    except ExecutionFailed as error:
        result.fail(StepError(ErrorKind.KEYWORD_FAILED, str(error)))
        raise
    finally:
        result.elapsed_ms = round((perf_counter() - started) * 1000, 2)
        runner.last, runner.last_facts = result, facts
    return result


class _Execution:
    def __init__(self, runner: Runner, request: Request, result: StepResult, facts: Facts) -> None:
        self._runner, self._request, self._options = runner, request, request.options
        self._result, self._facts = result, facts
        self._args = request.args

    def run(self) -> None:
        self._import_for_scenario()
        for name in (name for cell in self._args if isinstance(cell, str) for name in names_in(cell)):
            if isinstance(value := private.variable(name), Secret):
                secrets.remember(value.value)
        implementation = self._find()
        library = library_of(implementation)
        name = self._result.keyword = implementation.name if implementation else self._request.keyword
        backend = self._enter(implementation, library)
        milliseconds = self._timeout_ms(library, name)
        passed = False
        try:
            if library == OWN_LIBRARY and name in STEP_KEYWORDS:
                value = self._run_own_step(instance_of(implementation).runner, milliseconds)
            elif backend:
                value = self._run_on(backend, name, milliseconds)
            else:
                value = self._run_or_abandon(name, milliseconds)
            passed = True
        finally:
            self._add_details(self._args if passed else withheld(name, self._args), milliseconds)
        self._assign(value)

    def _import_for_scenario(self) -> None:
        sessions = self._runner.sessions
        if self._options.scenario_hint and not sessions.backends.imported(sessions.settings):
            imported = {library_name(library) for library in private.imported_libraries()}
            for name in libraries_for(self._options.scenario_hint):
                if name not in imported:
                    BuiltIn().import_library(name)
                    log.info(f"Imported {name} for the scenario.")

    def _find(self) -> KeywordImplementation | None:
        """The keyword, or None where only running it can tell which it is."""
        name = self._request.keyword
        found: KeywordImplementation = private.find_keyword(name)
        if found.error and (runs_code(name) or name.startswith("@{")):
            return None
        if found.error:
            found = private.find_keyword(str(peek(name)))
        if found.error:
            raise UsageError(found.error)
        return found

    def _enter(self, implementation: KeywordImplementation | None, library: str | None) -> Backend | None:
        """Makes the step's session the active one. Returns the backend, if the keyword is one of its own."""
        sessions, session_id = self._runner.sessions, self._options.session_id
        if session_id is not None or (library in ADAPTERS and sessions.named):
            self._facts.session = sessions.enter(session_id)[0]
        if (
            implementation
            and library == OWN_LIBRARY
            and session_id is not None
            and "session_id" in implementation.args.named
        ):
            self._args += (f"session_id={as_cell(session_id)}",)
        if library not in ADAPTERS:
            return None
        self._facts.backend = library
        backends = sessions.backends.imported(sessions.settings)
        return next(backend for backend in backends if backend.library is instance_of(implementation))

    def _timeout_ms(self, library: str | None, name: str) -> float | None:
        if self._options.timeout_ms is not None:
            return self._options.timeout_ms if self._options.timeout_ms > 0 else None
        if self._options.pre_validate_timeout_ms <= 0:
            return None
        if library in ("RequestsLibrary", "REST", "Browser") and _HTTP_CALL.fullmatch(name):
            return 30_000
        if library not in ADAPTERS:
            return None
        own = keyword_table(library)
        if own.element_actions.fullmatch(name) or own.other_actions.fullmatch(name):
            return 5000
        return 60_000 if name in own.navigations else 2000 if name.startswith("Get ") else None

    def _run_own_step(self, runner: Runner, milliseconds: float | None) -> object:
        """Such a step has a deadline and a result of its own."""
        self._args += (f"timeout={milliseconds:f}ms",) if milliseconds else ()
        before = runner.last
        try:
            return self._call()
        except StepError:
            if runner.last is before or runner.last is None:
                raise
            inner = runner.last
            raise StepError(ErrorKind(str(inner.error_kind)), str(inner.error), inner.hints) from None
        finally:
            if runner.last is not before and runner.last is not None:
                self._result.update(dialogs=runner.last.dialogs, delta=runner.last.delta)
                vars(self._facts).update(vars(runner.last_facts))

    def _run_on(self, backend: Backend, name: str, milliseconds: float | None) -> object:
        if self._options.pre_validate_timeout_ms > 0 and backend.is_open():
            try:
                check_readiness(backend, name, self._args, self._options.pre_validate_timeout_ms)
            except NotReady:
                backend.run_on_failure()
                raise
        if milliseconds is None:
            return self._call()
        with backend.timeout(milliseconds / 1000):
            return self._call()

    def _run_or_abandon(self, name: str, milliseconds: float | None) -> object:
        if milliseconds is None:
            return self._call()
        with private.keyword_timeout(milliseconds / 1000) as has_run_out:
            try:
                return self._call()
            except ExecutionFailed as error:
                if not (error.keyword_timeout and has_run_out()):
                    raise
        raise StepError(
            ErrorKind.TIMEOUT,
            f"{name} did not finish within {milliseconds:g} ms. It was abandoned, and may still take effect.",
            ["a longer timeout_ms=, or timeout_ms=0 for none"],
        )

    def _call(self) -> object:
        try:
            return BuiltIn().run_keyword(self._request.keyword, *self._args)
        except DataError as error:
            raise UsageError(str(error)) from None
        except ExecutionFailed as error:
            # These steer the run, and must reach Robot as they are.
            is_continuable = error.continue_on_failure and self._options.raise_on_failure
            if error.dont_continue or error.skip or is_continuable:
                raise
            raise StepError(ErrorKind.KEYWORD_FAILED, str(error), meant_options(self._args)) from None

    def _assign(self, value: object) -> None:
        self._result.value = secrets.redact_all(value, sure=True)
        if variables := self._request.variables:
            try:
                private.assign(variables, value)
            except DataError as error:
                message = f"{self._result.keyword} did run, but its value could not be assigned. {error}"
                raise StepError(ErrorKind.KEYWORD_FAILED, message) from None
            assigned = {name: private.variable(declared_name(name)) for name in variables}
            self._result.assigned = secrets.redact_all(assigned, sure=True)

    def _add_details(self, args: Sequence[object], milliseconds: float | None) -> None:
        level = self._options.detail_level
        if level is not DetailLevel.minimal:
            self._result.update(arguments=[secrets.redact(str(cell)) for cell in args], timeout_ms=milliseconds)
        if level is DetailLevel.full:
            calls = private.running_items()[-1][1].body.filter(keywords=True)
            self._result.messages = [secrets.redact(message.message) for call in calls for message in call.messages]
