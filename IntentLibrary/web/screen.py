"""A web page, as the runner sees it."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from IntentLibrary import secrets
from IntentLibrary.engine import messages
from IntentLibrary.engine.backend import Backend
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.screen import Outline, Report, Screen
from IntentLibrary.errors import ErrorKind, NotYet, Refusal, StepError
from IntentLibrary.result import Element
from IntentLibrary.steps.conditions import Condition
from IntentLibrary.steps.options import DialogAction, Mode
from IntentLibrary.steps.step import Step
from IntentLibrary.targets import Query, parse_target, quoted
from IntentLibrary.transports.page import Answer, Closed, DialogOpen, FrameGone, Page, Unresponsive
from IntentLibrary.web.actions import choosing, dragging, keyboard, pointing
from IntentLibrary.web.attempt import Actor
from IntentLibrary.web.finder import Finder, Json, NoChoice, Spot, special
from IntentLibrary.web.naming import Namer, label_of
from IntentLibrary.web.outlining import outline_at
from IntentLibrary.web.watching import Watcher

_DIALOG_SECONDS = 0.5


def _navigate(actor: Actor) -> None:
    page, url = actor.page, actor.step.values[0]
    own_way = actor.step.atomic or (page.answer and not page.answers_in_background)
    # Only the backend's keyword takes the backend out of a selected frame.
    if not (own_way and not page.root and page.go_to(url)):
        actor.report.delivered_by = actor.backend.navigate(url, page.deadline)
        page.root = ()
    with suppress(FrameGone, DialogOpen):
        if page.call((), "location")["url"].startswith("chrome-error:"):
            raise Refusal(ErrorKind.NAVIGATION, "the browser shows its error page")


HANDLERS: dict[str, Callable[[Actor], Any]] = {
    "navigate": _navigate,
    "click": pointing.click,
    "dblclick": pointing.click,
    "hover": pointing.hover,
    "check": pointing.check,
    "uncheck": pointing.check,
    "scroll": pointing.scroll,
    "fill": keyboard.enter_text,
    "type": keyboard.enter_text,
    "clear": keyboard.enter_text,
    "press": keyboard.press,
    "select": choosing.select,
    "upload": choosing.upload,
    "drag_and_drop": dragging.drag_and_drop,
}


class WebScreen(Screen):
    def __init__(self, backend: Backend, page: Page, report: Report, deadline: Deadline) -> None:
        self._backend, self._page = backend, page
        super().__init__(report, deadline)
        self._finder = Finder(page, backend.scope, backend.settings.test_id_attribute)
        self._namer = Namer(page, self._finder)
        self._watcher = Watcher(page, self._finder, self._namer)
        self.capabilities = page.capabilities
        self._actor: Actor | None = None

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
        answer = None
        if step and step.options.dialog:
            text = None if step.options.prompt_text is None else secrets.reveal(step.options.prompt_text)
            answer = Answer(step.options.dialog is DialogAction.accept, text)
        with self._page.attending(answer, self.report.dialogs):
            try:
                if step:
                    self._prepare(step)
                yield
            except (Unresponsive, StepError) as error:
                # Left running, the script would hang every later step, and the backend's own keywords too.
                if error.kind is ErrorKind.UNRESPONSIVE and self._page.stop_script() and isinstance(error, Refusal):
                    error.cause += ", so the script that it was running has been stopped"
                raise

    def _prepare(self, step: Step) -> None:
        kind = step.condition.kind if step.condition else None
        if step.action != "navigate":
            self._page.await_navigation()
        if step.options.return_delta or kind == "network_idle":
            self._page.watch(console=step.options.return_delta)
        if step.condition and kind == "predicate" and step.verb.acts:
            with suppress(FrameGone):
                self._watcher.compile(step.condition.text)
        if step.condition and step.condition.query and step.verb.acts and step.action != "navigate":
            # A malformed selector must show before the action, not after it.
            with suppress(NotYet):
                spot = self._finder.spot(step.condition.query)
                self._page.call(spot.frame, "validate", query=spot.query)

    def act(self, step: Step) -> Any:
        self._actor = self._actor or Actor(self._backend, self._page, self._finder, self._namer, self.report, step)
        value = HANDLERS[step.action](self._actor)
        # The next step is meant for the page that this one leads to.
        with suppress(Closed, DialogOpen):
            self._await_dialog(step)
            self._page.await_navigation()
        return value

    def _await_dialog(self, step: Step) -> None:
        """A dialog that the step expects may open from a timer, or when the navigation begins."""
        if not step.options.dialog or step.condition:
            return
        wait = Deadline(min(_DIALOG_SECONDS, self.deadline.left))
        while not self.report.dialogs and not wait.passed:
            self._page.pause(0.01)
            self._page.catch_up()
        if not self.report.dialogs:
            self.report.notes.append("No dialog opened.")

    def _run(self, query: Query, verb: str, facts: bool = False, **args: Any) -> tuple[Spot, Json]:
        facts = facts or self.report.recording
        try:
            spot, reply = self._finder.run(
                self._finder.spot(query), verb, facts=facts and self._finder.test_id_attribute, **args
            )
        except NoChoice as none:
            raise self._namer.no_choice(query, none.survey, acting=verb == "visible") from None
        self.report.element = label_of(reply)
        if facts:
            self.report.facts.elements["target"] = self._namer.element(spot.frame, reply)
        return spot, reply

    def _require_ready(self, reply: Json) -> None:
        if not reply["ready"] and self.deadline.is_young:
            raise NotYet(ErrorKind.NAVIGATION, "the page was still loading")

    def read(self, step: Step) -> Any:
        mode = step.options.mode
        if step.query is None:
            location = self._page.call((), "location")
            self._require_ready(location)
            return location[mode]
        if mode is Mode.count:
            survey = self._finder.survey(self._finder.spot(step.query))
            self._require_ready(survey.summary)
            count = sum(one.summary["count"] for one in survey.counted())
            return count if step.query.nth is None else int(-count <= step.query.nth < count)
        reply = self._run(step.query, "read", mode=mode, attribute=step.options.attribute_name)[1]
        if reply["control"] == "password" and mode is not Mode.attribute:
            secrets.remember(reply["value"])
        return reply["value"]

    def assert_visible(self, query: Query) -> None:
        spot, reply = self._run(query, "visible")
        frames = range(len(spot.frame))
        in_view = all({"id": spot.frame[n], "shown": True} in self._page.call(spot.frame[:n], "frames") for n in frames)
        if reply["outcome"] != "ready" or not in_view:
            raise NotYet.of(messages.hidden(label_of(reply)))

    def check(self, condition: Condition) -> None:
        self._page.await_navigation()
        self._watcher.check(condition)

    def identify(self, query: Query) -> Element:
        self._run(query, "identify", facts=True)
        return self.report.facts.elements["target"]

    def outline(self, query: Query | None, interactive_only: bool, max_lines: int, numbered: bool = True) -> Outline:
        query = query or Query(special("root"))
        try:
            return outline_at(self._finder, self._finder.spot(query), interactive_only, max_lines, numbered)
        except NoChoice as none:
            raise self._namer.no_choice(query, none.survey, acting=False) from None

    def suggest(self, limit: int) -> list[str]:
        controls = [
            tuple(one)
            for frame in self._finder.frames(self._page.root)
            for one in self._page.call(frame, "controls", limit=limit)
        ]
        names = Counter(name.lower() for _, name in set(controls))
        targets = []
        for role, name in dict.fromkeys(controls):
            plain = False
            with suppress(StepError):
                plain = [part.kind for part in parse_target(name).parts] == ["words"] and names[name.lower()] == 1
            targets.append(name if plain else f"role={role}[name={quoted(name)}]")
        return targets[:limit]

    def url(self) -> str:
        return str(self._page.call((), "location")["url"])

    def activity(self) -> dict[str, list[Any] | None]:
        return self._page.activity(self._finder.frames(self._page.root))
