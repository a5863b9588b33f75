"""Execute Step's arguments, parted into the keyword's and its own, and checked before anything runs."""

import math
from dataclasses import dataclass, fields
from difflib import get_close_matches
from typing import Any

from robot.api import TypeInfo
from robot.errors import DataError
from robot.variables import is_assign

from IntentLibrary import private
from IntentLibrary.errors import UsageError
from IntentLibrary.recording.references import as_variable
from IntentLibrary.steps.options import BddIntent, DetailLevel


@dataclass(frozen=True, kw_only=True)
class ExecuteOptions:
    assign_to: str | list[str] | None = None
    record: bool | None = None
    timeout_ms: float | None = None
    pre_validate_timeout_ms: float = 500
    raise_on_failure: bool = True
    detail_level: DetailLevel = DetailLevel.minimal
    scenario_hint: str | None = None
    session_id: str | None = None
    bdd_group: str | None = None
    bdd_intent: BddIntent | None = None


@dataclass(frozen=True)
class Request:
    # The keyword and its arguments are source cells: the keyword's own call resolves them.
    keyword: str
    args: tuple[object, ...]
    options: ExecuteOptions
    variables: tuple[str, ...]


_TYPES = {field.name: TypeInfo.from_type_hint(field.type) for field in fields(ExecuteOptions)}


def read_request(cells: list[object], given: dict[str, Any]) -> Request:
    options = {name: value for name, value in given.items() if name in _TYPES}
    rest: list[object] = [] if given.get("expression") is None else [f"expression={given['expression']}"]
    for cell in cells:
        name, equals, source = cell.partition("=") if isinstance(cell, str) else ("", "", "")
        if equals and name in _TYPES:
            options[name] = _option(name, source)
        else:
            rest.append(cell)
    if not rest:
        raise UsageError("Execute Step needs a keyword or expression=.", ["Execute Step    Get Title"])
    if str(rest[0]).startswith("expression="):
        rest.insert(0, "BuiltIn.Evaluate")
    chosen = ExecuteOptions(**options)
    return Request(str(rest[0]), tuple(rest[1:]), chosen, _variables(chosen.assign_to))


def meant_options(args: tuple[object, ...]) -> list[str]:
    """Hints for a keyword that failed: a misspelt option has gone to it as an argument."""
    names = (cell.partition("=")[0] for cell in args if isinstance(cell, str) and "=" in cell)
    return [f"{near}= in place of {name}=" for name in names for near in get_close_matches(name, _TYPES, 1, 0.85)]


def _option(name: str, source: str) -> Any:
    try:
        value = _TYPES[name].convert(private.resolve(source), name=name, kind="Option")
    except (DataError, ValueError) as error:
        raise UsageError(str(error), ["assign_to=total"] * (name == "assign_to")) from None
    # Robot passes on any text where a Boolean is expected.
    if name in ("record", "raise_on_failure") and isinstance(value, str):
        raise UsageError(f"{name}= takes True or False, not '{value}'.")
    if isinstance(value, float) and not math.isfinite(value):
        raise UsageError(f"{name}= takes a number of milliseconds, not '{value}'.")
    return value


def _variables(assign_to: str | list[str] | None) -> tuple[str, ...]:
    if assign_to is None:
        return ()
    names = assign_to.split(",") if isinstance(assign_to, str) else assign_to
    variables = tuple(as_variable(name) for name in names)
    hints = ["assign_to=total", "assign_to=first,second"]
    if not variables or not all(is_assign(variable) and variable[2:-1].strip() for variable in variables):
        raise UsageError(f"assign_to= takes the names of variables, not '{assign_to}'.", hints)
    try:
        private.check_assignment(variables)
    except DataError as error:
        raise UsageError(f"assign_to= cannot take '{assign_to}': {error}", hints) from None
    return variables
