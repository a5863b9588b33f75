"""What a native screen needs from a device. Android and iOS each fill in what differs."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from typing import Any, ClassVar

from lxml import etree
from selenium.common.exceptions import (
    InvalidArgumentException,
    InvalidElementStateException,
    InvalidSelectorException,
    InvalidSessionIdException,
    MoveTargetOutOfBoundsException,
    NoAlertPresentException,
    NoSuchElementException,
    StaleElementReferenceException,
    WebDriverException,
)
from selenium.webdriver.remote.command import Command

from IntentLibrary.engine import timing
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.devices.widgets import Box, Point, Widget
from IntentLibrary.steps.keys import Chord
from IntentLibrary.transports.faults import Closed, Unresponsive
from IntentLibrary.transports.webdriver.link import Link

# The driver's WebElement.
Handle = Any

# The driver gives these before it sends any input.
_REJECTIONS = (
    InvalidArgumentException,
    InvalidElementStateException,
    MoveTargetOutOfBoundsException,
    NoAlertPresentException,
    NoSuchElementException,
)


class DriverFault(Refusal):
    """A request failed, and nobody knows how much of it was carried out."""


class Device(ABC):
    """One app session on a native screen. Most methods are one request to the server."""

    platform: ClassVar[str]
    # The driver's strategies, by the prefix of the target language.
    strategies: ClassVar[dict[str, str]]
    # Attributes of the page source: what an element is, what it shows, where it is, and its state.
    kind_attribute: ClassVar[str]
    id_attribute: ClassVar[str]
    naming_attributes: ClassVar[tuple[str, ...]]
    content_attribute: ClassVar[str]
    place_attributes: ClassVar[tuple[str, ...]]
    state_attributes: ClassVar[tuple[str, ...]]
    # An XPath for a kind of element that a new overlay is almost sure to bring with it.
    overlay_xpath: ClassVar[str]
    # A shorter stroke might count as a tap.
    shortest_swipe: ClassVar[int]

    def __init__(self, link: Link) -> None:
        self._link = link
        self.driver = link.driver

    @contextmanager
    def bounded(self, deadline: Deadline) -> Iterator[None]:
        """Limits each request in the block, and turns the driver's errors into refusals."""
        with naming_faults():
            try:
                with self._link.bounded(max(deadline.left, timing.DEVICE_REPLY)):
                    yield
            except StaleElementReferenceException:
                # The drivers look the element up before they send any input.
                raise NotYet(ErrorKind.STALE, "it keeps being rebuilt", at_once=True) from None
            except InvalidSelectorException as error:
                raise Refusal(ErrorKind.USAGE, f"the driver rejects the selector: {_reason(error)}") from None
            except _REJECTIONS as error:
                raise Refusal(ErrorKind.NOT_DELIVERED, f"the driver refused: {_reason(error)}") from None
            except WebDriverException as error:
                raise DriverFault(ErrorKind.NOT_DELIVERED, f"the driver failed: {_reason(error)}") from None

    @abstractmethod
    def widget(self, tag: str, attributes: Mapping[str, str]) -> Widget:
        """Reads one element of the page source."""

    @abstractmethod
    def double_tap(self, point: Point) -> None: ...

    @abstractmethod
    def key_code(self, chord: Chord) -> tuple[int, int] | str:
        """A key code with its meta state, or the character to send to a field."""

    def check_typing(self, text: str, after_password: bool) -> None:  # noqa: B027
        """Refuses a text that the driver would enter wrongly."""

    def source(self) -> str:
        return str(self.driver.page_source)

    def find(self, prefix: str, selector: str) -> list[Handle]:
        strategy = "xpath" if prefix == "xpath" else self.strategies.get(prefix)
        if not strategy:
            theirs = " and ".join(f"{name}=" for name in self.strategies)
            raise Refusal(ErrorKind.UNSUPPORTED, f"{self.platform} has no {prefix}= strategy; it has {theirs}")
        return list(self.driver.find_elements(strategy, selector))

    def box(self, handle: Handle) -> Box:
        rect = handle.rect
        return Box(rect["x"], rect["y"], rect["width"], rect["height"])

    def text(self, handle: Handle) -> str | None:
        """None once the element has been rebuilt or removed."""
        try:
            return str(handle.text)
        except (StaleElementReferenceException, NoSuchElementException):
            return None

    def widgets(self) -> list[Widget]:
        return [self.widget(element.tag, element.attrib) for element in parse_source(self.source()).iter()]

    def focused(self) -> Handle | None:
        try:
            return self.driver.switch_to.active_element
        except NoSuchElementException:
            return None

    def press_code(self, code: int, meta_state: int) -> None:
        self.driver.press_keycode(code, meta_state)

    def back(self) -> None:
        self.driver.back()

    def tap(self, point: Point) -> None:
        self._touch(point, _pause(timing.TOUCH))

    def swipe(self, start: Point, end: Point) -> None:
        self._touch(start, _move(end, timing.SWIPE), _pause(timing.REST))

    def drag(self, start: Point, end: Point) -> None:
        self._touch(start, _pause(timing.LONG_PRESS), _move(end, timing.FINGER_DRAG), _pause(timing.REST))

    def alert_text(self) -> str | None:
        try:
            return str(self.driver.execute(Command.W3C_GET_ALERT_TEXT)["value"])
        except NoAlertPresentException:
            return None

    def answer_alert(self, accept: bool, text: str | None) -> None:
        if text is not None:
            self.driver.execute(Command.W3C_SET_ALERT_VALUE, {"text": text})
        self.driver.execute(Command.W3C_ACCEPT_ALERT if accept else Command.W3C_DISMISS_ALERT)

    def _touch(self, start: Point, *held: dict[str, object]) -> None:
        actions = [_move(start, 0), {"type": "pointerDown", "button": 0}, *held, {"type": "pointerUp", "button": 0}]
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}, "actions": actions}
        self.driver.execute(Command.W3C_ACTIONS, {"actions": [finger]})


