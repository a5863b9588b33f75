"""All that the kernel uses of the private API of Robot Framework, Browser and pabot. Of ipykernel it uses none.

utest/kernel/test_private.py fails when an upgrade moves any of it.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from types import FrameType, SimpleNamespace
from typing import Any, ParamSpec, TypeVar, cast

from robot import result, running
from robot.api import Languages
from robot.conf import RobotSettings
from robot.errors import ExecutionFailed, ExecutionStatus, PassExecution, TimeoutExceeded
from robot.output import LOGGER, Output, pyloggingconf
from robot.running.bodyrunner import BodyRunner
from robot.running.namespace import IMPORTER
from robot.running.resourcemodel import Import
from robot.running.signalhandler import STOP_SIGNAL_MONITOR
from robot.running.suiterunner import SuiteRunner
from robot.utils import NormalizedDict
from robot.variables.resolvable import Resolvable

from IntentLibrary.api import backend_name, replaced

P = ParamSpec("P")
T = TypeVar("T")
INTERRUPTED = "The cell was interrupted."
# The functions in which Robot hands over to other people's code, by module.
HANDOVERS = {
    "robot.running.librarykeywordrunner": "_execute",
    "robot.running.dynamicmethods": "__call__",
    "robot.running.timeouts.runner": "<lambda>",
    "robot.running.context": "run_until_complete",
    "robot.variables.evaluation": "_evaluate",
    "robot.utils.importer": "_import",
    __name__: "interruptibly",
}
_BOOKKEEPING = ("robot.running.", "robot.output.", "robot.variables.", "rf_kernel.")


class Run:
    """A Robot run that stays open inside one test, in which cells run."""

    def __init__(self, name: str, directory: Path, output_directory: Path, listener: object) -> None:
        settings = RobotSettings(outputdir=output_directory, output=None, log=None, report=None, listener=[listener])
        self._suite = running.TestSuite(name=name, source=directory)
        self._test = self._suite.tests.create(name=name)
        self._files: set[object] = set()
        self._exits = ExitStack()
        LOGGER.unregister_console_logger()
        # It would keep every warning for as long as the kernel lives.
        LOGGER.disable_message_cache()
        self._exits.enter_context(pyloggingconf.robot_handler_enabled(settings.log_level))
        self._runner = cast(Any, SuiteRunner(Output(settings), settings))
        self._runner.start_suite(self._suite)
        self._context = self._runner.context
        self._namespace = self._context.namespace
        self._result = self._runner.suite_result.tests.create(name=name, status="PASS", start_time=datetime.now())
        self._context.start_test(self._test, self._result)

    def close(self) -> None:
        """Ends the test and the suite, which runs the suite's teardown and closes the libraries."""
        with self._exits:
            self._context.output.end_test(self._test, self._result)
            self._context.end_test(self._result)
            self._runner.end_suite(self._suite)

    @property
    def suite(self) -> running.TestSuite:
        return self._suite

    @property
    def languages(self) -> Languages:
        return cast(Languages, self._namespace.languages)

    @property
    def in_teardown(self) -> bool:
        return bool(self._context.in_teardown)

    @property
    def has_met_a_fatal_error(self) -> bool:
        return bool(self._runner.suite_status.exit)

    @property
    def variables(self) -> dict[str, Any]:
        """By bare name."""
        return cast(dict[str, Any], self._context.variables.as_dict(decoration=False))

    @property
    def keyword_owners(self) -> list[running.ResourceFile | running.TestLibrary]:
        """The cells' own keywords, the resource files and the libraries."""
        return [self._suite.resource, *self._namespace._kw_store.resources.values(), *self._namespace.libraries]

    def find_keyword(self, name: str) -> running.KeywordImplementation | None:
        keyword = self._namespace.get_runner(name, recommend_on_failure=False).keyword
        return None if keyword.error else keyword

    def evaluate(self, expression: str) -> Any:
        return self._context.variables.replace_scalar(expression)

    @contextmanager
    def cell(self, record: result.TestCase) -> Iterator[None]:
        """Moves what runs in the block to ``record``, and leaves the run ready for more, however the block ends."""
        context, variables = self._context, self._context.variables
        stacks = [context.steps, context.timeouts, LOGGER._log_message_parents, variables._scopes]
        depths, streams = [len(stack) for stack in stacks], (sys.stdout, sys.stderr)
        # Reset here, since an interrupt may arrive after the last cell has ended.
        STOP_SIGNAL_MONITOR._signal_count = 0
        try:
            yield
        finally:
            for stack, depth in zip(stacks, depths, strict=True):
                del stack[depth:]
            sys.stdout, sys.stderr = streams
            context.timeout_occurred = self._runner.suite_status.exit.fatal = False
            context.output.output_file.errors.clear()
            record.body.extend(self._result.body)
            self._result.body.clear()
            self._result.config(status="PASS", message="")

    def run_steps(self, items: list[Any], around: Callable[[Any, Callable[[], Any]], None]) -> ExecutionStatus | None:
        """Runs body items as a test would. ``around`` gets each that is to run, and a call that gives its value."""

        def watched(item: Any) -> SimpleNamespace:
            def run(parent: Any, context: Any, run: bool, templated: bool) -> None:
                if run:
                    around(item, lambda: item.run(parent, context, run, templated))

            return SimpleNamespace(run=run)

        self._test.body = items
        try:
            BodyRunner(self._context).run(SimpleNamespace(body=map(watched, items)), self._result)
        except PassExecution as passed:
            return cast(ExecutionStatus | None, passed.earlier_failures)
        except ExecutionStatus as failure:
            return failure
        return None

    def run_test(self, test: running.TestCase) -> result.TestCase | None:
        """Runs a test inside the open one, unless a tag excludes it. It sees the cells' variables; its pages stay."""
        runner, context, variables = self._runner, self._context, self._context.variables
        # Running a cell again makes no duplicate.
        runner.executed[-1] = NormalizedDict()
        test.parent = self._suite
        start_scope, cell_scope = self._namespace.start_test, variables.current

        def start_test() -> None:
            start_scope()
            variables.current.update(cell_scope)

        with ExitStack() as restore:
            restore.enter_context(replaced(context, "test", None))
            restore.enter_context(replaced(runner, "_clear_result", lambda _: None))
            restore.enter_context(replaced(variables, "_test", None))
            restore.enter_context(replaced(variables._variables_set, "_test", None))
            restore.enter_context(replaced(self._namespace, "start_test", start_test))
            restore.callback(runner.suite_result.tests.__delitem__, slice(1, None))
            for library in self._namespace.get_library_instances().values():
                if backend_name(library) == "Browser":
                    level = type(library._auto_closing_level).MANUAL
                    restore.enter_context(replaced(library, "_auto_closing_level", level))
            runner.visit_test(test)
            return next(iter(runner.suite_result.tests[1:]), None)

    @contextmanager
    def declaring(self, section: Any) -> Iterator[None]:
        """Sets the variables of a section, which the imports in the block may use but not replace.

        Each is resolved once, so that cells and keywords share one object. One that fails keeps its old value.
        """
        scopes = self._context.variables
        cell, suite = scopes.current.store.data, scopes._suite.store.data
        before = [(cell, cell.copy()), (suite, suite.copy())]
        scopes.set_from_variable_section(section, overwrite=True)
        declared = {name: value for name, value in cell.items() if isinstance(value, Resolvable)}
        try:
            yield
        finally:
            cell.update(declared)
            scopes.current.resolve_delayed()
            for name in {*declared, *(name for name, value in suite.items() if isinstance(value, Resolvable))}:
                if name in cell:
                    suite[name] = cell[name]
                else:
                    suite.pop(name, None)
                    for store, old in before:
                        store.update({name: old[name]} if name in old else {})

    def import_library(self, name: str, args: tuple[str, ...] = (), alias: str | None = None) -> None:
        self._namespace._import_library(self._import("LIBRARY", name, args, alias))

    def import_file(self, kind: str, name: str, args: tuple[str, ...]) -> None:
        """Imports a resource or variable file. Importing it again takes in what has changed on disk."""
        key = (kind, name, args)
        IMPORTER._resource_cache = type(IMPORTER._resource_cache)()
        method = self._namespace._import_resource if kind == "RESOURCE" else self._namespace._import_variables
        method(self._import(kind, name, args), overwrite=key in self._files)
        self._files.add(key)

    def instantiate(self, name: str, args: tuple[str, ...]) -> Any:
        """An instance of a library, with its arguments converted, that the run knows nothing of."""
        return running.TestLibrary.from_name(name, args=args, variables=self._context.variables).instance

    def forget_library(self, source: Path) -> None:
        """Lets the libraries from a file be imported afresh."""
        libraries, cache = self._namespace._kw_store.libraries, IMPORTER._library_cache
        stale = [library for library in libraries.values() if library.source == source]
        for library in stale:
            libraries.pop(library.name).scope_manager.unregister_listeners(close=True)
        kept = [(key, item) for key, item in zip(cache._keys, cache._items, strict=True) if item.source != source]
        cache._keys, cache._items = [key for key, _ in kept], [item for _, item in kept]

    def _import(self, kind: str, name: str, args: tuple[str, ...] = (), alias: str | None = None) -> Import:
        return Import(cast(Any, kind), name, args, alias, self._suite.resource)


