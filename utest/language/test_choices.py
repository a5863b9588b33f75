import pytest

from IntentLibrary.errors import NotYet
from IntentLibrary.steps.choices import Option, pick_options
from IntentLibrary.steps.options import Match

SIZES = [Option("10", "1"), Option("1", "10"), Option("Large", "l"), Option("Gone", "g", disabled=True)]


@pytest.mark.parametrize(
    ("text", "match", "index"),
    [
        ("10", Match.label, 0),
        ("10", Match.value, 1),
        ("large", Match.label, 2),
        ("2", Match.index, 2),
    ],
)
def test_picking_an_option(text, match, index):
    assert pick_options(SIZES, [text], match) == [index]


@pytest.mark.parametrize(("text", "cause"), [("Huge", "It has '10', '1', 'Large', 'Gone'"), ("Gone", "is disabled")])
def test_an_option_that_cannot_be_picked_is_waited_for(text, cause):
    with pytest.raises(NotYet, match=cause):
        pick_options(SIZES, [text], Match.label)


def labelled(*labels):
    return [Option(label, str(at)) for at, label in enumerate(labels)]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Niger", ["Nigeria", "Niger"]),
        ("Cote d'Ivoire", ["Cote", "Cote d’Ivoire"]),
        ("9-5", ["95", "9–5"]),
        ("Other…", ["Other", "Other..."]),
        ("it's", ["it’s", "it's"]),
        ("us", ["US", "us"]),
        ("10 kg", ["10kg", "10\xa0kg"]),
    ],
)
def test_a_label_is_compared_whole_and_the_closest_spelling_wins(text, labels):
    assert pick_options(labelled(*labels), [text], Match.label) == [1]


def test_a_part_of_a_label_picks_nothing():
    with pytest.raises(NotYet, match="no option with the label 'Niger'"):
        pick_options(labelled("Nigeria"), ["Niger"], Match.label)
