import re

import pytest

from IntentLibrary.errors import UsageError
from IntentLibrary.steps.assertions import verify


@pytest.mark.parametrize(
    ("value", "operator", "expected"),
    [
        ("100", ">", 9),
        ("100", ">", "9"),
        ("-5", "<", "−1"),
        ("1.234,50 €", ">=", 1234.5),
        ("9,50 €", "<", "10 €"),
        ("($5.00)", "<", 0),
        ("$1,250", ">", 999),
        ("1,250", ">", "1,100"),
        ("3.142", ">", 3),
        ("24.00", "==", 24),
        ("0.10", "==", 0.1),
        ("1,250", "==", 1250),
        ("1.125", "==", 1.125),
        ("007", "==", 7),
        ("007", "!=", "7"),
        ("24.00", "!=", 25),
        ("Order 42", "contains", 42),
        ("True", "==", True),
        ("2030-05-17", ">", "2030-01-31"),
        ("09:30", "<", "10:00"),
        ("apple", "<", "pear"),
        ("You can’t — “really”…", "==", 'You can\'t - "really"...'),
        ("Don't", "starts", "Don’"),
        ("9–5", "ends", "-5"),
        (3, ">", "2"),
        (None, "==", None),
        (None, "!=", "on"),
        (["red"], "==", "red"),
        (["red", "it’s"], "==", ("red", "it's")),
        (["red", "green"], "contains", "green"),
        (["red", "green"], "contains", ["green", "red"]),
        (["dark red"], "not contains", "red"),
        (["1", "2"], "==", [1, 2]),
        ([], "==", []),
    ],
)
def test_an_assertion_that_holds_returns_the_value_as_it_was(value, operator, expected):
    assert verify(value, operator, expected) is value


@pytest.mark.parametrize(
    ("value", "operator", "expected", "message"),
    [
        ("100", "<", 9, "the value '100' (str) should be less than 9 (int)"),
        ("100", "<", "9", "should be less than '9'"),
        ("Loading", ">", "9", "the value 'Loading' is not a number"),
        ("", "<", 9, "the value '' is not a number"),
        ("<5", "==", 5, "is not a number"),
        ("0 items", "!=", 0, "is not a number"),
        ("10 items", "<", "9 items", "have no order"),
        ("12/25/2030", ">", "01/01/2031", "have no order"),
        ("5 kg", "<", "9 lb", "is not in lb"),
        ("1.250", "<", 9, "whether 1.250 means 1.250 or 1250"),
        ("5", "<", "1,000", "whether 1,000 means 1.000 or 1000"),
        ("(5)", ">", 0, "whether 5 means -5 or 5"),
        ("1,000", "==", 1, "should be 1"),
        ("007", "==", "7", "should be '7'"),
        ("1.10", "==", "1.1", "should be '1.1'"),
        ("0.00", "!=", "0", "is the same number as '0'"),
        ("can’t", "not contains", "can't", """the value 'can’t' (str) should not contain "can't" (str)"""),
        (None, "==", "on", "the value None should be 'on' (str)"),
        (None, "==", "", "the value None should be '' (str)"),
        (None, "not contains", "on", "there is no value (None)"),
        ("None", "==", None, "the value 'None' (str) should be None"),
        (["red", "green"], "==", "red", "the value ['red', 'green'] (list) should be 'red' (str)"),
        (["dark red"], "contains", "red", "should contain 'red'"),
        (["red"], "not contains", ["red", "blue"], "should not contain"),
    ],
)
def test_an_assertion_that_fails_says_why(value, operator, expected, message):
    with pytest.raises(AssertionError, match=re.escape(message)) as caught:
        verify(value, operator, expected)
    assert not isinstance(caught.value, UsageError)


@pytest.mark.parametrize(
    ("value", "operator", "expected"),
    [(["a"], "<", "b"), (["a"], "matches", "a"), (3, "==", "x"), ("a", "matches", "(")],
)
def test_an_operator_that_cannot_apply_is_a_usage_error(value, operator, expected):
    with pytest.raises(UsageError):
        verify(value, operator, expected)


def test_a_pattern_returns_its_groups():
    assert verify("Order 42", "matches", r"(\d+)") == ("42",)
