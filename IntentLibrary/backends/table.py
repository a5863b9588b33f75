"""The shape of a backend's keyword table. Delivery, Resolve Intent, Execute Step, recording and export all read it.

A table imports nothing of its backend until a call is run: a suite may be exported for one that is not installed.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from IntentLibrary.engine.keyword_calls import Call, KeywordRequest, Unfit
from IntentLibrary.result import Element
from IntentLibrary.targets import Query

Cells = tuple[str, ...]
Build = Callable[[KeywordRequest], Call | None]
Export = Callable[[KeywordRequest, Call], list[Call] | None]


class Source(str):
    """A cell of a suite, as opposed to a value that is yet to be escaped."""


class Named(Source):
    """A cell that is meant as ``name=value``: an option or a locator."""


class Retried(Call):
    """A check that looks once, and is to be repeated until it passes or ``duration`` is over."""

    duration = "10s"


@dataclass(frozen=True)
class Row:
    """The backend's keyword for one action."""

    call: Build
    # Where it differs: the call for an element that has just been checked and focused. May raise ``Unfit``.
    delivered: Callable[[KeywordRequest, Call], Call] | None = None
    # Where it differs: the calls that do the same in a suite without IntentLibrary, or None if none do.
    exported: Export | None = None
    # The keyword waits for its element, and takes timeout=.
    waits: bool = False
    takes_secret: bool = False


@dataclass(frozen=True, kw_only=True)
class KeywordTable:
    # The library's class name.
    name: str
    # By action.
    rows: Mapping[str, Row]
    # By kind of condition: the keyword, and the arguments before the condition's text.
    conditions: Mapping[str, Cells]
    # The calls that an export puts before a keyword that does not wait by itself.
    waiting: Callable[[KeywordRequest], list[Call]]

    # A locator from a target alone, given the test id attribute.
    translated: Callable[[Query, str], str | None]
    # A locator from ``Element.links``, if the backend can reach that far.
    linked: Callable[[Element], str | None]

    # Its keywords that take a locator first, and need the element to be visible and enabled.
    element_actions: re.Pattern[str]
    # Those that take a locator first, and work on a disabled or hidden element too.
    other_actions: re.Pattern[str]
    # The one that takes an address comes first.
    navigations: tuple[str, ...]
    # In the order of their nesting: a later one opens something inside what an earlier one opened.
    openers: tuple[tuple[str, ...], ...]
    # The openers that take an address first.
    url_openers: tuple[str, ...] = ()
    closers: tuple[str, ...]
    close_all: Cells
    # They take a locator and a text.
    typists: tuple[str, ...]
    # The calls that wait for an element to be visible and enabled, given its locator and the seconds.
    readiness: Callable[[object, float], list[Call]]
    # The call whose answer is "password" or "true" for a password field.
    password_probe: Callable[[object], Call]

    @property
    def go_to(self) -> str:
        return self.navigations[0]

    def locator(self, element: Element) -> str | None:
        """For an element that a step has seen."""
        return self.linked(element) if element.links else element.locators.get(self.name)

    def call(self, request: KeywordRequest) -> Call | None:
        """The one keyword that is nearest to the step, if there is any."""
        row = self.rows.get(request.action)
        return row.call(request) if row else None

    def delivered(self, request: KeywordRequest) -> Call:
        """The call that delivers the input of a running step. Raises ``Unfit``."""
        call = self.call(request)
        if call is None:
            raise Unfit("the backend has none for this")
        adjust = self.rows[request.action].delivered
        return adjust(request, call) if adjust else call

    def exported(self, request: KeywordRequest) -> list[Call] | None:
        """None where the backend's keywords cannot do the same. The last call returns what an ``extract`` reads."""
        row = self.rows.get(request.action)
        if row and request.secret and not row.takes_secret:
            variable, *others = request.values
            request = replace(request, values=[Source(f"{str(variable)[:-1]}.value}}"), *others])
        call = self.call(request)
        if row is None or call is None:
            return None
        if row.waits:
            return [Call(call.keyword, [*call.args, *timeout_cells(request.timeout)])]
        calls = row.exported(request, call) if row.exported else [call]
        if calls and request.locator is not None and request.mode != "count":
            return [*self.waiting(request), *calls]
        return calls

    def exported_condition(self, kind: str, subject: str, timeout: str | None) -> list[Call] | None:
        """``subject`` is the locator of a ``selector`` condition, and the text of another."""
        if kind.startswith("selector"):
            action = "assert_visible" if kind == "selector" else "assert_hidden"
            return self.exported(KeywordRequest(action, subject, timeout=timeout))
        if kind not in self.conditions:
            return None
        keyword, *args = self.conditions[kind]
        return [Call(keyword, [*args, subject, *timeout_cells(timeout)])]


def on(keyword: str, *extra: str, secret: str | None = None) -> Build:
    """The keyword with the locator, ``extra`` and the step's values. ``secret`` is the keyword for a password."""

    def build(request: KeywordRequest) -> Call:
        locator = [] if request.locator is None else [request.locator]
        return Call(secret if secret and request.secret else keyword, [*locator, *extra, *request.values])

    return build


def by_mode(**getters: Build) -> Build:
    """The getter for each mode of ``extract``."""

    def build(request: KeywordRequest) -> Call | None:
        getter = getters.get(request.mode)
        return getter(replace(request, values=[request.attribute] if request.attribute else [])) if getter else None

    return build


def not_on(*controls: str) -> Export:
    """For a keyword that does something else than the step on these controls."""
    return lambda request, call: None if request.control in controls else [call]


def timeout_cells(timeout: str | None) -> list[str]:
    return [Named(f"timeout={timeout}")] if timeout else []


def may_be_hidden(request: KeywordRequest) -> bool:
    return request.action in ("check", "uncheck", "upload") or request.mode != "text"


def operator_of(request: KeywordRequest) -> str | None:
    """The assertion's operator in its shortest spelling, such as ``*=`` for ``contains``."""
    from assertionengine import AssertionOperator

    return str(AssertionOperator[request.assertion[0]].value) if request.assertion else None
