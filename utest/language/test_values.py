import pytest

from IntentLibrary.errors import NotYet, UsageError
from IntentLibrary.steps.keys import parse_chord
from IntentLibrary.steps.options import Match
from IntentLibrary.steps.values import Option, is_kept, pick_options

SIZES = [Option("10", "1"), Option("1", "10"), Option("Large", "l"), Option("Gone", "g", disabled=True)]


@pytest.mark.parametrize(
    ("wanted", "found"),
    [("5551234", "(555) 123-4"), ("ab12", "AB 12"), ("1234", "$1,234.00"), ("", "(___) ___")],
)
def test_case_and_separators_may_change(wanted, found):
    assert is_kept(wanted, found)


@pytest.mark.parametrize(
    ("wanted", "found"),
    [("abcdefg", "abcd"), ("1.5", "15"), ("-5", "5"), ("---", ""), ("abc-", "abc"), ("", "a"), ("hi 👋", "hi")],
)
def test_anything_else_is_a_lost_value(wanted, found):
    assert not is_kept(wanted, found)


@pytest.mark.parametrize(
    ("text", "match", "index"),
    [
        ("10", Match.label, 0),
        ("10", Match.value, 1),
        ("10", Match.auto, 1),
        ("large", Match.auto, 2),
        ("2", Match.index, 2),
    ],
)
def test_picking_an_option(text, match, index):
    assert pick_options(SIZES, [text], match) == [index]


@pytest.mark.parametrize(("text", "cause"), [("Huge", "It has '10', '1', 'Large', 'Gone'"), ("Gone", "is disabled")])
def test_an_option_that_cannot_be_picked_is_waited_for(text, cause):
    with pytest.raises(NotYet, match=cause):
        pick_options(SIZES, [text], Match.label)


@pytest.mark.parametrize(
    ("text", "chord"),
    [
        ("ctrl+A", "Control+a"),
        ("Shift+a", "Shift+A"),
        ("ARROW_DOWN", "ArrowDown"),
        ("Control++", "Control++"),
        ("+", "+"),
        (" ", "Space"),
    ],
)
def test_key_names(text, chord):
    assert str(parse_chord(text)) == chord


@pytest.mark.parametrize(
    ("text", "message"), [("Entr", "Did you mean 'Enter'"), ("a+b", "not a modifier"), ("", "not a key")]
)
def test_a_bad_key_names_its_fault(text, message):
    with pytest.raises(UsageError, match=message):
        parse_chord(text)
