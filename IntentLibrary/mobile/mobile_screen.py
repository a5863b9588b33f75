"""The runner's screen for a native app."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from IntentLibrary.engine import messages
from IntentLibrary.engine.backend import Backend
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.screen import Outline, Report, Screen
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.actionability import Actionability
from IntentLibrary.mobile.actions import gestures, keyboard, navigate, select
from IntentLibrary.mobile.alerts import answer_open_alert, await_alerts
from IntentLibrary.mobile.context import ActionContext, element_of, note_use
from IntentLibrary.mobile.devices.base import Device
from IntentLibrary.mobile.locate.durable import durable
from IntentLibrary.mobile.locate.finding import all_matches, find
from IntentLibrary.mobile.outline import outline
from IntentLibrary.mobile.snapshot import FIELDS, Node, Snapshot
from IntentLibrary.mobile.unsupported import check_supported
from IntentLibrary.result import Element
from IntentLibrary.steps.conditions import Condition
from IntentLibrary.steps.options import Mode
from IntentLibrary.steps.step import Step
from IntentLibrary.targets import Query
from IntentLibrary.targets.text import folded

T = TypeVar("T")
_HANDLERS: dict[str, Callable[[ActionContext], None]] = {
    "navigate": navigate.open_link,
    "click": gestures.click,
    "dblclick": gestures.double_tap,
    "check": gestures.set_checked,
    "uncheck": gestures.set_checked,
    "drag_and_drop": gestures.drag,
    "scroll": gestures.scroll,
    "fill": keyboard.enter_text,
    "type": keyboard.enter_text,
    "clear": keyboard.enter_text,
    "press": keyboard.press,
    "select": select.select,
}


class MobileScreen(Screen):
    capabilities = frozenset({"native_screen", "touch"})

    def __init__(self, backend: Backend, device: Device, report: Report, deadline: Deadline) -> None:
        super().__init__(report, deadline)
        self._backend, self._device = backend, device
        self._checks = Actionability(device, self)
        self._context: ActionContext | None = None
        report.facts.on_native_screen = True

    def until(self, attempt: Callable[[], T]) -> T:
        def bounded() -> T:
            with self._device.bounded(self.deadline):
                return attempt()

        return super().until(bounded)

    @contextmanager
    def running(self, step: Step | None) -> Iterator[None]:
        if step:
            check_supported(step, _HANDLERS)
            self._context = ActionContext(self, self._backend, self._checks, step)
        yield

    def act(self, step: Step) -> None:
        assert self._context
        _HANDLERS[step.action](self._context)
        if step.options.dialog and self.report.input == "arrived":
            await_alerts(self._context)

    def expect_dialog(self) -> None:
        assert self._context
        answer_open_alert(self._context)
        super().expect_dialog()

    def read(self, step: Step) -> object:
        assert step.query
        if step.options.mode is Mode.count:
            return len(all_matches(self._checks.look(), step.query))
        node = self._used(step.query)
        if step.options.mode is Mode.attribute:
            return node.element.get(step.options.attribute_name)
        if step.options.mode is Mode.value:
            node = next((field for field in node.snapshot.nodes if field.caption is node), node)
        if node.widget.password:
            raise Refusal(ErrorKind.UNSUPPORTED, "a password field on a native screen shows only bullets")
        if step.options.mode is Mode.text:
            # iOS calls some containers not visible while their content is.
            _require_visible(next((each for each in node.subtree if each.visible), node))
            return node.value if node.role in (*FIELDS, "combobox") else node.text or node.widget.label
        if node.widget.checked is not None:
            # What a form sends for a box that has no value of its own.
            return "on" if node.widget.checked else None
        if node.value is None:
            raise NotYet(ErrorKind.NOT_EDITABLE, f"{node} has no value", ["mode=text"])
        return node.value

    def assert_visible(self, query: Query) -> None:
        _require_visible(self._used(query))

    def could_confirm(self, condition: Condition) -> bool:
        # A page source is costly, so ``check`` finds this out from the one that the action has read.
        return True

    def check(self, condition: Condition) -> None:
        assert self._context
        wants_none, before = condition.kind.endswith("_hidden"), self._context.before
        if self.report.input == "sent" and (not before or bool(_shown(before, condition)) != wants_none):
            raise Refusal(ErrorKind.UNCONFIRMED, "the condition cannot tell whether the input arrived")
        answer_open_alert(self._context)
        shown = _shown(self._checks.look(), condition)
        if wants_none and shown:
            raise NotYet(ErrorKind.CONDITION_NOT_MET, f"{shown[0]} is still visible")
        if not wants_none and not shown:
            cause = "no match is visible" if condition.query else "the screen does not show that text"
            raise NotYet(ErrorKind.CONDITION_NOT_MET, cause)
        if shown and self.report.recording:
            self.report.facts.elements["wait_for"] = element_of(shown[0], self._backend)

    def outline(self, query: Query | None, interactive_only: bool, max_lines: int, numbered: bool = True) -> Outline:
        # A delta asks from outside the waiting loop.
        snapshot = self.until(self._checks.look)
        return outline(find(snapshot, query).node if query else snapshot.root, interactive_only, max_lines, numbered)

    def identify(self, query: Query) -> Element:
        return element_of(find(self._checks.look(), query).node, self._backend)

    def suggest(self, limit: int) -> list[str]:
        controls = [node for node in self._checks.look().nodes if node.visible and node.is_control and node.name]
        return [str(durable(node)) for node in controls[:limit]]

    def url(self) -> None:
        return None

    def _used(self, query: Query) -> Node:
        found = find(self._checks.look(), query)
        note_use(self.report, found, self._backend)
        return found.node


def _require_visible(node: Node) -> None:
    if node.scrolled_out:
        raise NotYet(ErrorKind.HIDDEN, f"{node} is out of view", ["Atomic Interact    scroll    direction=down"])
    if not node.visible:
        raise NotYet.of(messages.hidden(str(node)))


def _shown(snapshot: Snapshot, condition: Condition) -> list[Node]:
    if condition.query:
        return [node for node in all_matches(snapshot, condition.query) if node.visible]
    wanted = folded(condition.text).lower()
    return [node for node in snapshot.nodes if node.visible and wanted in folded(node.widget.text).lower()]
