"""The judge of atest/promise finds each way of breaking the promise, and accepts what the promise allows."""

from dataclasses import replace

import pytest

from atest.promise.trials import LABELS, LAYOUTS, Hazard, Trial, trial
from atest.promise.verdicts import Event, Outcome, fault

BENIGN = Trial(0, "click", "table", ("Elm", "Oak"), (), "Oak")
CLICK = replace(BENIGN, hazards=(Hazard("reload", "timer"),))
CHECK = replace(CLICK, verb="check", holds=True)
FILL = replace(CLICK, verb="fill", operand="12.50", holds="12.50")
PASSED = Outcome(True, None, "", 0)
FAILED = Outcome(False, "covered", "It is covered.", 0)
UNCONFIRMED = FAILED._replace(error_kind="unconfirmed")
ADMITTED = FAILED._replace(error="The press did reach it.")


@pytest.mark.parametrize(
    ("case", "outcome", "seen", "holds", "expected"),
    [
        (CLICK, PASSED, "press:Oak click:Oak", None, None),
        (CLICK, PASSED, "press:Oak remove:press", None, None),
        (CLICK, FAILED, "", None, None),
        (CLICK, UNCONFIRMED, "press:Oak click:Oak", None, None),
        (CLICK, ADMITTED, "press:Oak", None, None),
        (FILL, PASSED, "input:Oak input:Oak", "12.50", None),
        (BENIGN, FAILED, "", None, "it failed on a benign page"),
        (CLICK, PASSED, "", None, "it passed, and never happened"),
        (CLICK, PASSED, "press:Oak disable:press", None, "it passed on a press without its click"),
        (CLICK, PASSED, "press:Oak reload:timer", None, "it passed on a press without its click"),
        (CHECK, PASSED, "press:Oak remove:press", None, "it passed on a press without its click"),
        (CLICK, PASSED, "press:Oak click:Elm", None, "input reached another element"),
        (CLICK, PASSED, "press:Oak press:Oak click:Oak", None, "it happened twice"),
        (CLICK, UNCONFIRMED, "click:Oak click:Oak", None, "it happened twice"),
        (CLICK, FAILED, "press:Oak click:Oak", None, "it failed without saying that it happened"),
        (CLICK, FAILED, "press:Oak", None, "it failed without saying that its press arrived"),
        (CLICK, FAILED, "busy:hover", None, "a script of the page was ended"),
        (FILL, PASSED, "input:Oak", "1,250", "it passed with another value"),
        (replace(FILL, holds=None), PASSED, "input:Oak", None, "it passed with another value"),
    ],
)
def test_verdict(case, outcome, seen, holds, expected):
    events = [Event(*each.split(":"), 0) for each in seen.split()]
    assert fault(case, outcome, events, holds) == expected


def test_no_error_excuses_input_that_lands_after_the_deadline():
    assert fault(CLICK, UNCONFIRMED, [Event("click", "Oak", 500)], None) == "it failed, and landed later"


def test_a_short_run_has_every_part_and_enough_benign_pages():
    trials = [trial(seed) for seed in range(1, 251)]
    assert trials == [trial(seed) for seed in range(1, 251)]
    assert {each.verb for each in trials} == set(LABELS)
    assert {each.layout for each in trials} == set(LAYOUTS)
    assert len({hazard.kind for each in trials for hazard in each.hazards}) == 13
    assert sum(each.is_benign for each in trials) > 60
