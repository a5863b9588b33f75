"""A date field that takes no typing: the day is picked in its calendar."""

from contextlib import suppress
from datetime import date

from IntentLibrary.engine import messages, timing
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Calendar, Typing
from IntentLibrary.transports.faults import Closed, DialogOpen, FrameGone
from IntentLibrary.web.actions.click import click
from IntentLibrary.web.attempt import Attempt
from IntentLibrary.web.survey import FrameQuery


class Picker:
    def __init__(self, attempt: Attempt[Typing]) -> None:
        self._context, self._place, self._field = attempt.context, attempt.place, attempt.result["id"]

    def look(self, day: date = date.min) -> Calendar:
        args = protocol.CalendarArgs(field=self._field, year=day.year, month=day.month, day=day.day)

        def when_still() -> Calendar:
            calendar = self._context.page.call(self._place.frame, protocol.CALENDAR, args)
            if calendar["isMoving"]:
                raise NotYet(ErrorKind.NOT_DELIVERED, "a calendar was still opening or closing")
            return calendar

        return self._context.until(when_still)

    def pick(self, day: date) -> None:
        context, start = self._context, self.look(day)
        if not start["shows"]:
            self._click(self._place)
            if not context.comes_true(lambda: self.look(day)["shows"], timing.ANSWER):
                cause = f"{context.report.element} takes no typing, and a click on it showed no calendar"
                raise Refusal(ErrorKind.NOT_EDITABLE, cause)
        while (calendar := self.look(day))["monthsAway"] and calendar["next"]:
            self._turn(day, calendar["monthsAway"], calendar["next"])
        if not calendar["next"]:
            raise Refusal(ErrorKind.VALUE_NOT_KEPT, f"its calendar does not offer {day}")
        if calendar["isChosen"] and calendar["agrees"]:
            return
        self._click(FrameQuery.of(self._place.frame, calendar["next"]))

        def is_kept() -> bool:
            now = self.look(day)
            # A text that was there before may be 5 June as well as 6 May.
            return now["agrees"] and (now["value"] != start["value"] or not now["isUnclear"])

        if context.step.options.verify and not context.comes_true(is_kept, timing.ANSWER):
            raise messages.not_kept(str(day), self.look(day)["value"], context.report.facts.typed_secret)
        context.report.notes.append(
            f"The day was picked in the calendar. The field holds {messages.shown(self.look(day)['value'])}."
        )

    def close(self) -> None:
        """A calendar that stays open covers the next field. One that is a part of the page stays as it is."""
        with suppress(FrameGone, DialogOpen, Closed):
            if self.look()["shows"]:
                self._context.page.call(self._place.frame, protocol.PRESS_BESIDE, self._field)

    def _turn(self, day: date, months: int, arrow: str) -> None:
        """Goes on with each turn that brings the month nearer, so a default deadline grows with the way."""
        context = self._context
        if not context.step.has_timeout:
            context.page.deadline.seconds = max(
                context.page.deadline.seconds, context.page.deadline.spent + timing.BUSY
            )
        self._click(FrameQuery.of(self._place.frame, arrow))

        def is_nearer() -> bool:
            now = self.look(day)
            return now["shows"] and abs(now["monthsAway"]) < abs(months)

        if not context.comes_true(is_nearer, timing.ANSWER):
            raise Refusal(ErrorKind.VALUE_NOT_KEPT, f"its calendar does not turn to the month of {day}")

    def _click(self, place: FrameQuery) -> None:
        context = self._context
        if context.page.deadline.passed:
            raise Refusal(ErrorKind.NOT_DELIVERED, "the deadline passed in its calendar", ["a longer timeout="])
        context.until(lambda: click(context, context.query(), place, role="")).await_answer()
