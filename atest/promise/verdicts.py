"""Holds what a step said against what the page saw."""

from typing import NamedTuple

from atest.promise.trials import NAVIGATIONS, Trial

# The event by which a step happens.
_EFFECTS = {"click": "click", "check": "click", "fill": "input", "press": "key", "select": "change"}
_INPUT = ("press", *_EFFECTS.values())
_ADMISSIONS = ("did happen", "did reach", "may have")
# What a press may do in place of its click. A navigation removes the element too.
_INSTEAD_OF_A_CLICK = ("remove", "next", "popup", *NAVIGATIONS)
# The page notes an event a little after the guard has let it through, and on a loaded machine more than a little.
_CLOCK_SLACK_MS = 100


class Event(NamedTuple):
    """Input that an item's control got, or a hazard, with its trigger in place of an item."""

    kind: str
    item: str
    at_ms: float


class Outcome(NamedTuple):
    passed: bool
    error_kind: str | None
    error: str
    # When the step had ended and its deadline had passed.
    over_at_ms: float


def fault(trial: Trial, outcome: Outcome, events: list[Event], holds: object) -> str | None:
    """How the promise was broken, if it was. ``holds`` is the value of the named item."""
    inputs = [event for event in events if event.kind in _INPUT]
    kinds = [event.kind for event in events]
    effects = kinds.count(_EFFECTS[trial.verb])
    presses = kinds.count("press") if trial.verb in ("click", "check") else 0
    if any(event.item != trial.target for event in inputs):
        return "input reached another element"
    if presses > 1 or (effects > 1 and trial.verb != "fill"):
        return "it happened twice"
    if kinds.count("busy") != kinds.count("idle"):
        return "a script of the page was ended"
    if outcome.passed:
        return _fault_of_a_pass(trial, events, holds, effects, presses)
    if any(event.at_ms > outcome.over_at_ms + _CLOCK_SLACK_MS for event in inputs):
        return "it failed, and landed later"
    admits = outcome.error_kind == "unconfirmed" or any(words in outcome.error for words in _ADMISSIONS)
    if (effects or presses) and not admits:
        return f"it failed without saying that {'it happened' if effects else 'its press arrived'}"
    return "it failed on a benign page" if trial.is_benign else None


def _fault_of_a_pass(trial: Trial, events: list[Event], holds: object, effects: int, presses: int) -> str | None:
    if not effects:
        answered = any(event.kind in _INSTEAD_OF_A_CLICK and event.item == "press" for event in events)
        if not (trial.verb == "click" and presses and answered):
            return "it passed on a press without its click" if presses else "it passed, and never happened"
    if trial.verb in ("check", "fill", "select") and (not trial.is_possible or holds != trial.holds):
        return "it passed with another value"
    return None
