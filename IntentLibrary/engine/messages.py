"""Why a target could not be used, worded the same for web pages and native screens."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from IntentLibrary.engine.screen import Line
from IntentLibrary.engine.surface import describe
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.targets import Durable, Query, Target
from IntentLibrary.targets.model import Filter

MAX_LISTED = 10
# What a verb needs, by what it narrows words to.
NEEDS = {
    "field": "a field that takes text",
    "checkable": "a checkbox, a radio button or a switch",
    "select": "a select, a combobox or a list box",
    "file": "a file input",
}


def label(role: str, name: str) -> str:
    """``button "Log in"``"""
    return describe(Line(0, role, name))


def sought_words(query: Query) -> str:
    """The text in a target that names on the screen can be compared with."""
    part = query.target.parts[-1]
    return next((test.value for test in part.filters if test.name == "name"), part.value)


def nearest_names(sought: str, names: Iterable[str], limit: int = 3) -> list[str]:
    sought = sought.lower()[:200]
    matcher = SequenceMatcher(b=sought)

    def likeness(name: str) -> float:
        name = name.lower()
        matcher.set_seq1(name)
        if 2 < min(len(name), len(sought)) > max(len(name), len(sought)) / 5 and (sought in name or name in sought):
            return max(0.7, matcher.ratio())
        return matcher.ratio() if matcher.real_quick_ratio() > 0.5 and matcher.quick_ratio() > 0.5 else 0

    scores = {name: likeness(name) for name in dict.fromkeys(names)}
    return [name for name in sorted(scores, key=lambda name: -scores[name])[:limit] if scores[name] > 0.5]


def _reading(target: Target | None) -> str:
    return f" (read as {target.reading})" if target and target.reading else ""


def missing(query: Query, nearest: Sequence[Durable] = (), count: int = 0) -> Refusal:
    """``count`` is the number of matches that ``nth`` or ``near`` had to choose from."""
    if count and query.near:
        return Refusal(ErrorKind.MISSING, f'none of its {count} match(es) is in the same row or card as "{query.near}"')
    if count:
        return Refusal(ErrorKind.MISSING, f"there are only {count} match(es), and nth= counts from 0")
    hints = [str(target) for target in nearest]
    if query.target.reading == "CSS" and query.target.source.isalpha():
        hints.append(f"text={query.target}")
    return Refusal(ErrorKind.MISSING, f"nothing matches it{_reading(query.target)}", hints)


def unsuited(element: str, want: str, nearest: Sequence[Durable] = ()) -> Refusal:
    return Refusal(ErrorKind.MISSING, f"{element} has those words, but is not {NEEDS[want]}", map(str, nearest))


def lacks_state(element: str, count: int, states: Sequence[Filter]) -> Refusal:
    """``element`` is the first of ``count`` that match but for ``states``."""
    wanted = "".join(f"[{state.name}={state.value}]" for state in states)
    if count == 1:
        return Refusal(ErrorKind.MISSING, f"{element} is there, but not with {wanted}")
    return Refusal(ErrorKind.MISSING, f"{element} and {count - 1:,} more are there, but none with {wanted}")


def missing_anchor(query: Query, nearest: Sequence[Durable] = ()) -> Refusal:
    hints = [Durable(query.target.source, near=target.target) for target in nearest]
    return Refusal(ErrorKind.MISSING, f'nothing matches near="{query.near}"{_reading(query.near)}', map(str, hints))


def ambiguous(count: int, matches: Sequence[tuple[str, Durable]], query: Query) -> Refusal:
    """``matches`` holds the label of each of the first matches, and a target that picks it."""
    tie = f' and are equally near "{query.near}"' if query.near else ""
    lines = [f"  {element}: {target}" for element, target in matches]
    if count > len(matches):
        lines.append(f"  and {count - len(matches):,} more")
    cause = "\n".join([f"it is ambiguous: {count:,} elements match{tie}.", *lines])
    return Refusal(ErrorKind.AMBIGUOUS, cause, [str(target) for _, target in matches[:3]])


def hidden(element: str) -> Refusal:
    return Refusal(ErrorKind.HIDDEN, f"{element} is hidden", ["a step that reveals it, or a longer timeout="])


def disabled(element: str, why: str = "") -> Refusal:
    cause = f"{element} is disabled" + (f" ({why})" if why else "")
    return Refusal(ErrorKind.DISABLED, cause, ["a step that enables it, or a longer timeout="])


def covered(cover: str, ways_out: Sequence[Durable] = (), target: Durable | None = None) -> Refusal:
    """``ways_out`` are the cover's own controls, and ``target`` picks the cover."""
    hints = [f"Intent    click    {way}" for way in ways_out]
    if target:
        hints.append(f"Intent    assert_hidden    {target}")
    return Refusal(ErrorKind.COVERED, f"it is covered by {cover}", hints)


def stale(query: Query, why: str) -> Refusal:
    return Refusal(ErrorKind.STALE, f"{query.target} {why}", ["Get Semantic Surface, for the nodes as they are now"])


def shown(text: str) -> str:
    return label("", text).strip() or '""'


def not_kept(wanted: str, found: str, secret: bool) -> Refusal:
    # What a field made of a secret is a part of that secret.
    values = (
        f"{len(found)} characters instead of {len(wanted)}" if secret else f"{shown(found)} instead of {shown(wanted)}"
    )
    hint = "verify=False, if the field is not meant to keep the text"
    return Refusal(ErrorKind.VALUE_NOT_KEPT, f"the value was not kept: the field holds {values}", [hint])
