"""A web page, as the runner sees it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import TypeVar

from IntentLibrary import secrets
from IntentLibrary.engine import messages
from IntentLibrary.engine.backend import Backend
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.screen import Outline, Report, Screen
from IntentLibrary.errors import NotYet, StepError
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import ElementVerb, Found
from IntentLibrary.result import Element
from IntentLibrary.steps.assertions import holds_by_absence
from IntentLibrary.steps.conditions import Condition
from IntentLibrary.steps.options import DialogAction, Mode
from IntentLibrary.steps.step import Step
from IntentLibrary.targets import Query, parse_target, quoted
from IntentLibrary.transports.faults import Closed, DialogOpen
from IntentLibrary.transports.page import Frame, Page
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.finder import Finder, special
from IntentLibrary.web.naming import Namer, label_of
from IntentLibrary.web.outlining import outline_at
from IntentLibrary.web.readiness import Readiness
from IntentLibrary.web.survey import NoChoice
from IntentLibrary.web.watching import Watcher

A = TypeVar("A")
R = TypeVar("R")


class WebScreen(Screen):
    def __init__(self, backend: Backend, page: Page, report: Report, deadline: Deadline) -> None:
        self._backend, self._page = backend, page
        super().__init__(report, deadline)
        self.capabilities = page.capabilities
        self._finder = Finder(page, Readiness(page, report), backend.scope, backend.settings.test_id_attribute)
        self._namer = Namer(page, self._finder)
        self._watcher = Watcher(page, self._finder, self._namer)
        self._context: ActionContext | None = None

    @property
    def deadline(self) -> Deadline:
        return self._page.deadline

    @deadline.setter
    def deadline(self, deadline: Deadline) -> None:
        self._page.deadline = deadline

    def pause(self, seconds: float) -> None:
        self._page.pause(seconds)

    @contextmanager
    def running(self, step: Step | None) -> Iterator[None]:
        answer: protocol.Answer | None = None
        if step and step.options.dialog:
            text = None if step.options.prompt_text is None else secrets.reveal(step.options.prompt_text)
            answer = {"accept": step.options.dialog is DialogAction.accept, "text": text}
        with self._page.running(answer, self.report.dialogs):
            if step:
                self._finder.readiness.is_wanted = step.settle
                if step.action != "navigate":
                    self._page.await_navigation()
                if step.options.return_delta or (step.condition and step.condition.kind == "network_idle"):
                    self._page.watch(console=step.options.return_delta)
            yield

    def act(self, step: Step) -> object:
        self._context = self._context or ActionContext(
            self._backend, self._page, self._finder, self._namer, self.report, step, by_keyword=not step.atomic
        )
        value = import_module(f"IntentLibrary.web.actions.{step.verb.handler}").perform(self._context)
        # The next step is meant for the page that this one leads to.
        with suppress(Closed, DialogOpen):
            self._page.await_navigation()
        return value

    def expect_dialog(self) -> None:
        self._page.catch_up()
        super().expect_dialog()
        with suppress(Closed, DialogOpen):
            self._page.await_navigation()

    def _look_at(
        self, query: Query, verb: ElementVerb[A, R], args: A, *, settle: bool = False, facts: bool = False
    ) -> tuple[Frame, Found[R]]:
        finder = self._finder
        test_id = finder.test_id_attribute if facts or self.report.recording else None
        try:
            place, found = finder.run(finder.place(query), verb, args, {"settle": settle, "facts": test_id})
        except NoChoice as none:
            raise self._namer.no_choice(query, none.survey, acting=verb.name == "visible") from None
        self.report.element = label_of(found["element"])
        if "obstacle" in found:
            raise NotYet.of(messages.hidden(self.report.element))
        if test_id:
            self.report.facts.elements["target"] = self._namer.element(place.frame, found)
        return place.frame, found

    def read(self, step: Step) -> object:
        mode = step.options.mode
        # What is only to be there passes as soon as it is. Anything else is believed once the page is ready.
        settle = not step.assertion or holds_by_absence(*step.assertion)
        if step.query is None:
            location = self._watcher.location(settle)
            return location["url"] if mode is Mode.url else location["title"]
        if mode is Mode.count:
            count = self._watcher.survey(step.query, lambda _: settle).count
            return count if step.query.nth is None else int(-count <= step.query.nth < count)
        args: protocol.ReadArgs = {"mode": mode, "attribute": step.options.attribute_name}
        frame, found = self._look_at(step.query, protocol.READ, args, settle=settle)
        if mode is Mode.text:
            self._require_shown(frame)
        if found["control"] == "password" and mode is not Mode.attribute:
            secrets.remember(str(found["result"]))
        return found["result"]

    def assert_visible(self, query: Query) -> None:
        self._require_shown(self._look_at(query, protocol.VISIBLE, None)[0])

    def _require_shown(self, frame: Frame) -> None:
        for depth, element in enumerate(frame):
            if {"id": element, "shown": True} not in self._page.call(frame[:depth], protocol.FRAMES, None):
                raise NotYet.of(messages.hidden(f"the frame of {self.report.element}"))

    def check(self, condition: Condition) -> None:
        self._page.await_navigation()
        self._watcher.check(condition)

    def could_confirm(self, condition: Condition) -> bool:
        return self._watcher.is_still_to_come(condition)

    def identify(self, query: Query) -> Element:
        self._look_at(query, protocol.IDENTIFY, None, facts=True)
        return self.report.facts.elements["target"]

    def outline(self, query: Query | None, interactive_only: bool, max_lines: int, numbered: bool = True) -> Outline:
        query = query or Query(special("root"))
        try:
            return outline_at(self._finder, self._finder.place(query), interactive_only, max_lines, numbered)
        except NoChoice as none:
            raise self._namer.no_choice(query, none.survey, acting=False) from None

    def suggest(self, limit: int) -> list[str]:
        frames = self._finder.frames(self._page.root)
        controls = [(role, name) for frame in frames for role, name in self._page.call(frame, protocol.CONTROLS, limit)]
        names = Counter(name.lower() for _, name in set(controls))
        targets = []
        for role, name in dict.fromkeys(controls):
            plain = False
            with suppress(StepError):
                plain = [part.kind for part in parse_target(name).parts] == ["words"] and names[name.lower()] == 1
            targets.append(name if plain else f"role={role}[name={quoted(name)}]")
        return targets[:limit]

    def url(self) -> str:
        return self._page.call((), protocol.LOCATION, None)["url"]

    def activity(self) -> protocol.Activity | None:
        return self._page.activity(self._finder.frames(self._page.root))
