"""A notebook's cells as the text of one suite that does what they did."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from robot.api import TestSuite, Token
from robot.api.parsing import File, Keyword, TestCase, TestCaseSection, Variable
from robot.parsing.model import Statement

from IntentLibrary.api import (
    RECORDING_KEYWORDS,
    BddIntent,
    as_cell,
    names_in,
    normalised,
    variables_set_by,
)
from rf_kernel.cells.magics import known_name
from rf_kernel.cells.reader import (
    CellReader,
    Language,
    Magic,
    PythonModule,
    Sections,
    Steps,
    Value,
    indented,
    statements,
    text_of,
)
from rf_kernel.errors import CellError
from rf_kernel.notebook.imports import Calls, SuiteImports

_IMPORTS = {Token.LIBRARY: "Library", Token.RESOURCE: "Resource", Token.VARIABLES: "Variables"}
# In a kernel these apply to the test sections that follow, so here each such test gets its own.
_PER_TEST = {
    Token.TEST_SETUP: Token.SETUP,
    Token.TEST_TEARDOWN: Token.TEARDOWN,
    Token.TEST_TEMPLATE: Token.TEMPLATE,
    Token.TEST_TIMEOUT: Token.TIMEOUT,
}
_SEPARATOR = "    "


class CodeCell(NamedTuple):
    number: int
    source: str
    # It is tagged raises-exception.
    may_fail: bool = False


@dataclass
class _Test:
    name: str
    # Without the name's line for bare steps, with it for a test from a section.
    lines: list[str] = field(default_factory=list)
    is_bare: bool = True
    # By normalised name: the variables that its steps set, and whether they are sure to.
    assigns: dict[str, tuple[str, bool]] = field(default_factory=dict)


class Conversion:
    def __init__(self, notebook: Path, destination: Path, module_directory: Path = Path()) -> None:
        """The suite is for ``destination``, and imports the modules from ``module_directory``, relative to that."""
        self.modules: dict[str, str] = {}
        self._name = TestSuite.name_from_source(notebook)
        self._reader = CellReader()
        self._languages: list[str] = []
        self._imports = SuiteImports(notebook.parent, destination, self.modules, module_directory)
        self._settings: dict[str, str] = {}
        self._test_settings: dict[str, list[str]] = {}
        self._variables: dict[str, str] = {}
        self._keywords: dict[str, str] = {}
        # By keyword or module: the cell that defined it, and how many steps had run by then.
        self._defined: dict[str, tuple[int, int]] = {}
        self._tests: list[_Test] = []
        self._section = "Test Cases"
        self._calls: Calls = []
        self._steps_run = 0

    def add(self, cell: CodeCell) -> None:
        group = None
        for block in self._reader.read(cell.source):
            if not isinstance(block, Magic | Value | PythonModule | Language):
                self._note_calls(block.model)
            if isinstance(block, Magic):
                known_name(block)
            match block:
                case Magic(name="test"):
                    self._tests.append(_Test(block.argument))
                case Magic() if block.name in set(BddIntent):
                    group = f"{block.name.title()} {block.argument}"
                case Steps():
                    self._add_steps(block, group, cell.may_fail)
                case Value():
                    self._add_lines([f"Log{_SEPARATOR}{block.expression}"])
                case Sections():
                    self._add_sections(block, cell.number)
                case PythonModule():
                    self._define(self.modules, block.name, block.name, block.code.rstrip() + "\n", cell.number)
                case Language():
                    self._languages.append(f"Language: {block.name}")

    def text(self) -> str:
        imports = self._imports.rows(self._calls, has_several_tests=len(self._tests) > 1)
        settings = [*self._settings.values(), *map(_SEPARATOR.join, imports)]
        sections = {
            "Settings": "\n".join(settings),
            "Variables": "\n".join(self._variables.values()),
            self._section: "\n\n".join(self._test_texts()),
            "Keywords": "\n\n".join(self._keywords.values()),
        }
        parts = [*self._languages, *(f"*** {title} ***\n{body}" for title, body in sections.items() if body)]
        return ("\n\n\n".join(parts) + "\n").replace("${CURDIR}", self._imports.notebook_directory)

    def _note_calls(self, model: File) -> None:
        # Any cell may name a keyword, as after Run Keyword or [Setup].
        for node in statements(model):
            cells = [token.value for token in node.data_tokens]
            self._calls += [(normalised(cell), tuple(cells[at + 1 :])) for at, cell in enumerate(cells)]

    def _add_steps(self, block: Steps, group: str | None, may_fail: bool) -> None:
        lines = "\n".join(block.lines).strip("\n").split("\n")
        if may_fail:
            lines = ["TRY", *indented(lines), "EXCEPT    AS    ${error}", "    Log    ${error}", "END"]
        self._add_lines([f"GROUP{_SEPARATOR}{as_cell(group)}", *indented(lines), "END"] if group else lines)
        for item in TestSuite.from_model(block.model).tests[0].body:
            is_sure = item.type in ("KEYWORD", "VAR") and not may_fail
            for name in variables_set_by(item):
                if is_sure or normalised(name) not in self._tests[-1].assigns:
                    self._tests[-1].assigns[normalised(name)] = (name, is_sure)

    def _add_lines(self, lines: list[str]) -> None:
        if not self._tests or not self._tests[-1].is_bare:
            self._tests.append(_Test(self._name))
        self._tests[-1].lines += indented(lines)
        self._steps_run += 1

    def _add_sections(self, block: Sections, cell: int) -> None:
        nodes = [node for section in block.model.sections for node in section.body]
        # As under robot, a cell's definitions come before its tests, wherever they stand.
        for node in sorted(nodes, key=lambda node: (isinstance(node, TestCase), not isinstance(node, Variable))):
            if isinstance(node, Keyword):
                self._define(self._keywords, normalised(node.name), node.name, text_of(node), cell)
            elif isinstance(node, TestCase):
                self._add_test(node)
            elif isinstance(node, Variable):
                self._add_variable(node)
            elif isinstance(node, Statement) and node.type in Token.SETTING_TOKENS:
                self._add_setting(node)
        if any(isinstance(section, TestCaseSection) and section.tasks for section in block.model.sections):
            self._section = "Tasks"

    def _define(self, table: dict[str, str], key: str, name: str, text: str, cell: int) -> None:
        earlier_cell, steps_run = self._defined.get(key, (cell, self._steps_run))
        if table.get(key, text) != text and steps_run < self._steps_run:
            raise CellError(
                f"'{name}' was defined differently in cell {earlier_cell}, and steps ran in between. "
                "A suite holds one definition: delete or rename one of the two."
            )
        table[key], self._defined[key] = text, (cell, self._steps_run)

    def _add_test(self, node: TestCase) -> None:
        own = {statement.type for statement in statements(node)}
        lines = text_of(node).split("\n")
        for kind, cells in self._test_settings.items():
            if kind not in own and cells:
                at = (
                    len(lines)
                    if kind == Token.TEARDOWN or (lines[1:2] and lines[1].lstrip("| ").startswith("..."))
                    else 1
                )
                lines.insert(at, _SEPARATOR.join(["", f"[{kind.title()}]", *cells]))
        self._tests.append(_Test(node.name, lines, is_bare=False))
        self._steps_run += 1

    def _add_variable(self, node: Variable) -> None:
        key, cells = normalised(node.name[2:-1].partition(": ")[0]), _cells(node)
        has_changed = self._steps_run and self._variables.get(key, text_of(node)) != text_of(node)
        if has_changed or self._needs_a_step([node.name, *node.value]):
            self._add_lines([_SEPARATOR.join(["VAR", node.name, *cells, "scope=SUITE"])])
            self._tests[-1].assigns[key] = ("", True)
        else:
            self._variables[key] = text_of(node)

    def _add_setting(self, node: Statement) -> None:
        cells = _cells(node)
        if node.type in _IMPORTS:
            if self._needs_a_step(cells):
                self._add_lines([_SEPARATOR.join(self._imports.as_step(_IMPORTS[node.type], cells))])
            else:
                self._imports.add(_IMPORTS[node.type], cells)
        elif node.type in _PER_TEST:
            self._test_settings[_PER_TEST[node.type]] = cells
        elif node.type == Token.SUITE_SETUP and (self._steps_run or node.type in self._settings):
            self._add_lines([_SEPARATOR.join(cells)])
        else:
            self._settings[node.type + (cells[0] if node.type == Token.METADATA else "")] = text_of(node)

    def _needs_a_step(self, cells: list[str]) -> bool:
        """Whether the cells use a variable that only exists once a step has run."""
        return any(
            normalised(name) in test.assigns for cell in cells for name in names_in(cell) for test in self._tests
        )

    def _test_texts(self) -> list[str]:
        tests = [test for test in self._tests if test.lines]
        is_recorded = any(name in map(normalised, RECORDING_KEYWORDS) for name, _ in self._calls)
        taken = {normalised(test.name) for test in tests if not test.is_bare}
        texts = []
        for position, test in enumerate(tests):
            lines = test.lines
            if test.is_bare:
                name = _unused(test.name, taken)
                start = indented([f"Start Step Recording{_SEPARATOR}{as_cell(test.name)}"] * is_recorded)
                lines = [as_cell(name), *start, *lines, *indented(_handed_on(test, tests[position + 1 :]))]
            texts.append("\n".join(lines))
        return texts


def _cells(node: Statement) -> list[str]:
    """What follows a statement's name."""
    return [token.value or "${EMPTY}" for token in node.data_tokens[1:]]


def _unused(name: str, taken: set[str]) -> str:
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 3))
    name = next(each for each in (name, *numbered) if normalised(each) not in taken)
    taken.add(normalised(name))
    return re.sub(r"^[*|]", r"\\\g<0>", name)


def _handed_on(test: _Test, later: list[_Test]) -> list[str]:
    """The steps that make a test's variables reach the later tests that use them."""
    used = {normalised(name) for each in later for line in each.lines for name in names_in(line)}
    return [
        f"VAR    ${{{name}}}    ${{{name}}}    scope=SUITE"
        if is_sure
        else f"Run Keyword And Ignore Error    Set Suite Variable    \\${{{name}}}"
        for key, (name, is_sure) in test.assigns.items()
        if name and key in used
    ]
