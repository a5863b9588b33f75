"""The contract that each backend fulfils."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, ClassVar, Protocol

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.keyword_calls import Call, KeywordRequest
from IntentLibrary.engine.screen import Report, Screen
from IntentLibrary.settings import Settings


class Keywords(Protocol):
    def delivered(self, request: KeywordRequest) -> Call:
        """The call that delivers the input of a running step. Raises ``Unfit``."""


class Backend(ABC):
    """Wraps one imported instance of a UI library."""

    # The library's class name, and the extra that installs it.
    name: ClassVar[str]
    extra: ClassVar[str]
    keywords: ClassVar[Keywords]

    def __init__(self, library: Any, alias: str, settings: Settings) -> None:
        self.library = library
        self.alias = alias
        self.settings = settings

    @abstractmethod
    def is_open(self) -> bool:
        """Whether a page or an app is open. Starts nothing."""

    @abstractmethod
    def open(self) -> None:
        """Opens a browser with one blank page."""

    @abstractmethod
    def screen(self, report: Report, deadline: Deadline) -> Screen:
        """The active web page or native screen, for one step."""

    def is_watched(self) -> bool:
        """Whether something watches the library's keywords, and would miss input that goes around them."""
        return False

    @abstractmethod
    def run(self, call: Call) -> object:
        """Runs one of the library's keywords, without its run-on-failure keyword."""

    @abstractmethod
    def navigate(self, url: str, deadline: Deadline) -> str:
        """Goes to ``url`` with the library's keyword, and returns that keyword's name."""

    @abstractmethod
    def timeout(self, seconds: float) -> AbstractContextManager[None]:
        """Sets the library's own timeouts for the block, so that nothing lands late."""

    @abstractmethod
    def run_on_failure(self) -> None:
        """Runs the library's run-on-failure keyword."""

    @abstractmethod
    def screenshot(self) -> bytes:
        """The viewport as PNG."""

    @abstractmethod
    def open_session(self) -> object:
        """Opens an isolated session and leaves it active. Returns a handle for the next two methods."""

    @abstractmethod
    def enter_session(self, handle: object) -> None:
        """Makes the session the library's active one."""

    @abstractmethod
    def close_session(self, handle: object) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """Closes the browsers that ``open`` started, and the transports."""

    @abstractmethod
    def deliver(self, request: KeywordRequest, paths: list[list[str]], deadline: Deadline) -> str:
        """Does a step on a web page with the library's keyword, and returns that keyword's name.

        ``paths`` leads to the element from the selected frame: for each document on the way, a CSS selector and one
        more for each shadow root. Raises ``Unfit`` before anything is done, or ``KeywordFailed``.
        """

    def after_input(self, chore: Callable[[], None]) -> None:
        """Runs ``chore`` once no command that a step has stopped waiting for can send any more input."""
        chore()

    def await_input(self, deadline: Deadline) -> None:
        """Waits for such a command, so that its input cannot be taken for the next step's."""
        return

    @property
    def scope(self) -> str | None:
        """A chain that the library puts before every target, with its trailing ``>>`` or ``>>>``."""
        return None


class Backends(Protocol):
    """The backends that the running suite has imported."""

    def imported(self, settings: Settings) -> list[Backend]: ...

    def choose(self, settings: Settings, wanted: str | None = None) -> Backend: ...

    def close(self) -> None: ...
