"""Follows one step while it runs, and learns what its source does not say."""

from collections.abc import Hashable, Iterable, Sequence

from robot.api.types import Secret
from robot.model import BodyItem
from robot.result import Keyword as KeywordResult
from robot.running import ArgumentSpec, Keyword, KeywordImplementation, UserKeyword

from IntentLibrary import private, secrets
from IntentLibrary.engine.runner import Runner
from IntentLibrary.recording import gate
from IntentLibrary.recording.arguments import STEP_KEYWORDS, operand_count, peek, peek_option
from IntentLibrary.recording.model import Line, RecordedStep, Run, Usage, Value
from IntentLibrary.recording.password_fields import text_of
from IntentLibrary.recording.references import names_needed, names_set, normalised, sets_beyond_its_keyword
from IntentLibrary.recording.source import call_key, call_line, keyword_definition, lines_of
from IntentLibrary.recording.surroundings import Surroundings, instance_of, library_of
from IntentLibrary.recording.typed_text import untyped_passwords
from IntentLibrary.recording.values import snapshot
from IntentLibrary.result import StepResult

_FALSE = ("false", "no", "off", "0")


class Watch:
    def __init__(self, data: BodyItem, depth: int, surroundings: Surroundings) -> None:
        self.data = data
        self.depth = depth
        self.usages: dict[Hashable, Usage] = {}
        self.results: list[StepResult] = []
        self._sessions: dict[str, None] = {}
        self.reads: dict[str, Value] = {}
        self.writes: dict[str, str] = {}
        self._surroundings = surroundings
        self._passwords: list[str] = []
        # For each call that is running: its usage, the passwords typed before it, and whether an import defines it.
        self._calls: list[tuple[Usage, int, bool]] = []
        self._relied_on: set[str] = set()
        lines = list(lines_of(data, {}))
        self._read(names_needed(lines))
        # A control structure may pass an assignment by.
        self._before = {name: private.variable(name) for name in names_set(lines)} if len(lines) > 1 else {}

    def start_call(self, data: Keyword, implementation: KeywordImplementation, result: KeywordResult) -> Usage:
        usage = self._usage_of(data, implementation)
        if self._calls and self._calls[-1][0].library and self._calls[-1][0] is not usage:
            self._calls[-1][0].inner = usage
        if usage.library and any(is_foreign for _, _, is_foreign in self._calls):
            self._relied_on.add(usage.library)
        is_foreign = isinstance(implementation, UserKeyword) and not self._surroundings.owns(implementation)
        self._calls.append((usage, len(self._passwords), is_foreign))
        if usage.is_own(*gate.RECORDING_KEYWORDS):
            for running, _, _ in self._calls:
                running.left_out = True
        elif isinstance(implementation, UserKeyword):
            definition = keyword_definition(implementation, {})
            self._read(names_needed(definition.lines, definition.embedded))
        return usage

    def end_call(self, data: Keyword, implementation: KeywordImplementation, result: KeywordResult) -> None:
        if not self._calls:
            return
        usage, typed_before, _ = self._calls.pop()
        self._passwords += untyped_passwords(data, implementation, result)
        if result.not_run:
            pass
        elif usage.is_own(*STEP_KEYWORDS, "Execute Step"):
            self._take_outcome(usage, call_line(data, self.usages), instance_of(implementation).runner, result)
        elif usage.library == "BuiltIn":
            self.note_assignment(data)
        elif isinstance(implementation, UserKeyword) and self._surroundings.owns(implementation):
            definition = keyword_definition(implementation, self._surroundings.usages)
            self._surroundings.keywords[normalised(implementation.name)] = definition
        for password in self._passwords[typed_before:]:
            _mark(password, call_line(data, {}).args, usage)

    def note_assignment(self, data: BodyItem) -> None:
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
            if private.variable(name) is not self._before.get(name, private.MISSING):
                self.writes[normalised(name)] = name
        step = RecordedStep(
            lines, kind=self.data.type, sessions=tuple(self._sessions), reads=self.reads, writes=self.writes
        )
        step.calls, step.relied_on = tuple(self.usages.values()), frozenset(self._relied_on)
        return step

    def _usage_of(self, data: Keyword, implementation: KeywordImplementation) -> Usage:
        key = call_key(data)
        # A user keyword is exported once, so what its calls show is gathered over all steps.
        known = self._surroundings.usages if any(not usage.library for usage, _, _ in self._calls) else self.usages
        if key not in known:
            known[key] = Usage(implementation.name, library_of(implementation))
            known[key].asserts = bool(known[key].library) and _is_given_an_operator(implementation.args, data.args)
        self.usages[key] = known[key]
        return known[key]

    def _read(self, names: Iterable[str]) -> None:
        for name in names:
            value = private.variable(name)
            if value is not private.MISSING and normalised(name) not in self.writes:
                self.reads.setdefault(normalised(name), Value(name, snapshot(value)))
                if isinstance(value, Secret):
                    secrets.remember(value.value)

    def _take_outcome(self, usage: Usage, line: Line, runner: Runner, result: KeywordResult) -> None:
        step_result, facts = runner.last, runner.last_facts
        # Where Robot rejects the arguments, the keyword never starts and the last result is an earlier step's.
        if step_result is None or (result.failed and step_result.success):
            return
        self.results.append(step_result)
        if facts.session:
            self._sessions[facts.session] = None
        usage.assigned = tuple(step_result.assigned)
        usage.runs.append(Run(facts, step_result.get("extracted_value")))
        if usage.step and usage.step.action == "navigate":
            usage.address = str(peek(line.args[operand_count(usage.keyword, line.args) - 1]))
        usage.left_out = usage.left_out or (record_option(line) is False and not any(names_set([line])))
        if facts.typed_secret and usage.keyword in STEP_KEYWORDS:
            self.note_password(peek(line.args[operand_count(usage.keyword, line.args) - 1]))


def record_option(line: Line) -> bool | None:
    """What ``record=`` says, on a keyword that takes it."""
    if not (line.usage and line.usage.is_own(*STEP_KEYWORDS, "Execute Step")):
        return None
    given = str(peek_option(line.args, "record")).lower()
    return None if given in ("none", "") else given not in _FALSE


def _is_given_an_operator(spec: ArgumentSpec, args: Sequence[object]) -> bool:
    if "assertion_operator" not in spec.positional:
        return False
    names = [str(cell).partition("=")[0] for cell in args]
    positional = next((at for at, name in enumerate(names) if name in spec.named and "=" in str(args[at])), len(args))
    return "assertion_operator" in names or positional > spec.positional.index("assertion_operator")


def _mark(password: str, args: tuple[str, ...], usage: Usage) -> None:
    """Finds the argument that carried a password. The user name may be the same text, and comes first."""
    carriers = [at for at, cell in enumerate(args) if password in (text_of(cell), text_of(cell.partition("=")[2]))]
    if carriers:
        usage.passwords[next((at for at in reversed(carriers) if "pass" in args[at].lower()), carriers[-1])] = password
