"""Adds an export to a suite that exists, leaving what that holds as it is."""

import codecs
from collections.abc import Callable, Container
from io import StringIO
from itertools import count
from pathlib import Path
from typing import TypeVar

from robot.api.parsing import Keyword, TestCase, Token, Variable, get_model, get_tokens
from robot.parsing.model.blocks import Section
from robot.parsing.model.statements import Statement

from IntentLibrary import private
from IntentLibrary.errors import UsageError
from IntentLibrary.export import layout
from IntentLibrary.export.appending.provided import Provided, cells_of, runs_keywords
from IntentLibrary.export.document import Document
from IntentLibrary.export.structure import called_keywords
from IntentLibrary.recording.model import Definition, Line, Usage
from IntentLibrary.recording.references import BDD_PREFIX, declared_name, names_in, names_set, normalised

T = TypeVar("T")
_TITLES = {
    Token.SETTING_HEADER: "Settings",
    Token.VARIABLE_HEADER: "Variables",
    Token.TESTCASE_HEADER: "Test Cases",
    Token.TASK_HEADER: "Test Cases",
    Token.KEYWORD_HEADER: "Keywords",
}
_IMPORTS = {Token.LIBRARY: "Library", Token.RESOURCE: "Resource", Token.VARIABLES: "Variables"}


