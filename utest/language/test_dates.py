import pytest

from IntentLibrary.steps.dates import looks_like_date


@pytest.mark.parametrize("text", ["2030-05-17", "17.5.2030 14:00", "17-May-30", "May 17th, 2030", "17. Mai 2030"])
def test_a_date_has_a_day_a_month_and_a_year(text):
    assert looks_like_date(text)


@pytest.mark.parametrize("text", ["Annual report 2030", "order number 00001234", "room 12 20300", "12-345-678901"])
def test_words_before_a_number_are_no_date(text):
    assert not looks_like_date(text)
