"""The value rule. Babel writes the numbers, with the formats of the Unicode CLDR."""

import unicodedata
from decimal import Decimal

import pytest
from babel import Locale
from babel.numbers import format_currency, format_decimal
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from IntentLibrary.steps.numbers import read_number
from IntentLibrary.steps.values import is_kept

seeded = settings(derandomize=True, max_examples=400, deadline=None)
CURRENCIES = {"en_US": "USD", "en_IN": "INR", "de_DE": "EUR", "de_CH": "CHF", "fr_FR": "EUR", "fr_CA": "CAD"}
CURRENCIES |= {"sv_SE": "SEK", "pl_PL": "PLN", "pt_BR": "BRL", "nl_NL": "EUR", "es_ES": "USD", "ru_RU": "RUB"}
CURRENCIES |= {"he_IL": "ILS", "ja_JP": "USD", "da_DK": "DKK", "ar_EG": "EUR", "fa_IR": "EUR", "bn_BD": "BDT"}
ZEROS = {"arab": "٠", "arabext": "۰", "beng": "০"}


def written(number, locale, style):
    if locale == "de_CH":
        # Babel drops the apostrophes in pairs, as if they were quotes in its pattern.
        return written(number, "en_US", style).replace(",", "’").replace("$", "CHF ")
    options = {"locale": locale, "numbering_system": "default", "decimal_quantization": False}
    if style in ("grouped", "plain"):
        text = format_decimal(number, group_separator=style == "grouped", **options)
    else:
        text = format_currency(number, CURRENCIES[locale], format_type=style, **options)
    zero = ord(ZEROS.get(Locale.parse(locale).default_numbering_system, "0"))
    return text.translate({ord("0") + n: zero + n for n in range(10)})


def digits_of(text):
    return "".join(str(unicodedata.decimal(char)) for char in text if char.isdecimal())


def amounts(places):
    return st.builds(lambda n, p: Decimal(n).scaleb(-p), st.integers(-(10**12), 10**12), st.sampled_from(places))


locales = st.sampled_from(sorted(CURRENCIES))
styles = st.sampled_from(["grouped", "plain", "standard", "accounting"])
codes = st.text("0123456789", min_size=9, max_size=19)


@seeded
@given(amounts([0, 1, 2, 4]), locales, styles)
def test_a_number_is_kept_in_the_format_of_any_locale(number, locale, style):
    typed, shown = f"{number:f}", written(number, locale, style)
    # Three decimals can look like a group of thousands, and the other way round.
    assume("." not in typed or not read_number(shown).is_unclear)
    assert is_kept(typed, shown)


@seeded
@given(amounts([0, 1, 2]), locales, locales, styles)
def test_a_number_typed_in_one_locale_is_kept_in_another_unless_it_is_unclear(number, ours, theirs, style):
    typed = written(number, ours, "grouped")
    assume(not read_number(typed).is_unclear)
    assert is_kept(typed, written(number, theirs, style))


@seeded
@given(amounts([0, 1, 2, 3]), st.integers(-4, 4), st.sampled_from([1, -1]), locales, locales, styles, styles)
def test_a_moved_point_or_a_changed_sign_is_never_kept(number, shift, sign, ours, theirs, our_style, their_style):
    other = number.scaleb(shift) * sign
    assume(other != number)
    typed, shown = written(number, ours, our_style), written(other, theirs, their_style)
    # The one exception: 1.250 is how one locale writes 1250, and how another writes 1.25.
    assume(not (abs(shift) == 3 and sign == 1 and read_number(shown).is_unclear))
    assert not is_kept(typed, shown)


@seeded
@given(amounts([0, 1, 2, 3]), locales, styles, st.data())
def test_a_lost_or_changed_digit_is_never_kept(number, locale, style, data):
    shown = written(number, locale, style)
    at = data.draw(st.sampled_from([at for at, char in enumerate(shown) if char.isdecimal() and int(char)] or [None]))
    assume(at is not None)
    assert not is_kept(f"{number:f}", shown[:at] + data.draw(st.sampled_from(["", "0"])) + shown[at + 1 :])


