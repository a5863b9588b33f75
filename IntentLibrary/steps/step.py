"""A step after its operands and options have been checked."""

from dataclasses import dataclass

from IntentLibrary.steps.conditions import Condition
from IntentLibrary.steps.keys import Chord, Key
from IntentLibrary.steps.options import Options
from IntentLibrary.steps.verbs import Verb
from IntentLibrary.targets import Query

Point = tuple[float, float]


@dataclass(frozen=True)
class Step:
    keyword: str
    verb: Verb
    options: Options
    seconds: float
    wait_seconds: float
    # Skip the backend's own keyword. None leaves that to the runner, which knows the backend.
    atomic: bool | None
    # Wait for the page to be ready.
    settle: bool
    # The suite has set the deadline.
    has_timeout: bool
    query: Query | None = None
    # The URL, the text, the options to select or the paths.
    values: tuple[str, ...] = ()
    # A value came as a Secret.
    secret: bool = False
    chord: Chord | None = None
    modifiers: tuple[Key, ...] = ()
    # An AssertionEngine operator and the expected value.
    assertion: tuple[str, object] | None = None
    # The operand of the wait_for intent, or the wait_for option.
    condition: Condition | None = None
    coordinate: Point | None = None
    offset: Point | None = None
    drag_to: Query | None = None
    drag_to_coordinate: Point | None = None

    @property
    def action(self) -> str:
        return self.verb.action

    def __str__(self) -> str:
        """What the step does, to follow "Could not"."""
        subject = str(self.query) if self.query else "at {:g},{:g}".format(*self.coordinate) if self.coordinate else ""
        if self.chord:
            return f"press {self.chord} on {subject}" if subject else f"press {self.chord}"
        if self.verb.operands == "url":
            subject = self.values[0]
        elif self.condition and not self.verb.acts:
            subject = f'"{self.condition.source}"'
        elif not subject and not self.verb.acts:
            subject = f"the {self.options.mode}"
        return self.verb.phrase.format(subject).strip()
