"""Whether a field kept the text that it was given."""

import re
from itertools import accumulate

from IntentLibrary.steps.numbers import Number, is_unit, plain, read_number

_FORMATTING = frozenset(" \n-./\\()[],:_+'|·•")
_CODE = re.compile(r"[ (+]*\d[\d ()./:-]*")
_SHORTEST_CODE = 4
_SHORTEST_PHONE = 7
_COUNTRY_CODE = re.compile(r"\(?\+[1-9]\d{0,2}\)?(?:[ -]+|(?=\())(.+)")
_FIGURE = re.compile(r"[+-]?\d([\d ,./:-]*\d)?")
# In a date, a time, a fraction or a version, the place of these marks is a part of the meaning.
_FIELD_MARK = re.compile(r"[./:]")
_ONE_DIGIT_FIELD = re.compile(r"(?<!\d)\d[./:]|[./:]\d(?!\d)")
_DECIMAL = re.compile(r"(?<![\d.,])\d+[.,·]\d+(?![.,]?\d)")
# The places at the end of a mask that are still to be filled, as in "(555) ___-____".
_UNFILLED = re.compile(r"(?<=\d)[ )./:-]*_[ )./:_-]*$")


def is_kept(wanted: str, found: str) -> bool:
    """Whether a field that shows ``found`` holds ``wanted``.

    The page may change case and add formatting, and may drop only the separators of a code made of digits.
    A number must stay the same number.
    """
    wanted, found = (plain(text.replace("\r\n", "\n")) for text in (wanted, found))
    if found == wanted:
        return True
    found = found if "_" in wanted else _UNFILLED.sub("", found)
    typed, shown = read_number(wanted), read_number(found)
    if typed and shown:
        return _is_same_number(typed, shown)
    if typed and (typed.point or "-" in typed.signs or re.search(r"^\s*-|,", found)):
        # Only bare digits can become a code, and a code has no sign and no comma.
        return False
    if len(_DECIMAL.findall(found)) > len(_DECIMAL.findall(wanted)):
        # A point that makes a decimal number out of digits is more than formatting.
        return False
    return _only_adds_formatting(wanted, found) or _is_same_code(wanted, found)


def is_kept_by_editor(wanted: str, found: str) -> bool:
    """In an editor each bracket and space counts. An editable cell may still change case, or format digits."""
    found = found.replace("\r\n", "\n")
    if found.casefold() == wanted.replace("\xa0", " ").casefold() or found == wanted:
        return True
    return bool(_FIGURE.fullmatch(wanted)) and found == found.strip() and "\n" not in found and is_kept(wanted, found)


def adds_country_code(wanted: str, found: str, is_phone_field: bool) -> bool:
    """Whether ``found`` is the phone number ``wanted`` behind a code such as +44, which a separator sets apart.

    "+1 234 567 890" may as well be an amount, so only a field that is declared to be for a phone may show that.
    """
    wanted, found = plain(wanted), plain(found)
    national = _COUNTRY_CODE.fullmatch(found)
    if not national or "+" in wanted or len(re.findall(r"\d", wanted)) < _SHORTEST_PHONE:
        return False
    typed = read_number(wanted)
    if (typed and typed.point) or (read_number(found) and not is_phone_field):
        return False
    return _is_same_code(wanted, national[1]) and not _DECIMAL.search(found)


def _is_same_number(typed: Number, shown: Number) -> bool:
    if typed.signs != shown.signs or not typed.symbols <= shown.symbols:
        return False
    if not all(map(_is_formatting, shown.symbols - typed.symbols)):
        return False
    if re.match(r"0\d", typed.whole) and shown.whole != typed.whole:
        # Leading zeros make it a code: 007 is not 7.
        return False
    if typed.is_unclear:
        # Nobody knows which of two numbers was meant, so it must stand as it was typed.
        return re.fullmatch(rf"{re.escape(typed.numeral)}(0*|(?!\{typed.point})[.,]0+)", shown.numeral) is not None
    return typed.values(typed.point) == shown.values(typed.point)


def _is_formatting(symbol: str) -> bool:
    return symbol in _FORMATTING or is_unit(symbol)


def _only_adds_formatting(wanted: str, found: str) -> bool:
    at = 0
    for char in found:
        if wanted[at : at + 1] == char:
            at += 1
        elif char.isalpha() or not _is_formatting(char):
            return False
    return at == len(wanted)


def _is_same_code(wanted: str, found: str) -> bool:
    if not (_CODE.fullmatch(wanted) and _CODE.fullmatch(found)) or wanted.count("+") > found.count("+"):
        return False
    typed, shown = re.findall(r"\d+", wanted), re.findall(r"\d+", found)
    if len(typed) > 1 and shown in (typed, [group.zfill(2) for group in typed]):
        return True
    digits = "".join(typed)
    if digits != "".join(shown) or len(digits) < _SHORTEST_CODE or _ONE_DIGIT_FIELD.search(wanted):
        return False
    ours, theirs = (set(accumulate(map(len, groups))) for groups in (typed, shown))
    # Only spaces may move: 2030-12-25 is not 20/30/1225.
    only_spaced = wanted.strip("+").replace(" ", "") == digits and not _FIELD_MARK.search(found)
    return ours <= theirs or theirs <= ours or only_spaced