def stop_before_next_keyword() -> None:
    """As after Ctrl-C under robot: only teardowns run on."""
    STOP_SIGNAL_MONITOR._signal_count = 1


def interruption(frame: FrameType | None) -> BaseException | None:
    """What to raise in ``frame`` to stop a keyword. None in the runner's own code, whose state that would corrupt."""
    while frame:
        module = frame.f_globals.get("__name__") or ""
        if HANDOVERS.get(module) == frame.f_code.co_name:
            # Robot cancels an async keyword for the first. TRY, and a library's "except", let the second through.
            is_async = module == "robot.running.context"
            return ExecutionFailed(INTERRUPTED, exit=True) if is_async else TimeoutExceeded(INTERRUPTED)
        if module.startswith(_BOOKKEEPING):
            return None
        frame = frame.f_back
    return None


def interruptibly(function: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
    """Calls a function that an interrupt may stop anywhere."""
    return function(*args, **options)


def run_pabot(arguments: list[str], parser: str) -> int:
    """Pabot passes ``--parser`` to its workers, but finds the suites to share out without it."""
    from pabot import pabot

    with replaced(pabot, "TestSuiteBuilder", partial(pabot.TestSuiteBuilder, custom_parsers=[parser])):
        return int(pabot.main_program(["--parser", parser, *arguments]))
