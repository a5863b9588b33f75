"""The operators of ``extract``, from AssertionEngine. It is imported late, to keep the library's own import short."""

from typing import Any

from robot.api.types import Secret

from IntentLibrary.errors import UsageError, did_you_mean
from IntentLibrary.secrets import reveal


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

    member = AssertionOperator[operator]
    if isinstance(expected, Secret):
        expected = reveal(expected)
    if member.value not in ("validate", "then"):
        expected = _like(value, expected)
        if value is None and member.value not in ("==", "!="):
            raise AssertionError("the attribute is absent")
    try:
        return verify_assertion(value, member, expected, "the value")
    except AssertionError:
        raise
    except Exception as error:
        raise UsageError(f"Cannot apply '{operator}' to {value!r} and {expected!r}: {error}") from None


def _like(value: object, expected: object) -> object:
    """A count compares with a number and a text with a text, however the suite wrote it."""
    if isinstance(value, int) and isinstance(expected, str):
        try:
            return int(expected)
        except ValueError:
            raise UsageError(f"A count compares with a whole number, not '{expected}'.") from None
    return str(expected) if isinstance(value, str) and isinstance(expected, int | float) else expected