@seeded
@given(codes, st.integers(2, 4), st.sampled_from(" -"))
def test_a_code_may_gain_or_lose_its_separators_but_no_digit(code, size, separator):
    grouped = separator.join(code[at : at + size] for at in range(0, len(code), size))
    assert is_kept(code, grouped)
    assert is_kept(grouped, code)
    assert not is_kept(grouped, code[1:])
    assert not is_kept(code, grouped[:-1])


@seeded
@given(*[st.one_of(st.text(), st.text("0159.,-()_ $%٣a'"))] * 2)
def test_whatever_is_kept_has_its_digits_in_order(wanted, found):
    assert is_kept(wanted, wanted)
    if is_kept(wanted, found):
        assert digits_of(wanted).replace("0", "") == digits_of(found).replace("0", "")


KEPT = """
5551234 > (555) 123-4 | 555 > (555) ___-____ | 12345 > 12345-____ | (555) 123-4567 > 5551234567
15551234567 > +1 555 123 4567 | +33 6 12 34 56 78 > +33612345678 | 3782 8224 6310 005 > 3782 822463 10005
12252030 > 12/25/2030 | 25122030 > 25.12.2030 | 0930 > 09:30 | 1/2/2030 > 01/02/2030 | 25-12-2030 > 25/12/2030
12345678901 > 123.456.789-01 | ab12 > AB 12 | ab1234 > AB-1234 | straße > STRASSE | it's > it’s
1234 > $1,234.00 | 1250 > 1,250 | 1250 > 1.250 | 1250 > 1 250,00 kr | 1250.5 > CHF 1'250.50 | 12 > 12,- | 5 > Rs.5
1250000 > 12,50,000 | 12.50 > 12.5 | 12.5 > 12.500 | 12,5 > 12.50 | .5 > 0.50 | 7 > 07 | 12.5 > 12.5_ | 50 > 50 %
1,250 > $1,250.00 | 1,250,000 > 1250000 | -1000 > (1,000) | -5 > −5 | -12.5 > 12.50- | 12 > 12 kg | １２ > 12
"""
LOST = """
abcdefg > abcd | abc- > abc | hi 👋 > hi | Ada Lovelace > AdaLovelace | a+b_1@example.org > ab1@example.org
AB-12 > AB12 | ab > arb | 100 > 1.00 | 12.50 > 1.250 | 12.50 > 1250 | 1.5 > 15 | 125 > 12.5_ | 125 > 12·5
1250 > 12.50/- | 15 apples > 1.5 apples | 123456 > 1,234,56 | 1230 > 12.30 | 12.30 > 12:30
-5 > 5 | 5 > -5 | -1000 > 1,000 | 1000 > (1,000) | 555 > (555) | -555 > (555) | 50 > 50- | 1234 > -12 34
1.250 > 1250 | 1,250 > 1250 | 1,250 > 1.250 | 1.250 > 1.25 | 1.250 > 1,250.00 | 1 > 1,000 | 1.25 > 1,250
007 > 7 | 01234 > 1,234 | 0123 > 00123 | 50% > 50 | 50% > 0.5 | $5 > €5 | 12 > 12k | 12 > abc12 | 5 > <5 | 2² > 22
5551234 > 1 555 1234 | +4420794600 > 4420794600 | 1/2 > 12 | 3-5 > 35 | 1.2.3.4 > 1234 | 1/12/2030 > 1122030
2030-12-25 > 20/30/1225 | 1 2 2030 > 12/20/30 | 12/25/2030 > 25/12/2030
"""


def pairs(table):
    return [tuple(pair.split(" > ")) for line in table.strip().splitlines() for pair in line.split(" | ")]


@pytest.mark.parametrize(("wanted", "found"), [*pairs(KEPT), ("", "(___) ___"), ("a\r\nb c", "a\nb\xa0c")])
def test_case_and_formatting_may_change(wanted, found):
    assert is_kept(wanted, found)


@pytest.mark.parametrize(
    ("wanted", "found"), [*pairs(LOST), ("---", ""), ("", "a"), ("", "0"), (" a ", "a"), ("a\nb", "a b")]
)
def test_anything_else_is_a_lost_value(wanted, found):
    assert not is_kept(wanted, found)
