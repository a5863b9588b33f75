"""What every acting verb shares: getting hold of the element, and delivering input to it."""

from collections.abc import Callable
from typing import Any, TypeVar

from IntentLibrary.engine.backend import Backend
from IntentLibrary.engine.keyword_calls import Call
from IntentLibrary.engine.screen import Report, Screen
from IntentLibrary.errors import ErrorKind, NotYet
from IntentLibrary.mobile.aiming import node_at
from IntentLibrary.mobile.devices.base import Handle
from IntentLibrary.mobile.locate.durable import durable
from IntentLibrary.mobile.locate.finding import Found, all_matches
from IntentLibrary.mobile.locate.locators import library_locator, steady_xpath
from IntentLibrary.mobile.reaching import Aim, Reach
from IntentLibrary.mobile.snapshot import FIELDS, Node, Snapshot
from IntentLibrary.result import Element
from IntentLibrary.steps.step import Step

T = TypeVar("T")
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


class Action:
    """One acting step on a native screen."""

    def __init__(self, screen: Screen, backend: Backend, reach: Reach, step: Step) -> None:
        self.screen, self.backend, self.reach, self.step = screen, backend, reach, step
        self.device, self.report, self.options = reach.device, screen.report, step.options

    def locate(self) -> Found:
        """The step's target, or what is at its coordinate."""
        snapshot, step = self.reach.look(), self.step
        found = self.reach.locate(snapshot, step.query) if step.query else Found(self.at_coordinate(snapshot))
        # The backend's keyword would not scroll, so an export keeps such a step as it is.
        note_use(self.report, found, None if self.reach.scroller.has_scrolled else self.backend)
        return found

    def at_coordinate(self, snapshot: Snapshot) -> Node:
        assert self.step.coordinate
        snapshot.check_on_display(self.step.coordinate)
        node = node_at(snapshot.root, self.step.coordinate) or snapshot.root
        return node.owner if node.owner and node.is_part_of_owner else node

    def aim(self, node: Node) -> Aim:
        if self.step.coordinate:
            return Aim(node, self.step.coordinate, at_centre=False)
        return self.reach.aim(node, self.step.offset, self.options.force)

    def recheck(self, found: Found) -> Handle:
        return self.reach.recheck(found, self.step.query, self.options.force)

    def deliver(self, keyword: str, args: list[Any], atomically: Callable[[], object]) -> None:
        if self.step.atomic:
            atomically()
        else:
            self.backend.run(Call(keyword, args))
            self.report.delivered_by = keyword

    def tap(self, found: Found, aim: Aim) -> None:
        if self.step.coordinate:
            return self.device.tap(aim.point)
        # A tap on a point needs the element to stay where it is, forced or not.
        return self.touch(aim, self.reach.recheck(found, self.step.query, self.options.force and aim.at_centre))

    def touch(self, aim: Aim, handle: Handle) -> None:
        # A tap on the element follows it if it has moved since the check, and fails if it has been rebuilt.
        if aim.at_centre:
            return self.deliver("Click Element", [handle], handle.click)
        if not self.step.atomic:
            self.report.notes.append("Click Element was not used: it aims at the centre, which is not free.")
            self.keep_in_export()
        return self.device.tap(aim.point)

    def keep_in_export(self) -> None:
        """The backend's keyword would not do what this step did, so a native export gets no locator for it."""
        if element := self.report.facts.elements.get("target"):
            element.locators.clear()

    def find_again(self, node: Node) -> Node | None:
        """The element after the input, which may have rebuilt, moved or renamed it."""
        snapshot = self.reach.look()
        found = snapshot.select(steady_xpath(node))
        if len(found) != 1 and self.step.query:
            found = [other for other in all_matches(snapshot, self.step.query) if other.role == node.role]
        return found[0] if len(found) == 1 else None

    def after_input(self, attempt: Callable[[], T]) -> T:
        """Waits for an outcome. At the deadline it fails for good, so that the input is never repeated."""
        return self.screen.until(attempt)

    def require(self, holds: bool, node: Node, kind: str) -> None:
        if not holds:
            raise NotYet(ErrorKind.NOT_EDITABLE, f"{node} is not {kind}")
