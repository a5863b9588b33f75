"""What every acting verb shares: getting hold of the element, and sending input to it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from IntentLibrary.engine.backend import Backend
from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.engine.screen import Report, Screen
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.actionability import Actionability, TouchPoint, behind
from IntentLibrary.mobile.devices.base import DriverFault, Handle
from IntentLibrary.mobile.hit_testing import node_at
from IntentLibrary.mobile.locate.durable import durable
from IntentLibrary.mobile.locate.finding import Found, all_matches
from IntentLibrary.mobile.locate.locators import library_locator, steady_xpath
from IntentLibrary.mobile.snapshot import FIELDS, Node, Snapshot
from IntentLibrary.result import Element
from IntentLibrary.steps.step import Step

_CONTROLS = {"checkbox": "checkbox", "switch": "checkbox", "radio": "radio", "combobox": "select"}


def element_of(node: Node, backend: Backend | None) -> Element:
    """Without ``backend`` it has no locator."""
    control = "password" if node.widget.password else "text" if node.role in FIELDS else _CONTROLS.get(node.role)
    return Element(durable(node), {backend.name: library_locator(node)} if backend else {}, control or "other")


def note_use(report: Report, found: Found, backend: Backend | None) -> None:
    report.element = str(found.node)
    if report.recording:
        report.facts.elements["target"] = element_of(found.node, backend)
        if found.anchor:
            report.facts.elements["near"] = element_of(found.anchor, backend)


class ActionContext:
    """One acting step on a native screen, through all its attempts."""

    def __init__(self, screen: Screen, backend: Backend, checks: Actionability, step: Step) -> None:
        self.screen, self.backend, self.checks, self.step = screen, backend, checks, step
        self.device, self.report, self.options = checks.device, screen.report, step.options
        # The screen before the input, where that one input is all of the step. Only then can wait_for= confirm it.
        self.before: Snapshot | None = None
        # What the field held when text was last sent to it.
        self.text_before: str | None = None

    def locate(self) -> Found:
        """The step's target, or what is at its coordinate."""
        snapshot, step = self.checks.look(), self.step
        query = replace(step.query, want="keys") if step.query and step.chord else step.query
        found = self.checks.locate(snapshot, query) if query else Found(self._at_coordinate(snapshot))
        # The backend's keyword would not scroll, so an export keeps such a step as it is.
        note_use(self.report, found, None if self.checks.scroller.has_scrolled else self.backend)
        return found

    def _at_coordinate(self, snapshot: Snapshot) -> Node:
        assert self.step.coordinate
        snapshot.check_on_display(self.step.coordinate)
        node = node_at(snapshot.root, self.step.coordinate) or snapshot.root
        return node.owner if node.owner and node.is_part_of_owner else node

    def touch_point(self, node: Node) -> TouchPoint:
        if self.step.coordinate:
            return TouchPoint(node, self.step.coordinate, at_centre=False)
        return self.checks.touch_point(node, self.step.offset, self.options.force)

    def recheck(self, found: Found) -> Handle:
        return self.checks.recheck(found, self.step.query, self.options.force)

    @contextmanager
    def sending(self) -> Iterator[None]:
        """Spans a request that carries input. Unless the driver turns it down, it is never sent again."""
        so_far, self.report.input = self.report.input, "sent"
        try:
            with self.device.bounded(self.screen.deadline):
                yield
        except DriverFault as fault:
            cause = f"{fault.cause}. The input was on its way, and may have arrived or may still arrive"
            raise Refusal(ErrorKind.UNCONFIRMED, cause, fault.hints) from None
        except Refusal:
            self.report.input = so_far
            raise
        self.report.input = "arrived"

    def deliver(self, request: KeywordRequest, directly: Callable[[], object]) -> None:
        with self.sending():
            if self.step.atomic:
                directly()
            else:
                call = self.backend.keywords.delivered(request)
                self.report.delivered_by = call.keyword
                self.backend.run(call)

    def tap(self, found: Found, touch: TouchPoint) -> None:
        # A tap on a point needs the element to stay where it is, forced or not.
        force = self.options.force and touch.at_centre
        self.tap_checked(touch, None if self.step.coordinate else self.checks.recheck(found, self.step.query, force))

    def tap_checked(self, touch: TouchPoint, handle: Handle | None) -> None:
        # A tap on the element follows it if it has moved since the check, and fails if it has been rebuilt.
        if handle and touch.at_centre:
            self.deliver(KeywordRequest("click", handle), handle.click)
            return
        if not self.step.atomic:
            self.report.notes.append("Click Element was not used: it aims at the centre, which is not free.")
        self.keep_in_export()
        with self.sending():
            self.device.tap(touch.point)

    def keep_in_export(self) -> None:
        """The backend's keyword would not do what this step did, so an export gets no locator for it."""
        if element := self.report.facts.elements.get("target"):
            element.locators.clear()

    def find_again(self, node: Node) -> Node | None:
        """The element after the input, which may have rebuilt, moved or renamed it."""
        snapshot = self.checks.look()
        found = snapshot.select(steady_xpath(node))
        if len(found) != 1 and self.step.query:
            found = [other for other in all_matches(snapshot, self.step.query) if other.role == node.role]
        if not found and snapshot.alert:
            # Android leaves out what is behind an alert.
            raise behind(snapshot.alert)
        return found[0] if len(found) == 1 else None

    def require(self, holds: bool, node: Node, kind: str) -> None:
        if not holds:
            raise NotYet(ErrorKind.NOT_EDITABLE, f"{node} is not {kind}")
