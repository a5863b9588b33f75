"""``select`` in an ARIA combobox or list box. Each part is retried by itself, so that no click is made twice."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial, reduce

from IntentLibrary.engine import timing
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Choices
from IntentLibrary.steps.choices import Option, pick_options
from IntentLibrary.steps.keys import NAMED
from IntentLibrary.steps.options import Match
from IntentLibrary.targets import Query, parse_target, quoted
from IntentLibrary.transports.inputs import strokes
from IntentLibrary.transports.page import Frame
from IntentLibrary.web.actions.click import click
from IntentLibrary.web.attempt import armed, find
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.survey import FrameQuery
from IntentLibrary.web.typist import Typist


def pick(context: ActionContext, choices: Choices, wanted: Sequence[str]) -> list[int]:
    options = [Option(one["label"], one["value"], one["disabled"]) for one in choices["options"]]
    return pick_options(options, wanted, context.step.options.match)


def _says(text: str, label: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(label)}(?!\w)", text) is not None


class Popup:
    def __init__(self, context: ActionContext) -> None:
        self._context = context
        self._frame: Frame = ()
        self._opened = False
        # What was missing before the label was typed.
        self._unfiltered: NotYet | None = None

    def select(self) -> None:
        context, multiple = self._context, False
        context.give_up_keyword("it knows only the HTML select")
        for wanted in context.step.values:
            if not context.until(self._choices)["open"]:
                context.until(partial(click, context, context.query()))
                self._opened = True
            self._unfiltered = None
            choices, label = context.until(partial(self._choose, wanted, Deadline(timing.NUDGE)))
            multiple = choices["multiple"]
            if context.step.options.verify and not context.comes_true(
                partial(self._has_taken, label, choices), timing.CHAIN
            ):
                cause = f'"{label}" was clicked, and the page shows no sign of it'
                raise Refusal(ErrorKind.VALUE_NOT_KEPT, cause, ["verify=False, if it is not meant to"])
        if multiple:
            self._finish_multiple()

    def _choices(self, settle: bool = True) -> Choices:
        place, found = find(self._context, self._context.query(), protocol.CHOICES, None, options={"settle": settle})
        self._frame = place.frame
        return found["result"]

    def _choose(self, wanted: str, opening: Deadline) -> tuple[Choices, str]:
        choices = self._choices()
        try:
            option = choices["options"][pick(self._context, choices, [wanted])[0]]
        except NotYet as absent:
            if opening.passed and absent.kind is ErrorKind.MISSING and not self._unfiltered:
                self._try_keyboard(choices, wanted)
                self._unfiltered = absent
            raise (absent if choices["options"] else self._unfiltered or absent) from None
        if not (option["selected"] and choices["multiple"]):
            self._click(choices, option["label"])
        return choices, option["label"]

    def _try_keyboard(self, choices: Choices, wanted: str) -> None:
        """A long list shows an option only once it is searched for, and some popups open only by a key."""
        context = self._context
        if choices["editable"] and context.step.options.match is Match.label:
            Typist(context, wanted, by_keys=True).enter()
        elif not choices["open"] and not choices["options"]:
            with armed(context, context.query(), protocol.PRESS, 0) as attempt:
                attempt.deliver(strokes(NAMED["ArrowDown"]))

    def _click(self, choices: Choices, label: str) -> None:
        place = FrameQuery.exactly(self._frame, {"kind": "option", "value": label, "owner": choices["owner"]})
        click(self._context, Query(parse_target(f"role=option[name={quoted(label)}]")), place, role="")

    def _now(self) -> Choices | None:
        """The choices, unless the click has taken the combobox away."""
        with suppress(Refusal):
            return self._choices(settle=False)
        return None

    def _has_taken(self, label: str, before: Choices) -> bool:
        """The option says that it is selected, or the control shows it whole, or a new text that is no option."""
        now = self._now()
        if not now or any(option["label"] == label and option["selected"] for option in now["options"]):
            return True
        shows, others = now["shows"], {option["label"] for option in before["options"]} - {label}
        if _says(reduce(lambda text, other: text.replace(other, " "), (o for o in others if label in o), shows), label):
            return True
        return shows != before["shows"] and not any(_says(shows, other) for other in others)

    def _finish_multiple(self) -> None:
        """As a select does, it ends up with exactly the options that were given, and closed."""
        context, now = self._context, self._now()
        if not now or not now["open"] or not now["options"]:
            return
        with suppress(NotYet):  # Some lists leave out what is selected.
            wanted = pick(context, now, context.step.values)
            for index, option in enumerate(now["options"]):
                if option["selected"] and index not in wanted:
                    context.until(partial(self._click, now, option["label"]))
        if self._opened:
            context.page.send(strokes(NAMED["Escape"]))
