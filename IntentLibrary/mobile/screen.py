"""The runner's screen for a native app."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from IntentLibrary.engine import messages
from IntentLibrary.engine.backend import Backend
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.screen import Outline, Report, Screen
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.acting import Action, element_of, note_use
from IntentLibrary.mobile.actions import entering, gestures, selecting
from IntentLibrary.mobile.alerts import answer_open_alert, await_alerts
from IntentLibrary.mobile.devices.base import Device
from IntentLibrary.mobile.limits import check_supported
from IntentLibrary.mobile.locate.durable import durable
from IntentLibrary.mobile.locate.finding import all_matches, find, not_yet
from IntentLibrary.mobile.locate.matching import squeezed
from IntentLibrary.mobile.outline import outline
from IntentLibrary.mobile.reaching import Reach
from IntentLibrary.mobile.snapshot import FIELDS, Node
from IntentLibrary.result import Element
from IntentLibrary.steps.conditions import Condition
from IntentLibrary.steps.options import Mode
from IntentLibrary.steps.step import Step
from IntentLibrary.targets import Query

T = TypeVar("T")
_HANDLERS: dict[str, Callable[[Action], None]] = {
    "click": gestures.click,
    "dblclick": gestures.double_tap,
    "check": gestures.set_checked,
    "uncheck": gestures.set_checked,
    "drag_and_drop": gestures.drag,
    "scroll": gestures.scroll,
    "fill": entering.enter_text,
    "type": entering.enter_text,
    "clear": entering.enter_text,
    "press": entering.press,
    "select": selecting.select,
}


class MobileScreen(Screen):
    capabilities = frozenset({"native", "touch"})

    def __init__(self, backend: Backend, device: Device, report: Report, deadline: Deadline) -> None:
        super().__init__(report, deadline)
        self._backend, self._device = backend, device
        self._reach = Reach(device, lambda: self.deadline)
        self._step: Step | None = None
        report.facts.on_native_screen = True

    def until(self, attempt: Callable[[], T]) -> T:
        def bounded() -> T:
            with self._device.bounded(self.deadline):
                return attempt()

        return super().until(bounded)

    @contextmanager
    def running(self, step: Step | None) -> Iterator[None]:
        if step:
            check_supported(step, ["navigate", *_HANDLERS])
        self._step = step
        yield

    def act(self, step: Step) -> None:
        if step.action == "navigate":
            self.report.delivered_by = self._backend.navigate(step.values[0], self.deadline)
        else:
            _HANDLERS[step.action](Action(self, self._backend, self._reach, step))
        if step.options.dialog:
            self.until(lambda: await_alerts(self, self._device, step.options))

    def read(self, step: Step) -> Any:
        assert step.query
        if step.options.mode is Mode.count:
            return len(all_matches(self._reach.look(), step.query))
        node = self._used(step.query)
        if step.options.mode is Mode.attribute:
            return node.element.get(step.options.attribute_name)
        if node.widget.password:
            raise Refusal(ErrorKind.UNSUPPORTED, "a native password field shows only bullets")
        if step.options.mode is Mode.text:
            return node.value if node.role in (*FIELDS, "combobox") else node.text or node.widget.label
        if node.value is None:
            raise NotYet(ErrorKind.NOT_EDITABLE, f"{node} has no value", ["mode=text"])
        return node.value

    def assert_visible(self, query: Query) -> None:
        node = self._used(query)
        if node.scrolled_out:
            raise NotYet(ErrorKind.HIDDEN, f"{node} is out of view", ["Atomic Interact    scroll    direction=down"])
        if not node.visible:
            raise not_yet(messages.hidden(str(node)))

    def check(self, condition: Condition) -> None:
        if self._step and self._step.options.dialog:
            answer_open_alert(self, self._device, self._step.options)
        snapshot = self._reach.look()
        if condition.query:
            shown = [node for node in all_matches(snapshot, condition.query) if node.visible]
        else:
            wanted = squeezed(condition.text).casefold()
            shown = [
                node for node in snapshot.nodes if node.visible and wanted in squeezed(node.widget.text).casefold()
            ]
        if condition.kind.endswith("_hidden"):
            if shown:
                raise NotYet(ErrorKind.CONDITION_NOT_MET, f"{shown[0]} is still visible")
        elif not shown:
            cause = "no match is visible" if condition.query else "the screen does not show that text"
            raise NotYet(ErrorKind.CONDITION_NOT_MET, cause)
        elif self.report.recording:
            self.report.facts.elements["wait_for"] = element_of(shown[0], self._backend)

    def outline(self, query: Query | None, interactive_only: bool, max_lines: int, numbered: bool = True) -> Outline:
        # A delta asks from outside the waiting loop.
        snapshot = self.until(self._reach.look)
        return outline(find(snapshot, query).node if query else snapshot.root, interactive_only, max_lines, numbered)

    def identify(self, query: Query) -> Element:
        return element_of(find(self._reach.look(), query).node, self._backend)

    def suggest(self, limit: int) -> list[str]:
        controls = [node for node in self._reach.look().nodes if node.visible and node.is_control and node.name]
        return [str(durable(node)) for node in controls[:limit]]

    def url(self) -> None:
        return None

    def _used(self, query: Query) -> Node:
        found = find(self._reach.look(), query)
        note_use(self.report, found, self._backend)
        return found.node