class ExistingSuite:
    def __init__(self, path: Path, content: bytes) -> None:
        self._path = path
        self._bom = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise self._refusal(f"Robot reads suites as UTF-8, and this is not ({error.reason})") from None
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._rows = text.splitlines(keepends=True)
        text = "".join(row.splitlines()[0] + "\n" for row in self._rows)
        for token in get_tokens(StringIO(text)):
            if token.error:
                raise self._refusal(f"line {token.lineno} is not valid: {token.error.rstrip('.')}")
        model = get_model(StringIO(text))
        self._sections: dict[str, list[Section]] = {title: [] for title in _TITLES.values()}
        for section in model.sections:
            if section.header and section.header.type in _TITLES:
                self._sections[_TITLES[section.header.type]].append(section)
        if not any(self._sections.values()) and any(row.strip()[:1] not in ("", "#") for row in self._rows):
            raise self._refusal("it has no section of a Robot suite")
        self._provided = Provided(model, path.parent)
        self._keywords = {normalised(node.name): cells_of(node) for node in self._named("Keywords", Keyword)}
        self.variables = {declared_name(node.name): node for node in self._named("Variables", Variable) if node.name}

    def without(self, tests: list[list[str]]) -> bytes:
        """The suite without those of its tests that have exactly these rows."""
        rows = list(self._rows)
        for node in reversed(self._named("Test Cases", TestCase)):
            start, end = node.lineno - 1, self._last_filled(node.end_lineno)
            if [row.rstrip("\r\n") for row in rows[start:end]] in tests:
                is_parted = start and not rows[start - 1].strip()
                rows[start - 1 if is_parted else start : end if is_parted else node.end_lineno] = []
        return self._bom + "".join(rows).encode()

    def with_added(self, document: Document) -> bytes:
        tests = {normalised(node.name) for node in self._named("Test Cases", TestCase)}
        if clash := next((test.name for test in document.tests if normalised(test.name) in tests), None):
            raise self._refusal(f"it already has a test named '{clash}'", "Start Step Recording    Another Name")
        keywords = self._new_keywords(document)
        variables, local = self._new_variables(document)
        settings = self._new_settings(document, local)
        _set_in_each_test(document, local)
        self._edits: list[tuple[int, int, list[str]]] = []
        self._add_aligned("Settings", settings, layout.setting_rows)
        self._add_aligned("Variables", variables, layout.variable_rows)
        self._add_rows("Test Cases", layout.definition_rows(document.tests), [""])
        self._add_rows("Keywords", layout.definition_rows(keywords), [""])
        rows = list(self._rows)
        if rows and rows[-1].splitlines()[0] == rows[-1]:
            rows[-1] += self._newline
        # From the end, so that earlier positions hold. Of two at one position, the later one goes in first.
        for start, end, new in sorted(self._edits, key=lambda edit: edit[0])[::-1]:
            rows[start:end] = [row + self._newline for row in new]
        return self._bom + "".join(rows).encode()

    def can_hold(self, keyword: Definition) -> bool:
        """Whether the suite has this very keyword, or would notice nothing of it."""
        provided, key = self._provided, normalised(keyword.name)
        if theirs := self._keywords.get(key) or provided.keywords.get(key):
            rows = ["*** Keywords ***", *layout.definition_rows([keyword])]
            return theirs == cells_of(get_model(StringIO("\n".join(rows))).sections[0].body[0])
        if keyword.embedded:
            return not any(map(private.name_matcher(keyword.name), provided.calls))
        # A resource file that cannot be read may have any name, but hardly one with our number.
        is_numbered = keyword.name.rpartition(" ")[2].isdecimal()
        return key not in map(normalised, provided.calls) and (is_numbered or not provided.has_unread_resources)

    def _new_keywords(self, document: Document) -> list[Definition]:
        """One that would shadow a keyword of an import gets a number."""
        for at, keyword in enumerate(document.keywords):
            if not (keyword.embedded or normalised(keyword.name) in self._keywords or self.can_hold(keyword)):
                taken = {normalised(each.name) for each in document.keywords}
                numbered = (keyword._replace(name=f"{keyword.name} {number}") for number in count(2))
                new = next(each for each in numbered if normalised(each.name) not in taken and self.can_hold(each))
                document.keywords[at] = new
                _rename_calls(document, keyword.name, new.name)
        if clash := next((keyword.name for keyword in document.keywords if not self.can_hold(keyword)), None):
            raise self._refusal(f"its keyword '{clash}' differs from the one that the recording used")
        known = self._keywords.keys() | self._provided.keywords.keys()
        return [keyword for keyword in document.keywords if normalised(keyword.name) not in known]

    def _new_variables(self, document: Document) -> tuple[list[Line], dict[str, Line]]:
        """Those to declare, and by name those that only the new tests may see, so that neither side changes."""
        new: list[Line] = []
        local: dict[str, Line] = {}
        for line in document.variables:
            key = declared_name(line.name)
            theirs = self.variables.get(key)
            differs = theirs and ((theirs.name or "").rstrip("= "), *_cells(theirs)[1:]) != line.cells
            if differs or _uses([line], local) or (not theirs and self._provided.may_have_variable(key)):
                local[key] = line
            elif not theirs:
                new.append(line)
        return new, local

    def _new_settings(self, document: Document, local: dict[str, Line]) -> list[Line]:
        present = {
            _identity(_IMPORTS.get(node.type, node.type), _cells(node)[1:]): node
            for node in self._statements("Settings")
        }
        new, first = [], document.tests[0].lines
        for line in document.settings:
            theirs = present.get(_identity(line.name, line.args))
            if line.name == "Suite Setup":
                called = [each for keyword in called_keywords([line], _by_name(document)) for each in keyword.lines]
                if _uses([line, *called], local) or (theirs and _cells(theirs)[1:] != line.args):
                    first.insert(_body_start(first), Line(line.args[0], line.args[1:], usage=Usage(line.args[0])))
                    continue
            if theirs is None:
                new.append(self._with_values(line, local))
                self._check_import(line)
        if _identity("Test Template", ()) in present:
            for test in document.tests:
                test.lines.insert(_body_start(test.lines), Line("[Template]", ("NONE",)))
        return new

    def _with_values(self, setting: Line, local: dict[str, Line]) -> Line:
        """A setting cannot see a test's variables."""
        args = setting.args
        for line in reversed(local.values()):
            if len(line.args) == 1:
                args = tuple(cell.replace(line.name, line.args[0]) for cell in args)
        if _uses([setting._replace(args=args)], local):
            raise self._refusal(f"the setting '{'    '.join(setting.cells)}' needs a variable that it may have itself")
        return setting._replace(args=args)

    def _check_import(self, setting: Line) -> None:
        """A second keyword of a name that the suite calls would take its place, or make the call ambiguous."""
        theirs, source = self._provided, f"*** Settings ***\n{'    '.join(setting.cells)}"
        ours = Provided(get_model(StringIO(source)), self._path.parent)
        if theirs.has_unread_resources or (ours.resources and ours.resources <= theirs.resources):
            return
        added = {Path(name).stem if name.endswith(".py") else name for name in ours.libraries - theirs.libraries}
        libraries = (library for library in private.imported_libraries() if library.name in added)
        names = {normalised(each.name) for library in libraries for each in library.keywords} - theirs.keywords.keys()
        names |= {key for key, cells in ours.keywords.items() if theirs.keywords.get(key) != cells}
        if clashes := sorted(call for call in theirs.calls if normalised(call) in names - self._keywords.keys()):
            raise self._refusal(f"it calls '{clashes[0]}', and {setting.args[0]} has another keyword of that name")

    def _add_aligned(self, title: str, lines: list[Line], lay_out: Callable[..., list[str]]) -> None:
        statements = self._statements(title)
        if not lines or not statements:
            return self._add_rows(title, lay_out(lines), [])
        theirs = [Line(cells[0], cells[1:]) for cells in map(_cells, statements)]
        start, end = statements[0].lineno - 1, statements[-1].end_lineno
        if [row.rstrip("\r\n") for row in self._rows[start:end]] == lay_out(theirs):
            # It is laid out as an export is, and stays so.
            return self._edits.append((start, end, lay_out(theirs + lines)))
        cells = statements[-1].data_tokens
        is_aligned = len(cells) > 1 and cells[1].lineno == cells[0].lineno and cells[0].col_offset == 0
        return self._edits.append((end, end, lay_out(lines, cells[1].col_offset if is_aligned else None)))

    def _add_rows(self, title: str, rows: list[str], separator: list[str]) -> None:
        if not rows:
            return
        if self._sections[title]:
            section = self._sections[title][-1]
            end = self._last_filled(section.end_lineno)
            self._edits.append((end, end, (separator if end > section.lineno else []) + rows))
            return
        titles = list(self._sections)
        later = [section.lineno - 1 for other in titles[titles.index(title) :] for section in self._sections[other]]
        if later:
            self._edits.append((min(later), min(later), [f"*** {title} ***", *rows, "", ""]))
        else:
            end = self._last_filled(len(self._rows))
            self._edits.append((end, end, ["", ""] * bool(end or self._edits) + [f"*** {title} ***", *rows]))

    def _last_filled(self, end: int) -> int:
        while end and not self._rows[end - 1].strip():
            end -= 1
        return end

    def _named(self, title: str, kind: type[T]) -> list[T]:
        return [node for section in self._sections[title] for node in section.body if isinstance(node, kind)]

    def _statements(self, title: str) -> list[Statement]:
        nodes = (node for section in self._sections[title] for node in section.body if isinstance(node, Statement))
        return [node for node in nodes if node.type not in (Token.EOL, Token.COMMENT)]

    def _refusal(self, reason: str, *hints: str) -> UsageError:
        return UsageError(f"Cannot append to {self._path}: {reason}. The file is unchanged.", [*hints, "another path"])


