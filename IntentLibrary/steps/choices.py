"""Which options of a select a step means."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.steps.options import Match
from IntentLibrary.targets.text import folded, tidy

_MAX_LISTED = 30


class Option(NamedTuple):
    label: str
    value: str
    disabled: bool = False
    # The accessible name, where that may differ from the text that shows.
    name: str | None = None


def _caseless(label: str) -> str:
    return folded(label).casefold()


def is_same_label(one: str, other: str) -> bool:
    """Labels are compared whole: Nigeria is not Niger."""
    return _caseless(one) == _caseless(other)


def labels_in(texts: Iterable[str], known: Collection[str], several: bool = False) -> list[str]:
    """The labels that a select shows, each whole: as a text of its own, or in a list with commas.

    Where ``several`` can be chosen, all of a list that has a known label are labels, but for a count such as "+2".
    """
    labels = []
    for text in texts:
        parts, listed = text.strip(", ").split(", "), []
        while parts:
            size = next((size for size in range(len(parts), 1, -1) if ", ".join(parts[:size]) in known), 1)
            listed.append(", ".join(parts[:size]))
            parts = parts[size:]
        is_list = several and any(label in known for label in listed)
        labels += [label for label in listed if label in known or (is_list and not label.startswith("+"))]
    return labels


def _has_words(text: str, words: str) -> bool:
    return re.search(rf"(?<![\w-]){re.escape(_caseless(words))}(?![\w-])", _caseless(text)) is not None


def stands_for(text: str, option: Option, known: Collection[str], is_new: bool) -> bool:
    """Whether a select that shows ``text`` holds the option.

    It may add words ("Sort by Price"). A text that came with the choice may also be a part of the label, or the value.
    """
    label = option.label
    if is_same_label(text, label):
        return True
    if any(_has_words(text, other) and not _has_words(label, other) for other in known if other):
        return False
    if any(is_same_label(text, other) for other in known):
        return False
    return _has_words(text, label) or (is_new and (_has_words(label, text) or text in (option.value, option.name)))


def pick_options(options: Sequence[Option], wanted: Sequence[str], match: Match) -> list[int]:
    """The index of each wanted option. One that is missing may still load."""
    return [_pick(options, text, match) for text in wanted]


def _by_label(options: Sequence[Option], label: str) -> list[int]:
    """The closest spelling wins."""
    forms: list[Callable[[str], str]] = [tidy, folded, _caseless]
    for texts in ([option.label for option in options], [option.name or option.label for option in options]):
        for form in forms:
            wanted = form(label)
            if found := [at for at, text in enumerate(texts) if form(text) == wanted]:
                return found
    return []


def _pick(options: Sequence[Option], text: str, match: Match) -> int:
    if match is Match.index:
        if not text.strip().isdecimal():
            raise Refusal(ErrorKind.USAGE, f"match=index takes a number from 0, not '{text}'")
        found = [int(text)] if int(text) < len(options) else []
    elif match is Match.value:
        found = [at for at, option in enumerate(options) if option.value == text]
    else:
        found = _by_label(options, text)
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