@contextmanager
def naming_faults() -> Iterator[None]:
    """Words a dead or silent peer for an app, where the link speaks of a browser."""
    try:
        yield
    except Closed as closed:
        fault = Refusal if _was_turned_away(closed) else DriverFault
        cause = "the Appium server is gone, or has ended the session"
        raise fault(ErrorKind.CLOSED, cause, ["Open Application, once the server runs"]) from None
    except Unresponsive:
        raise DriverFault(ErrorKind.UNRESPONSIVE, "the Appium server does not answer") from None


def _was_turned_away(error: BaseException) -> bool:
    """Whether the server or the session had gone before the request, which then did nothing."""
    if isinstance(error, ConnectionRefusedError | InvalidSessionIdException):
        return True
    return error.__context__ is not None and _was_turned_away(error.__context__)


def _reason(error: WebDriverException) -> str:
    return str(error.msg).partition("\n")[0].partition("; For documentation")[0].rstrip(".")


def parse_source(source: str) -> Any:
    """The root element of a page source, as XPath on the device sees it."""
    # Apps nest deeper than libxml2 allows by default, and some drivers let control characters through.
    parser = etree.XMLParser(huge_tree=True, recover=True, resolve_entities=False, remove_comments=True)
    root = etree.fromstring(source.encode(errors="replace") or b" ", parser)
    if root is None or len(root) == 0:
        raise NotYet(ErrorKind.MISSING, "the driver reports an empty screen")
    return copy(root[0]) if root.tag == "AppiumAUT" else root


def _move(point: Point, seconds: float) -> dict[str, object]:
    return {"type": "pointerMove", "origin": "viewport", "duration": round(seconds * 1000), **whole(point)}


def _pause(seconds: float) -> dict[str, object]:
    return {"type": "pause", "duration": round(seconds * 1000)}


def whole(point: Point) -> dict[str, int]:
    return {"x": int(point[0]), "y": int(point[1])}
