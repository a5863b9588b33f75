"""What a step reports."""

from dataclasses import dataclass, field

from robot.utils import DotDict

from IntentLibrary.errors import StepError
from IntentLibrary.steps.step import Step
from IntentLibrary.targets import Durable


@dataclass(frozen=True)
class Element:
    """An element that a step used, in forms that outlive its page."""

    # For an element that a node= named.
    durable: Durable | None = None
    # On a native screen, by backend name. A backend that has no locator for the element is left out.
    locators: dict[str, str] = field(default_factory=dict)
    # checkbox, radio, select, multiselect, password, text, value (dates and the like), editor, file or other.
    control: str = "other"
    # On a web page: an entry for each frame on the way and one for the element. An entry is a css= or xpath=
    # locator in its document, followed by one for each shadow root on the way.
    links: list[list[str]] = field(default_factory=list)

    @property
    def chain(self) -> str:
        """The links as one target, which Browser reads too."""
        return " >>> ".join(" >> ".join(document) for document in self.links)


@dataclass
class Facts:
    """What the recorder needs to know of a step, beyond its source."""

    step: Step | None = None
    session: str | None = None
    backend: str | None = None
    # By the operand or option that named it: target, near, drag_to. Filled only when the step is being recorded.
    elements: dict[str, Element] = field(default_factory=dict)
    typed_secret: bool = False
    opened_browser: bool = False
    on_native_screen: bool = False


class StepResult(DotDict):
    """A dictionary that converts to JSON as it is, and whose keys read as attributes."""

    success: bool
    value: object
    recorded: bool
    assigned: dict[str, object]
    keyword: str
    elapsed_ms: float
    error: str | None
    error_kind: str | None
    hints: list[str]
    dialogs: list[dict[str, str]]
    delta: dict[str, object] | None
    # input, keyword or script, for a step that has delivered any.
    delivery: str | None

    @classmethod
    def of(cls, keyword: str) -> "StepResult":
        result = cls()
        result.update(
            success=True,
            value=None,
            recorded=False,
            assigned={},
            keyword=keyword,
            elapsed_ms=0.0,
            error=None,
            error_kind=None,
            hints=[],
            dialogs=[],
            delta=None,
            delivery=None,
        )
        return result

    def fail(self, error: StepError) -> None:
        self.update(success=False, error=error.message, error_kind=error.kind.value, hints=error.hints)
