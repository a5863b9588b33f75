"""The conditions of ``wait_for``, on a web page."""

import re
from urllib.parse import unquote

from IntentLibrary.errors import ErrorKind, NotYet
from IntentLibrary.steps.conditions import Condition
from IntentLibrary.targets import Part, Query, Target
from IntentLibrary.transports.page import Page
from IntentLibrary.web.finder import Finder
from IntentLibrary.web.naming import Namer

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

    def _url(self, text: str) -> None:
        location = self._page.call((), "location")
        if text not in location["url"] and text not in unquote(location["url"]):
            raise NotYet(ErrorKind.CONDITION_NOT_MET, f"the address is {location['url']}")

    def _visibility(self, condition: Condition) -> None:
        query = condition.query or Query(Target(condition.text, (Part("text", condition.text),)))
        visible, survey = self._finder.any_visible(query)
        if condition.kind.endswith("_hidden"):
            if visible:
                raise NotYet(ErrorKind.CONDITION_NOT_MET, "it is still visible")
            if not survey.summary["ready"] and self._page.deadline.is_young:
                raise NotYet(ErrorKind.CONDITION_NOT_MET, "the page was still loading")
        elif not visible:
            if any(one.summary["best"] for one in survey.walk()):
                raise NotYet(ErrorKind.HIDDEN, "it is hidden")
            if not condition.query:
                raise NotYet(ErrorKind.MISSING, "the page does not show that text")
            raise self._namer.no_choice(query, survey, acting=False)

    def compile(self, script: str) -> None:
        """Raises for a predicate that does not parse, without running it."""
        self._page.evaluate(f"typeof {_function(script)}")

    def _predicate(self, script: str) -> None:
        reply = self._page.evaluate(
            f"(async () => {{ try {{ let value = await {_function(script)}();"
            " if (typeof value === 'function') value = await value();"
            " return value ? true : 'it is ' + String(value);"
            " } catch (error) { return 'it throws ' + error; } })()"
        )
        if reply is not True:
            raise NotYet(ErrorKind.CONDITION_NOT_MET, str(reply).strip())

    def _network_idle(self, seconds: float) -> None:
        pending, quiet = self._page.traffic(self._finder.frames(self._page.root))
        if pending:
            more = f" and {len(pending) - _MAX_PENDING} more" if len(pending) > _MAX_PENDING else ""
            raise NotYet(ErrorKind.CONDITION_NOT_MET, f"still pending: {', '.join(pending[:_MAX_PENDING])}{more}")
        if quiet < seconds:
            raise NotYet(ErrorKind.CONDITION_NOT_MET, f"the network was never quiet for {seconds * 1000:g} ms")


def _function(script: str) -> str:
    """An expression, a function, or a body that starts with ``return``."""
    body = script if re.match(r"return\b", script) else f"return ({script.rstrip('; ')}\n)"
    return f"(async () => {{ {body}\n}})"
