"""One run of one cell."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from robot import result, running
from robot.api import TestSuite
from robot.api.parsing import TestSetup, TestTags, TestTeardown, TestTimeout
from robot.api.types import Secret
from robot.errors import DataError
from robot.model import BodyItem

from IntentLibrary.api import FinishedStep, StepError, StepResult, Surface, peek_option, remember
from rf_kernel.cells import screens
from rf_kernel.cells.failures import explained, line_shown
from rf_kernel.cells.journal import with_texts
from rf_kernel.cells.listener import without_file
from rf_kernel.cells.magics import known_name, run_magic
from rf_kernel.cells.misread import MisreadSteps
from rf_kernel.cells.reader import Block, Magic, PythonModule, Sections, Steps, Value, statements
from rf_kernel.cells.session import Session
from rf_kernel.display import bundles
from rf_kernel.display.bundles import Row
from rf_kernel.display.output import Bundle
from rf_kernel.errors import CellError
from rf_kernel.private import INTERRUPTED


class Execution:
    def __init__(self, session: Session, cell_id: str | None, number: int) -> None:
        self._session = session
        self._cell_id = cell_id
        self._record = result.TestCase(f"Cell {number}", status="PASS", start_time=datetime.now())
        self._earlier_step = session.host.last_step
        self._finished: list[FinishedStep] = []
        self._misread = MisreadSteps()
        self._listed = 0
        self._is_last_block = False
        self._rows: list[Row] = []
        # The value of the last block, held back in case it is the cell's.
        self._value: Bundle | None = None

    def run(self, code: str) -> Bundle | CellError | None:
        """Returns the cell's value, or why it failed. Whatever happens in it, the session goes on."""
        session = self._session
        failure = None
        try:
            with session.run.cell(self._record):
                self._run_blocks(session.reader.read(code))
        except CellError as error:
            failure = error
        # A keyword may call sys.exit(), and an interrupt may be no Exception either.
        except BaseException as error:
            failure = CellError(f"{type(error).__name__}: {error}".removesuffix(": "))
        if failure and session.interrupts.requested:
            # A step adds what became of its input.
            message = failure.message if failure.message.startswith(INTERRUPTED) else INTERRUPTED
            failure = CellError(message, line=failure.line, name="Interrupted")
        if failure:
            hide = self._misread.hide
            failure.source = hide(failure.source or line_shown(code, failure.line))
            failure.message, failure.hints = hide(failure.message), [*map(hide, failure.hints)]
        try:
            self._finish(failure)
        except Exception as error:
            return CellError(f"The cell ran, but its results could not be kept: {type(error).__name__}: {error}")
        return failure or self._value

    def _run_blocks(self, blocks: list[Block]) -> None:
        session = self._session
        for block in blocks:
            if isinstance(block, Magic):
                known_name(block)
        with session.host.capturing(self._cell_id) as self._finished:
            session.listener.watch(self._finished)
            self._misread = session.listener.misread
            for block in blocks:
                self._show_value()
                self._is_last_block = block is blocks[-1]
                try:
                    self._run_block(block)
                except CellError as error:
                    error.line = error.line or block.line
                    raise
                except StepError as error:
                    raise CellError(error.message, error.hints, line=block.line) from None
                except (DataError, OSError) as error:
                    raise CellError(str(error), line=block.line) from None

    def _run_block(self, block: Block) -> None:
        session = self._session
        match block:
            case Steps():
                self._run_steps(list(TestSuite.from_model(block.model).tests[0].body))
            case Sections():
                self._run_sections(block)
            case Value():
                self._value = bundles.value(session.run.evaluate(block.expression))
            case Magic():
                self._show_rows()
                self._value = run_magic(session, block)
            case PythonModule():
                session.definitions.add_module(block)

    def _run_steps(self, items: list[BodyItem]) -> None:
        failure = self._session.run.run_steps(items, self._around_step)
        self._list_steps()
        if failure and failure.skip:
            self._session.output.write(f"Skipped: {failure.message}\n")
        elif failure:
            raise self._failure(failure.message)

    def _around_step(self, item: Any, run: Callable[[], object]) -> None:
        host = self._session.host
        self._value, before = None, host.last_step
        is_last = self._is_last_block and item is item.parent.body[-1]
        try:
            value = run()
        finally:
            self._learn_secrets()
        if isinstance(value, Surface):
            session_id = peek_option(item.args, "session_id")
            self._value = screens.surface(host, value, str(session_id) if session_id else None)
            if not is_last:
                self._show_value()
            return
        if isinstance(value, StepResult) and value is not before:
            # The step list says the rest.
            news = {key: value[key] for key in ("error", "dialogs", "delta") if value[key]}
            value = news or value.value
        if value is not None and is_last:
            self._value = bundles.value(with_texts(value, self._misread.hide) if self._misread else value)

    def _run_sections(self, block: Sections) -> None:
        session = self._session
        errors = session.listener.errors = []
        try:
            self._keep_test_settings(block)
            suite = TestSuite.from_model(block.model, defaults=session.test_defaults)
            session.definitions.apply(suite)
        finally:
            session.listener.errors = None
            session.host.note_unrecorded_change()
            self._learn_secrets()
        if errors:
            line, message = without_file(errors[0])
            raise CellError(message, line=line)
        if suite.has_teardown and not suite.tests:
            session.run.suite.teardown = suite.teardown.copy()
        try:
            if suite.has_setup:
                self._run_steps([_as_step(suite.setup)])
            self._run_tests(list(suite.tests))
        finally:
            if suite.has_teardown and suite.tests:
                self._run_steps([_as_step(suite.teardown)])

    def _keep_test_settings(self, block: Sections) -> None:
        defaults = self._session.test_defaults
        for node in statements(block.model):
            if isinstance(node, TestSetup | TestTeardown):
                fixture = {"name": node.name, "args": node.args} if node.name else None
                setattr(defaults, "setup" if isinstance(node, TestSetup) else "teardown", fixture)
            elif isinstance(node, TestTimeout):
                defaults.timeout = node.value
            elif isinstance(node, TestTags):
                defaults.tags = node.values

    def _run_tests(self, tests: list[running.TestCase]) -> None:
        session = self._session
        failures: list[tuple[str, CellError]] = []
        for test in tests:
            outcome = session.run.run_test(test)
            if outcome is None:
                continue
            self._rows.append(Row(outcome.name, outcome.status, outcome.elapsed_time.total_seconds() * 1000))
            self._list_steps()
            session.journal.add(outcome, self._misread.hide)
            if outcome.failed:
                failure = self._failure(outcome.message)
                failure.line = failure.line or test.lineno
                failures.append((outcome.name, failure))
            if session.interrupts.requested or session.run.has_met_a_fatal_error:
                break
        if len(failures) == 1:
            raise failures[0][1]
        if failures:
            causes = [f"{name}: {failure.message}" for name, failure in failures]
            message = "\n".join([f"{len(failures)} of {len(tests)} tests failed.", *causes])
            first = failures[0][1]
            first.message = message
            raise first

    def _failure(self, message: str) -> CellError:
        session = self._session
        listener = session.listener
        failure = explained(message, listener.failed_line, session.run.find_keyword)
        failure.source = next((step.text for step in self._finished if step.lineno == failure.line), None)
        is_ours = session.host.last_step is not self._earlier_step
        if is_ours and not listener.has_shown_a_picture and not session.interrupts.requested:
            self._earlier_step = session.host.last_step
            if picture := screens.after_failure(session.host):
                session.output.show(picture)
        return failure

    def _learn_secrets(self) -> None:
        for value in self._session.run.variables.values():
            if isinstance(value, Secret):
                remember(value.value)

    def _list_steps(self) -> None:
        notes = self._session.listener.notes
        for position, step in enumerate(self._finished[self._listed :], self._listed):
            if self._misread:
                hide = self._misread.hide
                step = step._replace(text=hide(step.text), result=with_texts(step.result, hide))
            note = notes.get(position, "") if step.status == "PASS" else ""
            self._rows.append(Row(step.text, step.status, step.elapsed_ms, step, note))
        self._listed = len(self._finished)

    def _show_rows(self) -> None:
        if self._rows:
            self._session.output.show(bundles.steps(self._rows), always=True)
            self._rows = []

    def _show_value(self) -> None:
        if self._value:
            self._show_rows()
            self._session.output.show(self._value)
            self._value = None

    def _finish(self, failure: CellError | None) -> None:
        session, record = self._session, self._record
        self._list_steps()
        session.listener.watch(None)
        session.output.end_cell()
        self._show_rows()
        if record.body:
            record.config(
                end_time=datetime.now(), **({"status": "FAIL", "message": failure.message} if failure else {})
            )
            session.journal.add(record, self._misread.hide)


def _as_step(fixture: running.Keyword) -> running.Keyword:
    return fixture.copy(type="KEYWORD")
