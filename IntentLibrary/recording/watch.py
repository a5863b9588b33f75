"""Follows one step while it runs, and learns what its source does not say."""

from collections.abc import Iterable
from typing import Any

from robot.api.types import Secret

from IntentLibrary import robot_private, secrets
from IntentLibrary.recording import gate
from IntentLibrary.recording.arguments import STEP_KEYWORDS, operand_count, peek, peek_option
from IntentLibrary.recording.model import Line, RecordedStep, Usage, Value
from IntentLibrary.recording.opening import uses_a_screen
from IntentLibrary.recording.references import names_needed, names_set, normalised, sets_beyond_its_keyword
from IntentLibrary.recording.source import call_line, keyword_definition, lines_of
from IntentLibrary.recording.surroundings import Surroundings, library_name
from IntentLibrary.recording.values import snapshot
from IntentLibrary.result import StepResult

_FALSE = ("false", "no", "off", "0")


class Watch:
    def __init__(self, data: Any, depth: int, surroundings: Surroundings) -> None:
        self.data = data
        self.depth = depth
        self.usages: dict[int, Usage] = {}
        self.results: list[StepResult] = []
        self.session: str | None = None
        self.reads: dict[str, Value] = {}
        self.writes: dict[str, str] = {}
        self._surroundings = surroundings
        self._passwords: list[str] = []
        # For each call that is running: its usage, and how many passwords had been typed before it.
        self._calls: list[tuple[Usage, int]] = []
        # Keeps the calls alive, so that no id in usages is used again.
        self._seen: list[Any] = []
        lines = list(lines_of(data, {}))
        self._read(names_needed(lines))
        # A control structure may pass an assignment by.
        self._before = {name: robot_private.variable(name) for name in names_set(lines)} if len(lines) > 1 else {}

    def start_call(self, data: Any, implementation: Any) -> Usage:
        usage = self.usages.get(id(data))
        if usage is None:
            is_library = implementation.type == implementation.LIBRARY_KEYWORD
            usage = Usage(implementation.name, library_name(implementation.owner) if is_library else None)
            usage.asserts = is_library and _is_given_an_operator(implementation.args, data.args)
            self.usages[id(data)] = usage
            self._seen.append(data)
        if self._calls and self._calls[-1][0].library:
            self._calls[-1][0].inner = usage
        self._calls.append((usage, len(self._passwords)))
        if usage.is_own(*STEP_KEYWORDS):
            cells = call_line(data, {}).args
            count = operand_count(usage.keyword, cells)
            usage.values = tuple(map(peek, cells[:count]))
            usage.options = {name: peek(cell) for name, _, cell in (each.partition("=") for each in cells[count:])}
        elif usage.is_own(*gate.RECORDING_KEYWORDS):
            for running, _ in self._calls:
                running.left_out = True
        elif self._is_ours_to_define(implementation):
            definition = keyword_definition(implementation, {})
            self._read(names_needed(definition.lines, definition.embedded))
        return usage

    def end_call(self, data: Any, implementation: Any, result: Any) -> None:
        usage, typed_before = self._calls.pop()
        if result.not_run:
            return
        if usage.is_own(*STEP_KEYWORDS, "Execute Step"):
            self._take_outcome(usage, call_line(data, self.usages), implementation.owner.instance.pipeline, result)
        elif usage.library == "BuiltIn":
            self.note_assignment(data)
        elif self._is_ours_to_define(implementation):
            definition = keyword_definition(implementation, self.usages)
            self._surroundings.keywords[normalised(implementation.name)] = definition
        for password in self._passwords[typed_before:]:
            _mark(password, call_line(data, {}).args, usage)

    def note_assignment(self, data: Any) -> None:
        """Notes a variable that a keyword deep inside the step sets for the test or the suite."""
        line = next(lines_of(data, self.usages))
        if sets_beyond_its_keyword(line):
            self.writes.update((normalised(name), name) for name in names_set([line]))

    def note_password(self, password: object) -> None:
        if isinstance(password, str) and password:
            secrets.remember(password)
            self._passwords.append(password)

    def finish(self) -> RecordedStep:
        lines = list(lines_of(self.data, self.usages))
        for name in names_set(lines):
            if robot_private.variable(name) is not self._before.get(name, robot_private.MISSING):
                self.writes[normalised(name)] = name
        step = RecordedStep(lines, kind=self.data.type, session=self.session, reads=self.reads, writes=self.writes)
        step.uses_a_screen = any(map(uses_a_screen, self.usages.values()))
        driven = (usage.facts.backend for usage in self.usages.values() if usage.facts)
        step.libraries = frozenset(filter(None, [*(usage.library for usage in self.usages.values()), *driven]))
        return step

    def _is_ours_to_define(self, implementation: Any) -> bool:
        return implementation.type == implementation.USER_KEYWORD and self._surroundings.owns(implementation)

    def _read(self, names: Iterable[str]) -> None:
        for name in names:
            value = robot_private.variable(name)
            if value is not robot_private.MISSING and normalised(name) not in self.writes:
                self.reads.setdefault(normalised(name), Value(name, snapshot(value)))
                if isinstance(value, Secret):
                    secrets.remember(value.value)

    def _take_outcome(self, usage: Usage, line: Line, pipeline: Any, result: Any) -> None:
        step_result, facts = pipeline.last, pipeline.last_facts
        # Where Robot rejects the arguments, the keyword never starts and the last result is an earlier step's.
        if step_result is None or (result.failed and step_result.success):
            return
        self.results.append(step_result)
        self.session = self.session or facts.session
        usage.assigned = tuple(step_result.assigned)
        usage.varies = usage.varies or bool(usage.facts and usage.facts.elements != facts.elements)
        usage.facts = facts
        usage.left_out = usage.left_out or (record_option(line) is False and not any(names_set([line])))
        if facts.typed_secret and usage.keyword in STEP_KEYWORDS:
            self.note_password(peek(line.args[operand_count(usage.keyword, line.args) - 1]))


def record_option(line: Line) -> bool | None:
    """What ``record=`` says, on a keyword that takes it."""
    if not (line.usage and line.usage.is_own(*STEP_KEYWORDS, "Execute Step")):
        return None
    given = str(peek_option(line.args, "record")).lower()
    return None if given in ("none", "") else given not in _FALSE


def _is_given_an_operator(spec: Any, args: tuple[Any, ...]) -> bool:
    if "assertion_operator" not in spec.positional:
        return False
    names = [str(cell).partition("=")[0] for cell in args]
    positional = next((at for at, name in enumerate(names) if name in spec.named and "=" in str(args[at])), len(args))
    return "assertion_operator" in names or positional > spec.positional.index("assertion_operator")


def _mark(password: str, args: tuple[str, ...], usage: Usage) -> None:
    """Finds the argument that carried a password. The user name may be the same text, and comes first."""
    carriers = [at for at, cell in enumerate(args) if password in (peek(cell), peek(cell.partition("=")[2]))]
    if carriers:
        usage.passwords[next((at for at in reversed(carriers) if "pass" in args[at].lower()), carriers[-1])] = password
