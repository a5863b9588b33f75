"""All that the library uses of Robot Framework's private API. utest/test_private_api.py watches it."""

from robot.running.context import EXECUTION_CONTEXTS


def library_search_order() -> tuple[str, ...]:
    return tuple(EXECUTION_CONTEXTS.current.namespace._kw_store.search_order)


def set_variable(name: str, value: object) -> None:
    """Sets a local variable as an assignment does. BuiltIn's setters would resolve ``${x}`` inside the value."""
    EXECUTION_CONTEXTS.current.variables[name] = value
