import pytest

from IntentLibrary.errors import UsageError
from IntentLibrary.steps.keys import parse_chord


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
