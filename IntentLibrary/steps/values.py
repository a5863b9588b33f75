"""Whether a field kept its text, and which options a step means."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.steps.options import Match

_SEPARATORS = frozenset("-–./\\()[],:_+'’%|·•")
_SIGNED_OR_DECIMAL = re.compile(r"-\d+(\.\d+)?|\d*\.\d*[1-9]\d*")
_AMOUNT = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_MAX_LISTED = 30


class Option(NamedTuple):
    label: str
    value: str
    disabled: bool = False


def _essence(text: str) -> str:
    kept = (c for c in text if not (c.isspace() or c in _SEPARATORS or unicodedata.category(c) == "Sc"))
    return unicodedata.normalize("NFC", "".join(kept)).casefold()


def _ungrouped(amount: str) -> str:
    return "".join(char for char in amount if char not in ", \xa0" and unicodedata.category(char) != "Sc")


def is_kept(wanted: str, found: str) -> bool:
    """Whether ``found`` is ``wanted``, case and separators that the page adds or drops aside."""
    if found == wanted:
        return True
    if wanted.rstrip().startswith(found) and len(found) < len(wanted.rstrip()):
        # Cut short, even if only separators were lost.
        return False
    if (
        _AMOUNT.fullmatch(wanted)
        and _AMOUNT.fullmatch(plain := _ungrouped(found))
        and Decimal(plain) == Decimal(wanted)
        and "." in plain
    ):
        return True
    if _SIGNED_OR_DECIMAL.fullmatch(wanted) and found.isdecimal():
        # 15 is not 1.5, and 5 is not -5.
        return False
    return _essence(found) == _essence(wanted) and bool(_essence(wanted) or not wanted.strip())


def pick_options(options: Sequence[Option], wanted: Sequence[str], match: Match) -> list[int]:
    """The index of each wanted option. One that is missing may still load."""
    return [_pick(options, text, match) for text in wanted]


def _pick(options: Sequence[Option], text: str, match: Match) -> int:
    if match is Match.auto:
        match = Match.value if re.fullmatch(r"-?\d+(\.\d+)?", text.strip()) else Match.label
    if match is Match.index:
        if not text.strip().isdecimal():
            raise Refusal(ErrorKind.USAGE, f"match=index takes a number from 0, not '{text}'")
        found = [int(text)] if int(text) < len(options) else []
    elif match is Match.value:
        found = [at for at, option in enumerate(options) if option.value == text]
    else:
        label = " ".join(text.split())
        found = [at for at, option in enumerate(options) if option.label == label]
        found = found or [at for at, option in enumerate(options) if option.label.casefold() == label.casefold()]
    usable = [at for at in found if not options[at].disabled]
    if not found:
        names = [f"'{option.value if match is Match.value else option.label}'" for option in options[:_MAX_LISTED]]
        more = f" and {len(options) - _MAX_LISTED:,} more" if len(options) > _MAX_LISTED else ""
        raise NotYet(
            ErrorKind.MISSING, f"it has no option with the {match} '{text}'. It has {', '.join(names) or 'none'}{more}"
        )
    if not usable:
        raise NotYet(ErrorKind.DISABLED, f"the option '{text}' is disabled")
    if len({options[at].value for at in usable}) > 1:
        hints = [f"{at}    match=index" for at in usable]
        raise NotYet(ErrorKind.AMBIGUOUS, f"it is ambiguous: {len(usable)} options have the label '{text}'", hints)
    return usable[0]
