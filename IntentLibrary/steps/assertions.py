"""The operators of ``extract``. AssertionEngine, which names them, is imported late, to keep our own import short."""

import re
from collections.abc import Callable
from decimal import Decimal
from operator import contains, eq, ge, gt, le, lt, ne
from typing import Any

from robot.api.types import Secret

from IntentLibrary.errors import UsageError, did_you_mean
from IntentLibrary.secrets import reveal
from IntentLibrary.steps.numbers import Number, is_unit, read_number
from IntentLibrary.steps.values import is_kept
from IntentLibrary.targets.text import fold_punctuation

_Test = Callable[[Any, Any], bool]
_ORDERS: dict[str, _Test] = {"<": lt, "<=": le, ">": gt, ">=": ge}
_TESTS: dict[str, _Test] = _ORDERS | {"==": eq, "!=": ne, "*=": contains, "^=": str.startswith, "$=": str.endswith}
_TESTS["not contains"] = lambda whole, part: part not in whole
# These sort as text does.
_ISO_TIME = re.compile(r"\d{4}-\d\d(-\d\d([T ]\d\d:[\d:.]+Z?)?)?|\d\d:\d\d(:\d\d)?")


def check_operator(operator: object) -> str:
    from assertionengine import AssertionOperator

    names = {name.replace(" ", "").lower(): name for name in AssertionOperator.__members__}
    spelled = str(operator).replace(" ", "").replace("_", "").lower()
    if spelled not in names:
        known = AssertionOperator.__members__
        raise UsageError(
            f"'{operator}' is not an assertion operator.{did_you_mean(spelled, known)} They are {', '.join(known)}."
        )
    return names[spelled]


def verify(value: object, operator: str, expected: object) -> Any:
    """Returns what the operator makes of ``value``, or raises ``AssertionError``."""
    from assertionengine import AssertionOperator, verify_assertion
    from assertionengine.assertion_engine import handlers

    member = AssertionOperator[operator]
    if isinstance(expected, Secret):
        expected = reveal(expected)
    if value is None and member.value not in ("==", "!=", "validate", "then"):
        raise AssertionError(f"there is no value (None), and it {handlers[member][1]} {expected!r}")
    try:
        if member.value not in _TESTS:
            return verify_assertion(value, member, expected if member.value != "$" else str(expected), "the value")
        holds = _holds(value, member.value, expected)
    except AssertionError:
        raise
    except Exception as error:
        raise UsageError(f"Cannot apply '{operator}' to {value!r} and {expected!r}: {error}") from None
    if not holds:
        raise AssertionError(f"the value {_shown(value)} {handlers[member][1]} {_shown(expected)}")
    return value


def holds_by_absence(operator: str, expected: object) -> bool:
    """Whether a page could meet the assertion only because it has yet to show something."""
    from assertionengine import AssertionOperator

    return AssertionOperator[operator].value not in ("==", "*=", "^=", "$=", "$", ">") or expected in (
        "",
        "0",
        0,
        None,
        [],
    )


def _shown(value: object) -> str:
    return "None" if value is None else f"{value!r} ({type(value).__name__})"


def _holds(value: object, operator: str, expected: object) -> bool:
    if isinstance(value, list):
        return _holds_of_list(value, operator, expected)
    if isinstance(value, str) and _is_number(expected) and operator in ("==", "!=", *_ORDERS):
        return _holds_of_number(value, operator, Decimal(str(expected)))
    if isinstance(value, str) and isinstance(expected, str | int | float | Decimal):
        return _holds_of_text(value, operator, str(expected))
    if _is_number(value) and isinstance(expected, str):
        try:
            expected = int(expected)
        except ValueError:
            raise UsageError(f"A count compares with a whole number, not '{expected}'.") from None
    return _TESTS[operator](value, expected)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def _holds_of_list(items: list[object], operator: str, expected: object) -> bool:
    """One expected text stands for a list of one. Items are compared whole."""
    wanted = expected if isinstance(expected, list | tuple) else [expected]
    ours, theirs = ([fold_punctuation(str(item)) for item in each] for each in (items, wanted))
    if operator in ("*=", "not contains"):
        return all(_TESTS[operator](ours, item) for item in theirs)
    if operator not in ("==", "!="):
        raise TypeError("a list takes ==, !=, contains, not contains, validate and then.")
    return _TESTS[operator](ours, theirs)


def _holds_of_text(text: str, operator: str, expected: str) -> bool:
    if operator in _ORDERS and (bound := _number(expected)):
        return _holds_of_number(text, operator, bound)
    if operator in _ORDERS and not _sort_as_text(text, expected):
        raise AssertionError(f"the value {text!r} and {expected!r} have no order: they are not numbers or ISO dates")
    if operator == "!=" and text != expected and _number(text) and is_kept(expected, text) and is_kept(text, expected):
        raise AssertionError(f"the value {text!r} is the same number as {expected!r}")
    return _TESTS[operator](fold_punctuation(text), fold_punctuation(expected))


def _sort_as_text(*texts: str) -> bool:
    """As text, "10 items" would be less than "9 items"."""
    if all(map(_ISO_TIME.fullmatch, texts)):
        return len({re.sub(r"\d", "0", text[:5]) for text in texts}) == 1
    return not any(char.isdecimal() for text in texts for char in text)


def _number(text: str) -> Number | None:
    """A number with nothing around it but its currency or unit. "<5" and "#5" are none."""
    number = read_number(text)
    return number if number and all(is_unit(symbol) or symbol in "+." for symbol in number.symbols) else None


def _holds_of_number(text: str, operator: str, expected: Number | Decimal) -> bool:
    if not (number := _number(text)):
        raise AssertionError(f"the value {text!r} is not a number")
    if isinstance(expected, Decimal) and operator == "==":
        # As in a field: 1,250 is 1250, and 1.250 is also 1.25.
        return number.values("." if expected % 1 else "") == {expected}
    if isinstance(expected, Number) and not expected.symbols - {"+", "."} <= number.symbols:
        raise AssertionError(f"the value {text!r} is not in {' '.join(sorted(expected.symbols))}")
    # No locale writes dollars, pounds, yen or rupees as $1,250 and means a decimal comma.
    points = "." if re.match(r"\W?[$£¥₹]\d+,", text) else ".,"
    outcomes = {
        _TESTS[operator](ours, theirs)
        for point in points
        for ours in number.values(point)
        for theirs in (expected.values(point) if isinstance(expected, Number) else [expected])
    }
    if len(outcomes) > 1:
        unclear = expected if isinstance(expected, Number) and expected.is_unclear else number
        readings = " or ".join(map(str, sorted(unclear.values(".") | unclear.values(","))))
        raise AssertionError(
            f"for the value {text!r}, the result depends on whether {unclear.numeral} means {readings}."
            " Write the expected number as a variable, or as the page writes it, or use validate"
        )
    return outcomes == {True}
