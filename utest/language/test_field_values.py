"""The value rule for editors and for phone numbers."""

import pytest

from IntentLibrary.steps.values import adds_country_code, is_kept_by_editor


@pytest.mark.parametrize(
    ("wanted", "found", "is_kept"),
    [
        ("a\n\tb", "a\r\n\tb", True),
        ("quiet", "QUIET", True),
        ("1234.5", "1,234.50", True),
        ("5551234567", "(555) 123-4567", True),
        ("find(", "find()", False),
        ("(1", "(1)", False),
        ("[1", "[1]", False),
        ("  1", "1", False),
        ("a\nb", "a\n  b", False),
        ("a\nb", "a\n\nb", False),
        ("12.50", "1250", False),
    ],
)
def test_editor_keeps_brackets_and_spaces(wanted, found, is_kept):
    assert is_kept_by_editor(wanted, found) is is_kept


@pytest.mark.parametrize(
    ("wanted", "found", "in_phone_field", "in_any_field"),
    [
        ("5551234567", "+1 (555) 123-4567", True, True),
        ("912 345 67 89", "+7(912)345-67-89", True, True),
        ("612345678", "+34 612 345 678", True, False),
        ("5551234567", "+1 (555) 123-456_", False, False),
        ("5551234567", "+15551234567", False, False),
        ("5551234567", "1 555 123 4567", False, False),
        ("+5551234567", "+1 555 123 4567", False, False),
        ("234567", "+1 234 567", False, False),
        ("2345678.90", "+1 2345678.90", False, False),
        ("234567890", "+1 2345678.90", False, False),
    ],
)
def test_country_code_is_not_taken_for_a_part_of_an_amount(wanted, found, in_phone_field, in_any_field):
    assert adds_country_code(wanted, found, is_phone_field=True) is in_phone_field
    assert adds_country_code(wanted, found, is_phone_field=False) is in_any_field
