"""Selecting in an ARIA combobox or list box. Each part has a loop of its own, so that no click is made twice."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, NotYet, Refusal, TimedOut
from IntentLibrary.steps.choices import Option, pick_options
from IntentLibrary.steps.keys import NAMED
from IntentLibrary.steps.options import Match
from IntentLibrary.targets import Query, parse_target, quoted
from IntentLibrary.web.actions.keyboard import strokes, type_into
from IntentLibrary.web.actions.pointing import click_on, query_of
from IntentLibrary.web.attempt import Actor
from IntentLibrary.web.finder import Json, Spot
from IntentLibrary.web.verdicts import Armed

# How long a popup gets to show an option before the keyboard is tried, and to show that it took the click.
_OPEN_SECONDS = 0.3
_ECHO_SECONDS = 1.0


def choices_of(actor: Actor, **args: Any) -> Armed:
    with actor.armed(query_of(actor), "choices", **args) as armed:
        return armed


def pick(actor: Actor, choices: Json, wanted: Sequence[str]) -> list[int]:
    options = [Option(one["label"], one["value"], one["disabled"]) for one in choices["options"]]
    return pick_options(options, wanted, actor.step.options.match)


class Popup:
    def __init__(self, actor: Actor) -> None:
        self._actor = actor
        self._opened = False
        # What was missing before the label was typed.
        self._unfiltered: NotYet | None = None

    def select(self) -> None:
        actor = self._actor
        actor.give_up_keyword("it knows only the HTML select")
        for wanted in actor.step.values:
            listed = self._actor.until(partial(choices_of, actor))
            if not listed.reply["open"]:
                self._actor.until(partial(click_on, actor, query_of(actor)))
                self._opened = True
            self._unfiltered = None
            listed, label = self._actor.until(partial(self._choose, wanted, Deadline(_OPEN_SECONDS)))
            if actor.step.options.verify:
                self._verify(label)
        if listed.reply["multiple"]:
            self._finish_multiple()

    def _choose(self, wanted: str, opening: Deadline) -> tuple[Armed, str]:
        listed = choices_of(self._actor)
        try:
            option = listed.reply["options"][pick(self._actor, listed.reply, [wanted])[0]]
        except NotYet as absent:
            if opening.passed and absent.kind is ErrorKind.MISSING and not self._unfiltered:
                self._try_keyboard(listed.reply, wanted)
                self._unfiltered = absent
            raise (absent if listed.reply["options"] else self._unfiltered or absent) from None
        if not (option["selected"] and listed.reply["multiple"]):
            self._click(listed, option["label"])
        return listed, option["label"]

    def _try_keyboard(self, choices: Json, wanted: str) -> None:
        """A long list shows an option only once it is searched for, and some popups open only by a key."""
        actor = self._actor
        if choices["editable"] and actor.step.options.match in (Match.label, Match.text):
            type_into(actor, query_of(actor), wanted, by_keys=True)
        elif not choices["open"] and not choices["options"]:
            with actor.armed(query_of(actor), "press", modifiers=0) as armed:
                actor.deliver(armed, strokes(NAMED["ArrowDown"]))

    def _click(self, listed: Armed, label: str) -> None:
        spot = Spot.exactly(listed.spot.frame, kind="option", value=label, owner=listed.reply["owner"])
        click_on(self._actor, Query(parse_target(f"role=option[name={quoted(label)}]")), spot, role="")

    def _now(self) -> Json | None:
        """The choices, unless the click has taken the combobox away."""
        with suppress(Refusal):
            return choices_of(self._actor, ready=False).reply
        return None

    def _verify(self, label: str) -> None:
        def taken() -> None:
            now = self._now()
            if (
                now
                and label not in now["shows"]
                and any(o["label"] == label and not o["selected"] for o in now["options"])
            ):
                raise NotYet(ErrorKind.VALUE_NOT_KEPT, f'"{label}" was clicked, and the page shows no sign of it')

        try:
            self._actor.until(taken, Deadline(_ECHO_SECONDS))
        except TimedOut as ignored:
            raise Refusal(ignored.kind, ignored.cause, ["verify=False, if it is not meant to"]) from None

    def _finish_multiple(self) -> None:
        """As a select does, it ends up with exactly the options that were given, and closed."""
        actor = self._actor
        now = self._now()
        if not now or not now["open"] or not now["options"]:
            return
        listed = self._actor.until(partial(choices_of, actor))
        with suppress(NotYet):  # Some lists leave out what is selected.
            wanted = pick(actor, now, actor.step.values)
            for index, option in enumerate(now["options"]):
                if option["selected"] and index not in wanted:
                    self._actor.until(partial(self._click, listed, option["label"]))
        if self._opened:
            actor.page.send(strokes(NAMED["Escape"]))
