"""Reads a text as a number, in whichever locale wrote it."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from IntentLibrary.targets.text import as_seen, fold_punctuation

# Words that may stand beside a number. Any other might change its value, as "million" or "CR" does.
_UNITS = """aed ars aud bdt bgn bhd brl cad chf clp cny cop czk dkk egp eur gbp ghs hkd huf idr ils inr isk jod jpy kes
krw kwd kzt lkr mad mxn myr ngn nok nzd omr pen php pkr pln qar ron rsd rub sar sek sgd thb tnd try twd uah usd vnd zar
us fr ft kč kr lei r rm rp rs tl zł грн лв руб 円 元 원 kg lb lbs oz km cm mm ml px"""
UNITS = frozenset(_UNITS.split())

# Arabic and full-width signs.
_SIGNS = str.maketrans("٫٬٪．，－＋％：／（）\t", ".,%.,-+%:/() ")
# A point that ends a word, as in "Rs.5", is not a decimal point.
_PARTS = re.compile(r"(\D*?)((?:(?<![^\W\d])[.,])?\d(?:.*\d)?)(\D*)", re.DOTALL)
# Groups of three, or India's groups of two before the last.
_NUMERAL = re.compile(
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<group>[., '])(?:(?:\d{3}(?P=group))*|(?:\d\d(?P=group))*)\d{3})"
    r"(?:(?!(?P=group))(?P<point>[.,])(?P<fraction>\d+))?"
)
_UNCLEAR = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
# A country before its currency sign, as in CA$, is a part of that sign.
_SYMBOL = re.compile(r"[a-z]{1,3}(?=[$£¥])|([^\W\d_]+|\S)")
_NO_CENTS = re.compile(r"^[.,/]-+")


@dataclass(frozen=True)
class Number:
    # Its digits and the marks between them, as written.
    numeral: str
    whole: str
    point: str
    fraction: str
    # Both signs for (555) and 12345-, which are as often the start of a code as they are negative.
    signs: tuple[str, ...]
    # What stands around it: currency, units and punctuation.
    symbols: frozenset[str]

    @property
    def is_unclear(self) -> bool:
        """Whether its one mark may as well be a decimal point as group thousands: 1,250 and 1.250."""
        return _UNCLEAR.fullmatch(self.numeral) is not None

    def values(self, point: str) -> set[Decimal]:
        """What it may be worth, given that an unclear mark is a decimal point only if it is ``point``."""
        joint = "" if self.is_unclear and self.point != point else "."
        return {Decimal(f"{sign}0{self.whole}{joint}{self.fraction}") for sign in self.signs}


def plain(text: str) -> str:
    """``text`` in lower case, with the digits, spaces and signs of any script as ASCII."""
    text = fold_punctuation(as_seen(text)).translate(_SIGNS).casefold()
    return text if text.isascii() else "".join(map(_plain_character, text))


def _plain_character(char: str) -> str:
    return str(int(char)) if char.isdecimal() else " " if unicodedata.category(char) == "Zs" else char


def is_unit(symbol: str) -> bool:
    return symbol in UNITS or symbol in ("%", "°") or (len(symbol) == 1 and unicodedata.category(symbol) == "Sc")


def read_number(text: str) -> Number | None:
    parts = _PARTS.fullmatch(plain(text))
    if not parts or not (numeral := _NUMERAL.fullmatch(parts[2])):
        return None
    before, after = parts[1], _NO_CENTS.sub("", parts[3])
    symbols = set(_SYMBOL.findall(f"{before} {after}")) - {""}
    if any(symbol.isalnum() and symbol not in UNITS for symbol in symbols):
        return None
    sign = {"-"} if "-" in symbols else {"(", ")"} if "(" in before and ")" in after else set()
    may_be_code = "-" not in before and parts[2].isdecimal() and symbols == sign
    signs = ("",) if not sign else ("", "-") if may_be_code else ("-",)
    whole, point, fraction = re.sub(r"\D", "", numeral["whole"]), numeral["point"] or "", numeral["fraction"] or ""
    return Number(parts[2], whole, point, fraction, signs, frozenset(symbols - sign))
