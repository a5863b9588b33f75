import pytest

from IntentLibrary.steps.choices import Option, labels_in, stands_for

KNOWN = ["Niger", "Nigeria", "Guinea", "Guinea-Bissau", "Korea", "Korea, Republic of", "Chile +56"]


@pytest.mark.parametrize(
    ("text", "several", "labels"),
    [
        ("Nigeria", False, ["Nigeria"]),
        ("Korea, Republic of, Niger", True, ["Korea, Republic of", "Niger"]),
        ("Niger, Peru, +2", True, ["Niger", "Peru"]),
        ("Niger, Africa", False, ["Niger"]),
        ("Pick one, or two", True, []),
    ],
)
def test_labels_are_read_whole(text, several, labels):
    assert labels_in([text], KNOWN, several) == labels


@pytest.mark.parametrize(
    ("text", "label", "is_new", "expected"),
    [
        ("Country: Niger", "Niger", False, True),
        ("Nigeria", "Niger", True, False),
        ("Guinea-Bissau", "Guinea", True, False),
        ("Korea", "Korea, Republic of", True, False),
        ("+56", "Chile +56", True, True),
        ("+56", "Chile +56", False, False),
        ("code", "Niger", True, True),
        ("Sold out", "Niger", True, False),
    ],
)
def test_a_face_stands_only_for_its_own_option(text, label, is_new, expected):
    assert stands_for(text, Option(label, "code"), KNOWN, is_new) is expected
