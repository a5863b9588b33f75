"""What a recording holds. Cells are source text throughout; run-time values are kept apart from them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from IntentLibrary.result import Facts, StepResult

OWN_LIBRARY = "IntentLibrary"


@dataclass(slots=True)
class Usage:
    """What running a keyword call showed about it."""

    keyword: str
    # The library's class name, whatever its alias. None for a user keyword.
    library: str | None = None
    # The arguments of a step keyword, with plain variables resolved.
    values: tuple[Any, ...] = ()
    facts: Facts | None = None
    # The call ran several times, on different elements.
    varies: bool = False
    # The passwords among its arguments, by position.
    passwords: dict[int, str] = field(default_factory=dict)
    # The variables that its assign_to= set.
    assigned: tuple[str, ...] = ()
    # The call that an Execute Step made.
    inner: "Usage | None" = None
    # A getter that was given an assertion operator.
    asserts: bool = False
    left_out: bool = False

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
    def cells(self) -> tuple[str, ...]:
        return (*self.assign, self.name, *self.args)


class Value(NamedTuple):
    """A variable as it was at some moment."""

    name: str
    value: Any


@dataclass(slots=True)
class RecordedStep:
    lines: list[Line]
    test: str = ""
    # KEYWORD, SETUP or TEARDOWN, or the type of a control structure.
    kind: str = "KEYWORD"
    origin: str | None = None
    session: str | None = None
    uses_a_screen: bool = False
    bdd_group: str | None = None
    bdd_intent: str | None = None
    # By normalised name: the variables that it used, as they were before it, and those that it set.
    reads: dict[str, Value] = field(default_factory=dict)
    writes: dict[str, str] = field(default_factory=dict)
    # Those of ``reads`` that something unrecorded changed after the recording last saw them.
    changed: frozenset[str] = frozenset()

    def usages(self) -> Iterator[Usage]:
        for line in self.lines:
            usage = line.usage
            while usage:
                yield usage
                usage = usage.inner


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


class Definition(NamedTuple):
    """A user keyword or a test, with its settings among its lines."""

    name: str
    lines: list[Line]


@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    bdd_style: bool = False
    native: bool | str = False
    append: bool = False
    overwrite: bool = False
    replay: bool = False
    session_id: str | None = None