def _cells(statement: Statement) -> tuple[str, ...]:
    return tuple(token.value for token in statement.data_tokens)


def _identity(setting: str, args: tuple[str, ...]) -> tuple[str, ...]:
    """What makes two settings the same one."""
    if setting in (*_IMPORTS.values(), "Metadata", Token.METADATA):
        return normalised(setting), *args[:1], *(args[-1:] if args[-2:-1] == ("AS",) else ())
    return (normalised(setting),)


def _body_start(lines: list[Line]) -> int:
    return next((at for at, line in enumerate(lines) if not line.cells[0].startswith("[")), len(lines))


def _by_name(document: Document) -> dict[str, Definition]:
    return {normalised(keyword.name): keyword for keyword in document.keywords}


def _uses(lines: list[Line], variables: Container[str]) -> bool:
    return any(normalised(name) in variables for line in lines for cell in line.args for name in names_in(cell))


def _set_in_each_test(document: Document, variables: dict[str, Line]) -> None:
    waiting = dict(variables)
    for test in document.tests:
        if waiting:
            # A setup would run before the variables are set.
            setups = [line._replace(assign=()) for line in test.lines if line.assign == ("[Setup]",)]
            test.lines[:] = [line for line in test.lines if line.assign != ("[Setup]",)]
            start = _body_start(test.lines)
            test.lines[start:start] = [
                *(Line("VAR", (*line.cells, "scope=TEST")) for line in waiting.values()),
                *setups,
            ]
        # What a test shares with the suite is what the next one is to see.
        called = [line for keyword in called_keywords(test.lines, _by_name(document)) for line in keyword.lines]
        for name in names_set(line for line in (*test.lines, *called) if "scope=SUITE" in line.args):
            waiting.pop(normalised(name), None)


def _rename_calls(document: Document, old: str, new: str) -> None:
    def renamed(cell: str) -> str:
        if normalised(cell) == normalised(old):
            return new
        bare = BDD_PREFIX.sub("", cell)
        return cell.removesuffix(bare) + new if normalised(bare) == normalised(old) else cell

    for lines in (document.settings, *(each.lines for each in (*document.tests, *document.keywords))):
        for at, line in enumerate(lines):
            args = tuple(map(renamed, line.args)) if runs_keywords(line.name) else line.args
            lines[at] = line._replace(name=renamed(line.name) if line.usage else line.name, args=args)
