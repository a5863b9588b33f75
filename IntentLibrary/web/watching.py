"""The conditions of ``wait_for``, on a web page."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote

from IntentLibrary.engine import timing
from IntentLibrary.errors import ErrorKind, NotYet
from IntentLibrary.page import protocol
from IntentLibrary.steps.conditions import Condition
from IntentLibrary.targets import Part, Query, Target
from IntentLibrary.transports.invocation import error_page
from IntentLibrary.transports.page import Page
from IntentLibrary.web.finder import Finder
from IntentLibrary.web.naming import Namer
from IntentLibrary.web.survey import NoChoice, Survey

_MAX_PENDING = 10


class Watcher:
    def __init__(self, page: Page, finder: Finder, namer: Namer) -> None:
        self._page, self._finder, self._namer = page, finder, namer

    def check(self, condition: Condition) -> None:
        if condition.kind == "url":
            self._url(condition.text)
        elif condition.kind == "predicate":
            self._predicate(condition.text)
        elif condition.kind == "network_idle":
            self._network_idle(condition.quiet_seconds)
        else:
            self._visibility(condition)

    def is_still_to_come(self, condition: Condition) -> bool:
        """Whether it is false before the action. A malformed one is refused here, before anything is done."""
        with suppress(NotYet):
            if condition.kind == "network_idle":
                return False
            if condition.kind == "predicate":
                # What it waits for may come only with the action.
                return self._page.evaluate(_test(condition.text, waits=False)) is not True
            if condition.kind == "url":
                self._url(condition.text)
                return False
            return self._is_visible(_query(condition), lambda _: False)[0] == condition.kind.endswith("_hidden")
        return True

    def location(self, settle: bool = False) -> protocol.Location:
        if settle and self._finder.readiness.applies():
            self._finder.readiness.require(self._page.call((), protocol.BUSY, None))
        location = self._page.call((), protocol.LOCATION, None)
        if location["failed"]:
            raise error_page()
        return location

    def survey(self, query: Query, needs_ready: Callable[[Survey], bool]) -> Survey:
        """The matches. If they are to be believed only of a page that is ready, it waits for that."""
        readiness = self._finder.readiness
        settle = readiness.applies()
        survey = self._finder.survey(self._finder.place(query), settle)
        if settle and needs_ready(survey):
            if survey.has_gaps:
                readiness.require(
                    {"kind": "load", "what": "a frame", "overdue": self._page.deadline.spent > timing.CHAIN}
                )
            readiness.require(*(one.reply["busy"] for one in survey.walk() if one.shown))
        return survey

    def _url(self, text: str) -> None:
        url = self.location()["url"]
        if text not in url and text not in unquote(url):
            raise NotYet(ErrorKind.CONDITION_NOT_MET, f"the address is {url}")

    def _is_visible(self, query: Query, needs_ready: Callable[[bool], bool]) -> tuple[bool, Survey]:
        def shows(survey: Survey) -> bool:
            if query.nth is None:
                return any(one.shown and one.reply["visible"] for one in survey.counted())
            with suppress(NoChoice):
                return "obstacle" not in self._finder.run(self._finder.place(query), protocol.VISIBLE, None, {})[1]
            return False

        survey = self.survey(replace(query, nth=None), lambda survey: needs_ready(shows(survey)))
        return shows(survey), survey

    def _visibility(self, condition: Condition) -> None:
        query, wants_hidden = _query(condition), condition.kind.endswith("_hidden")
        visible, survey = self._is_visible(query, lambda visible: wants_hidden and not visible)
        if wants_hidden and visible:
            raise NotYet(ErrorKind.CONDITION_NOT_MET, "it is still visible")
        if wants_hidden or visible:
            return
        if any(one.summary["best"] for one in survey.walk()) and (
            query.nth is None or -survey.count <= query.nth < survey.count
        ):
            raise NotYet(ErrorKind.HIDDEN, "it is hidden")
        if not condition.query:
            raise NotYet(ErrorKind.MISSING, "the page does not show that text")
        raise self._namer.no_choice(query, survey, acting=False)

    def _predicate(self, script: str) -> None:
        self.location()
        reply = self._page.evaluate(_test(script, waits=True))
        if reply is not True:
            raise NotYet(ErrorKind.CONDITION_NOT_MET, str(reply).strip())

    def _network_idle(self, seconds: float) -> None:
        self.location()
        traffic = self._page.traffic(self._finder.frames(self._page.root))
        busy = self._page.call(self._page.root, protocol.BUSY, None)
        pending = traffic["pending"] or ([busy["what"]] if busy and busy["kind"] == "request" else [])
        if pending:
            more = f" and {len(pending) - _MAX_PENDING} more" if len(pending) > _MAX_PENDING else ""
            raise NotYet(ErrorKind.CONDITION_NOT_MET, f"still pending: {', '.join(pending[:_MAX_PENDING])}{more}")
        if traffic["quietMs"] < seconds * 1000:
            raise NotYet(ErrorKind.CONDITION_NOT_MET, f"the network was never quiet for {seconds * 1000:g} ms")


def _query(condition: Condition) -> Query:
    return condition.query or Query(Target(condition.text, (Part("text", condition.text),)))


def _test(script: str, waits: bool) -> str:
    """Gives true or why not, for an expression, a function, or a body that starts with ``return``."""
    body = script if re.match(r"return\b", script) else f"return ({script.rstrip('; ')}\n)"
    value = f"(async () => {{ {body}\n}})().then((value) => typeof value === 'function' ? value() : value)"
    if not waits:
        value = (
            f"Promise.race([{value}, new Promise((resolve) => AbortSignal.timeout(0).onabort = () => resolve(false))])"
        )
    return f"{value}.then((value) => value ? true : 'it is ' + String(value), (error) => 'it throws ' + error)"
