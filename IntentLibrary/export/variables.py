"""Makes each variable reach the steps that use it, now that they sit in other tests and keywords than they did live."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property

from robot.api.types import Secret
from robot.errors import DataError

from IntentLibrary import log, private
from IntentLibrary.recording.arguments import option_cell, without
from IntentLibrary.recording.model import Line, RecordedStep, Value
from IntentLibrary.recording.references import names_used, normalised
from IntentLibrary.recording.surroundings import Surroundings
from IntentLibrary.recording.values import is_same, variable_cells

# A test's name, and which of its BDD groups. The suite's setup has no name.
Place = tuple[str, int | None]
SecretCell = Callable[[str, Secret], str]


def connect(steps: list[tuple[Place, RecordedStep]], secret_cell: SecretCell) -> dict[str, Value]:
    """Adds the VAR lines that the steps need. Returns the variables that must exist before the first step."""
    initial: dict[str, Value] = {}
    writers: dict[str, tuple[Place, RecordedStep]] = {}
    # By the id of a step and a variable that it sets: the step, the variable's name and the scope that it needs.
    shared: dict[tuple[int, str], tuple[RecordedStep, str, str]] = {}
    for place, step in steps:
        for key, read in step.reads.items():
            if key in step.changed and (key in writers or key in initial):
                if cells := _cells(read, secret_cell):
                    step.lines = [Line("VAR", (*cells, f"scope={'TEST' if place[0] else 'SUITE'}")), *step.lines]
                    writers[key] = (place, step)
            elif key not in writers:
                initial.setdefault(key, read)
            elif writers[key][0] != place:
                (test, _), writer = writers[key]
                if test != place[0] or (id(writer), key) not in shared:
                    shared[id(writer), key] = (writer, read.name, "TEST" if test == place[0] else "SUITE")
        writers.update(dict.fromkeys(step.writes, (place, step)))
    for (_, key), (writer, name, scope) in shared.items():
        _share(writer, writer.writes.get(key, name), scope)
    return initial


def _share(step: RecordedStep, name: str, scope: str) -> None:
    last = step.lines[-1]
    if last.name == "VAR" and last.usage is None and normalised(last.args[0][2:-1]) == normalised(name):
        if (option_cell(last.args, "scope") or "LOCAL").upper() in ("LOCAL", "TEST", "TASK"):
            step.lines = [*step.lines[:-1], last._replace(args=(*without(last.args, "scope"), f"scope={scope}"))]
    else:
        step.lines = [*step.lines, Line("VAR", (f"${{{name}}}", f"${{{name}}}", f"scope={scope}"))]


def _cells(variable: Value, secret_cell: SecretCell) -> tuple[str, ...] | None:
    name, value = variable
    if isinstance(value, Secret):
        return f"${{{name}: Secret}}", secret_cell(name, value)
    cells = variable_cells(name, value)
    if cells is None:
        log.warn(
            f"The export uses ${{{name}}}, which no recorded step sets. Its value, of type {type(value).__name__}, "
            "cannot be written as text: record the step that sets it."
        )
    return cells


class VariableSection:
    """Keeps the way that a variable was declared where that still gives its value, and else writes the value."""

    def __init__(self, surroundings: Surroundings, secret_cell: SecretCell) -> None:
        self._surroundings = surroundings
        self._secret_cell = secret_cell
        self._done: set[str] = set()
        self.lines: list[Line] = []

    def add(self, variables: Iterable[Value]) -> None:
        for variable in variables:
            key = normalised(variable.name)
            if key not in self._done:
                self._done.add(key)
                self._add(key, variable)

    def add_current(self, names: Iterable[str]) -> None:
        current = (Value(name, private.variable(name)) for name in names)
        self.add(variable for variable in current if variable.value is not private.MISSING)

    def _add(self, key: str, variable: Value) -> None:
        declaration, is_imported = self._surroundings.declarations.get(key, (None, False))
        if declaration and _is_same(private.declared_value(declaration), variable.value):
            if not is_imported:
                separator = [] if declaration.separator is None else [f"separator={declaration.separator}"]
                cells = [cell or "${EMPTY}" for cell in declaration.value]
                line = Line(declaration.name.rstrip("= "), (*cells, *separator))
                self.add_current(names_used([line._replace(name="")]))
                self.lines.append(line)
        elif not self._comes_from_a_file(key, variable.value) and (written := _cells(variable, self._secret_cell)):
            self.lines.append(Line(written[0], written[1:]))

    def _comes_from_a_file(self, key: str, value: object) -> bool:
        if key not in self._in_files:
            return False
        # An object that cannot be compared or written is best left to its file.
        return _is_same(self._in_files[key], value) or variable_cells(key, value) is None

    @cached_property
    def _in_files(self) -> dict[str, object]:
        found: dict[str, object] = {}
        for file in self._surroundings.imports.values():
            if file.kind == "Variables":
                with suppress(DataError):
                    variables = private.variables_in_file(file.name, file.args)
                    found = {normalised(name): value for name, value in variables.items()} | found
        return found


def _is_same(one: object, other: object) -> bool:
    if isinstance(one, Secret) and isinstance(other, Secret):
        return bool(one.value == other.value)
    return is_same(one, other)
