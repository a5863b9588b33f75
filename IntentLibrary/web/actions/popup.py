"""The popup of a drawn select: opening it, and bringing an option into being by searching or scrolling."""

from contextlib import suppress
from functools import partial
from typing import Literal

from IntentLibrary.engine import timing
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Choices, Found, Option
from IntentLibrary.steps import choices as rules
from IntentLibrary.steps.keys import NAMED
from IntentLibrary.steps.options import Match
from IntentLibrary.targets import Query, parse_target, quoted
from IntentLibrary.transports.inputs import strokes
from IntentLibrary.web.actions.click import click
from IntentLibrary.web.actions.fields.typist import Typist
from IntentLibrary.web.attempt import armed, find
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.survey import FrameQuery

# An endless list stops adding to the deadline after this many pages.
_MANY_PAGES = 300


def as_rules(options: list[Option]) -> list[rules.Option]:
    return [rules.Option(one["label"], one["value"], one["disabled"], one.get("name")) for one in options]


class Popup:
    """Each part is retried by itself, so that no click is made twice."""

    def __init__(self, context: ActionContext, place: FrameQuery, found: Found[Choices]) -> None:
        self._context, self._document = context, found["document"]
        self.now = found["result"]
        self.drawn = self.now["drawn"]
        # The words that found the control may be its placeholder, which goes with the first choice.
        self._place = FrameQuery(place.frame, place.query | {"prefer": self.drawn["owner"]})
        # Every option that has shown so far, as it last was.
        self.seen: dict[str, Option] = {}
        self.was_opened = self.has_several_marks = False
        # Some of its options may never have shown.
        self.is_partial = False
        self._pages = 0
        self._note(self.now)

    def _note(self, now: Choices) -> None:
        self.now, self.drawn = now, now["drawn"]
        self.seen |= {option["label"]: option for option in now["options"]}
        self.is_partial |= self.drawn["above"] or self.drawn["below"] or self.drawn["search"] is not None
        self.has_several_marks |= sum(option["selected"] for option in now["options"]) > 1

    def look(self, purpose: Literal["look", "open"] = "look") -> bool:
        """Returns whether the control can still be read, in the same document."""
        _, found = find(self._context, self._context.query(), protocol.CHOICES, purpose, self._place)
        self._note(found["result"])
        return found["document"] == self._document and (self.drawn["shown"] or self.drawn["native"] is not None)

    def open(self) -> None:
        context = self._context
        if not self.drawn["open"]:
            context.until(partial(self.look, "open"))
        if not self.drawn["open"]:
            context.until(partial(click, context, context.query(), self._place))
            self.was_opened = True

    def close(self) -> None:
        if self.was_opened and self.drawn["open"]:
            with suppress(Refusal):
                self._context.page.send(strokes(NAMED["Escape"]))

    def click(self, label: str) -> None:
        self._click({"kind": "option", "value": label, "owner": self.drawn["owner"]}, label)

    def click_remover(self, remover: str, label: str) -> None:
        self._click({"kind": "element", "value": remover}, label)

    def _click(self, part: protocol.Part, label: str) -> None:
        query = Query(parse_target(f"role=option[name={quoted(label)}]"))
        click(self._context, query, FrameQuery.exactly(self._place.frame, part), role="")
        if label in self.seen:
            self.seen[label] = self.seen[label] | {"selected": False}

    def type(self, text: str) -> None:
        assert self.drawn["search"]
        field = FrameQuery.exactly(self._place.frame, {"kind": "element", "value": self.drawn["search"]})
        Typist(self._context, text, by_keys=False, place=field).enter()

    def press_down(self) -> None:
        with suppress(NotYet), armed(self._context, self._context.query(), protocol.PRESS, 0, self._place) as attempt:
            attempt.deliver(strokes(NAMED["ArrowDown"]))

    def scroll(self, past: str | None) -> None:
        context = self._context
        find(context, context.query(), protocol.SCROLL_OPTIONS, protocol.ScrollOptionsArgs(past=past), self._place)
        self._pages += 1
        if not context.step.has_timeout and self._pages < _MANY_PAGES:
            context.page.deadline.seconds += timing.LIST_PAGE


class Search:
    """Looks for one option of an open popup, as a person would: in sight, then by typing, then by scrolling."""

    def __init__(self, popup: Popup, wanted: str, match: Match) -> None:
        self._popup, self._wanted, self._match = popup, wanted, match
        # A server may know only a part of what the option shows.
        self._texts = list(dict.fromkeys([wanted, *wanted.split()[:1]])) if match is Match.label else []
        self._pause = Deadline(0)
        self._opening: Deadline | None = Deadline(timing.NUDGE)
        self._has_typed = self._has_rewound = False
        self._scrolled_past: str | None = None

    def option(self) -> Option:
        """One attempt, on the popup as it was last seen."""
        popup, match = self._popup, self._match
        options = popup.now["options"]
        if match is Match.index and popup.drawn["above"] and not self._has_rewound:
            self._scroll()
        if popup.drawn["moving"]:
            raise NotYet(ErrorKind.MISSING, "its list had yet to be drawn")
        try:
            return options[rules.pick_options(as_rules(options), [self._wanted], match)[0]]
        except NotYet as absent:
            if absent.kind is not ErrorKind.MISSING or match is Match.index:
                raise
        self._try_more()
        if not popup.seen and not popup.drawn["open"]:
            raise NotYet(ErrorKind.MISSING, "it was clicked, and shows no options")
        # The error lists all that has shown, and not only what a search has left.
        rules.pick_options(as_rules(list(popup.seen.values())), [self._wanted], match)
        raise NotYet(ErrorKind.MISSING, f"the option '{self._wanted}' has gone from its list")

    def _try_more(self) -> None:
        popup, drawn = self._popup, self._popup.drawn
        if not self._pause.passed:
            return
        if drawn["search"] and self._texts:
            if not self._has_typed and (drawn["above"] or drawn["below"]):
                # The search may go by something other than the label, which leaves scrolling the whole list.
                self._texts.append("")
            self._has_typed, text = True, self._texts.pop(0)
            popup.type(text)
            self._pause = Deadline(timing.CHAIN if text else 0)
            self._has_rewound = False
        elif popup.now["options"]:
            self._scroll()
        elif not drawn["open"] and self._opening and self._opening.passed:
            # Some popups open only by a key.
            self._opening = None
            popup.press_down()

    def _scroll(self) -> None:
        popup, last = self._popup, self._popup.now["options"][-1]["label"]
        if popup.drawn["above"] and not self._has_rewound:
            popup.scroll(None)
        elif popup.drawn["below"] and last != self._scrolled_past:
            popup.scroll(last)
            self._scrolled_past = last
        else:
            return
        self._has_rewound = True
        raise NotYet(ErrorKind.MISSING, f"its list was still being scrolled in search of '{self._wanted}'")
