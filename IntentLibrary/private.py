"""All that the library uses of Robot Framework's private API. utest/test_private_api.py watches it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from robot.errors import DataError
from robot.result import TestSuite
from robot.running.arguments import EmbeddedArguments
from robot.running.context import EXECUTION_CONTEXTS
from robot.running.runkwregister import RUN_KW_REGISTER
from robot.running.timeouts import KeywordTimeout
from robot.variables import VariableAssignment, VariableResolver, Variables

MISSING: Any = object()


def library_search_order() -> tuple[str, ...]:
    return tuple(EXECUTION_CONTEXTS.current.namespace._kw_store.search_order)


def timeout_left() -> float:
    """The seconds until the nearest test or keyword timeout."""
    context = EXECUTION_CONTEXTS.current
    return float(min((timeout.time_left() for timeout in (context.timeouts if context else ())), default="inf"))


def languages() -> list[str]:
    """The codes of the languages other than English in which the running suite may be written."""
    return [each.code for each in EXECUTION_CONTEXTS.current.languages if each.code != "en"]


def set_variable(name: str, value: object) -> None:
    """Sets a local variable as an assignment does. BuiltIn's setters would resolve ``${x}`` inside the value."""
    EXECUTION_CONTEXTS.current.variables[name] = value


def variable(name: str) -> Any:
    """The variable with exactly this undecorated name, or ``MISSING``. Evaluates nothing."""
    try:
        return EXECUTION_CONTEXTS.current.variables.current.store.get(name, MISSING, decorated=False)
    except DataError:
        return MISSING


def resolve(cell: str) -> Any:
    """What a cell stands for. Raises ``DataError``."""
    return EXECUTION_CONTEXTS.current.variables.replace_scalar(cell)


def declared_value(declaration: Any) -> Any:
    """What a line of a variable section evaluates to now, or ``MISSING``."""
    try:
        return VariableResolver.from_variable(declaration).resolve(EXECUTION_CONTEXTS.current.variables.current)
    except DataError:
        return MISSING


def variables_in_file(path: str, args: Sequence[str]) -> dict[str, Any]:
    variables = Variables()
    variables.set_from_file(path, EXECUTION_CONTEXTS.current.variables.replace_list(args))
    return dict(variables.as_dict(decoration=False))


def check_assignment(names: Sequence[str]) -> None:
    """Raises ``DataError`` for names that cannot stand together before a keyword."""
    VariableAssignment(names).validate_assignment()


def assign(names: Sequence[str], value: object) -> None:
    """Assigns and logs as ``${a}  @{b} =  Keyword`` does."""
    VariableAssignment(names).assigner(EXECUTION_CONTEXTS.current).assign(value)


def running_items() -> list[Any]:
    """The body items that are running, outermost first, each as its data, result and implementation."""
    items: list[Any] = EXECUTION_CONTEXTS.current.steps
    return items


def find_keyword(name: str) -> Any:
    """The implementation that ``name`` would run. Where there is none, its ``error`` says so, with near names."""
    return EXECUTION_CONTEXTS.current.get_runner(name).keyword


def name_matcher(name: str) -> Callable[[str], bool]:
    """Tells whether a call is one of the keyword ``name``, which has embedded arguments."""
    embedded = EmbeddedArguments.from_name(name)
    return embedded.matches if embedded else name.__eq__


def embedded_arguments(implementation: Any, call: str) -> list[tuple[str, str]]:
    """The names and cells of the arguments that are embedded in a call, which may begin with a BDD prefix."""
    if embedded := implementation.embedded:
        for name in (call, EXECUTION_CONTEXTS.current.languages.bdd_prefix_regexp.sub("", call, 1)):
            if embedded.matches(name):
                return list(zip(embedded.args, embedded.parse_args(name), strict=True))
    return []


def running_id() -> str:
    """The id of the running test, or else of the running suite."""
    context = EXECUTION_CONTEXTS.current
    return str((context.test or context.suite).id)


def after_output(callback: Callable[[Path | None, TestSuite], None]) -> None:
    """Calls back once, with the closed output and the run's result, before any listener or log is given them.

    A library's listeners end with its suite, which is too early. This one gets a scope outside all suites.
    """
    listeners, suite = EXECUTION_CONTEXTS.current.output.library_listeners, EXECUTION_CONTEXTS.top.suite
    if any(getattr(each.listener, "callback", None) is callback for each in listeners._listeners[0]):
        return
    listener = SimpleNamespace(
        ROBOT_LISTENER_PRIORITY=1_000_000, callback=callback, output_file=lambda path: callback(path, suite)
    )
    listeners.new_suite_scope()
    listeners.register(SimpleNamespace(listeners=[listener]))
    listeners._listeners.insert(0, listeners._listeners.pop())


def suite_file() -> Any:
    """The imports, variables and keywords that the running suite declares."""
    return EXECUTION_CONTEXTS.current.namespace._kw_store.suite_file


def imported_resources() -> list[Any]:
    return list(EXECUTION_CONTEXTS.current.namespace._kw_store.resources.values())


def imported_libraries() -> list[Any]:
    return list(EXECUTION_CONTEXTS.current.namespace.libraries)


def import_name(setting: Any) -> str:
    """The module name or the absolute path that an import stands for. Raises ``DataError``."""
    return str(EXECUTION_CONTEXTS.current.namespace._resolve_name(setting))


def leave_arguments_unresolved(library: str, keyword: str) -> None:
    """Makes a keyword like ``Run Keyword``: it gets source cells, and only what it runs is under timeouts."""
    RUN_KW_REGISTER.register_run_keyword(library, keyword, 0, deprecation_warning=False)


@contextmanager
def keyword_timeout(seconds: float) -> Iterator[Callable[[], bool]]:
    """Puts the keywords that run in the block under a ``[Timeout]``. Yields a test of whether that has run out."""
    context = EXECUTION_CONTEXTS.current
    timeout, occurred = KeywordTimeout(seconds), context.timeout_occurred

    def has_run_out() -> bool:
        # Robot rounds its timer, and Windows has a coarse clock, so the timer may fire just before the time is up.
        return bool(timeout.time_left() < 0.02)

    try:
        with context.keyword_timeout(timeout):
            yield has_run_out
    finally:
        if has_run_out():
            # Left set, the flag would make Robot treat the failure as one that nothing may catch.
            context.timeout_occurred = occurred
