"""What a recording holds. Cells are source text throughout; run-time values are kept apart from them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from IntentLibrary.result import Element, Facts, StepResult
from IntentLibrary.steps.step import Step

OWN_LIBRARY = "IntentLibrary"


class Run(NamedTuple):
    facts: Facts
    # What an extract read.
    value: object = None

    @property
    def control(self) -> str:
        return self.facts.elements.get("target", Element()).control


@dataclass(slots=True)
class Usage:
    """What running a keyword call showed about it."""

    keyword: str
    # The library's class name, whatever its alias. None for a user keyword.
    library: str | None = None
    # Of a step keyword or Execute Step: each time that it ran.
    runs: list[Run] = field(default_factory=list)
    # The URL that a navigate was given.
    address: str = ""
    # An export has made its text a Secret.
    takes_secret: bool = False
    # The passwords among its arguments, by position.
    passwords: dict[int, str] = field(default_factory=dict)
    # The variables that its assign_to= set.
    assigned: tuple[str, ...] = ()
    # The last call that it made, if it is a keyword such as Execute Step or Run Keyword.
    inner: "Usage | None" = None
    # A getter that was given an assertion operator.
    asserts: bool = False
    left_out: bool = False

    @property
    def facts(self) -> Facts | None:
        return self.runs[-1].facts if self.runs else None

    @property
    def step(self) -> Step | None:
        """As the runner last parsed it. None for any other keyword, and for a call that never ran."""
        return self.facts.step if self.facts and self.keyword != "Execute Step" else None

    def element(self, role: str) -> Element:
        """The one element that the call's target, or the option ``role``, named. Empty where none is known."""
        first, *others = [run.facts.elements.get(role, Element()) for run in self.runs] or [Element()]
        return first if all(other == first for other in others) else Element()

    def chain(self) -> Iterator["Usage"]:
        yield self
        if self.inner:
            yield from self.inner.chain()

    def is_own(self, *keywords: str) -> bool:
        return self.library == OWN_LIBRARY and self.keyword in keywords


class Line(NamedTuple):
    """One statement: a keyword call, a setting, or a line of a control structure."""

    name: str
    args: tuple[str, ...] = ()
    assign: tuple[str, ...] = ()
    depth: int = 0
    # None for what is not a keyword call.
    usage: Usage | None = None

    @property
    def is_fixture(self) -> bool:
        """``[Setup]`` or ``[Teardown]`` stands where an assignment would, so the line is rewritten like any call."""
        return bool(self.assign) and self.assign[0].startswith("[")

    @property
    def assignment(self) -> tuple[str, ...]:
        """The cells before the name, as they are written."""
        return self.assign if self.is_fixture or not self.assign else (*self.assign[:-1], f"{self.assign[-1]}=")

    @property
    def cells(self) -> tuple[str, ...]:
        return (*self.assign, self.name, *self.args)


class Value(NamedTuple):
    """A variable as it was at some moment."""

    name: str
    value: object


@dataclass(slots=True, eq=False)
class RecordedStep:
    lines: list[Line]
    test: str = ""
    # KEYWORD, SETUP or TEARDOWN, or the type of a control structure.
    kind: str = "KEYWORD"
    origin: str | None = None
    # The named sessions that it used. Only a keyword or a control structure can use several.
    sessions: tuple[str, ...] = ()
    # Its calls at any depth, in the order in which they first ran.
    calls: tuple[Usage, ...] = ()
    # The libraries that a resource file's keyword called, as it may leave importing them to the suite.
    relied_on: frozenset[str] = frozenset()
    bdd_group: str | None = None
    bdd_intent: str | None = None
    # By normalised name: the variables that it used, as they were before it, and those that it set.
    reads: dict[str, Value] = field(default_factory=dict)
    writes: dict[str, str] = field(default_factory=dict)
    # Those of ``reads`` that something unrecorded changed after the recording last saw them.
    changed: frozenset[str] = frozenset()

    @property
    def session(self) -> str | None:
        return next(iter(self.sessions), None)

    @classmethod
    def of(cls, line: Line, **fields: Any) -> "RecordedStep":
        """A step of one call, which an export adds."""
        return cls([line], calls=(line.usage,) if line.usage else (), **fields)


class FinishedStep(NamedTuple):
    """A step that has ended, recorded or not. ``text`` holds no password."""

    text: str
    # PASS, FAIL, SKIP or NOT RUN.
    status: str
    elapsed_ms: float
    recorded: bool
    result: StepResult
    lineno: int | None


class Import(NamedTuple):
    # Library, Resource or Variables.
    kind: str
    name: str
    args: tuple[str, ...] = ()
    alias: str | None = None
    # Set where it is imported by path.
    path: Path | None = None
    # The library's class name, where it is a backend or this library.
    library: str | None = None
    # A resource file imports it, so the suite does not have to.
    inherited: bool = False
    # The variables in its name and arguments.
    uses: tuple[str, ...] = ()


class Definition(NamedTuple):
    """A user keyword or a test, with its settings among its lines."""

    name: str
    lines: list[Line]
    # The names of its embedded arguments.
    embedded: tuple[str, ...] = ()


class Written(NamedTuple):
    content: bytes
    # What the file held before the recording was appended to it.
    base: bytes
    session_id: str | None = None


@dataclass
class Ledger:
    """What earlier exports did."""

    files: dict[Path, Written] = field(default_factory=dict)
    # By file and session_id=: the tests that were written, by name, as their rows.
    tests: dict[Path, dict[str | None, dict[str, list[str]]]] = field(default_factory=dict)
    # By file and password: the variable that it became.
    password_names: dict[Path, dict[str, str]] = field(default_factory=dict)
