"""Adds an export to a suite that exists, leaving what that holds as it is."""

import codecs
from collections.abc import Callable
from io import StringIO
from pathlib import Path
from typing import Any

from robot.api.parsing import Token, get_model, get_tokens

from IntentLibrary.errors import UsageError
from IntentLibrary.export import layout
from IntentLibrary.export.document import Document
from IntentLibrary.recording.model import Definition, Line, Usage
from IntentLibrary.recording.references import declared_name, normalised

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
        self._sections: dict[str, list[Any]] = {title: [] for title in _TITLES.values()}
        for section in get_model(StringIO(text)).sections:
            if section.header and section.header.type in _TITLES:
                self._sections[_TITLES[section.header.type]].append(section)
        if not any(self._sections.values()) and any(row.strip()[:1] not in ("", "#") for row in self._rows):
            raise self._refusal("it has no section of a Robot suite")
        self._keywords = {normalised(node.name): node for node in self._named("Keywords")}
        self.variables = {declared_name(node.name): node for node in self._named("Variables")}

    def with_added(self, document: Document) -> bytes:
        tests = {normalised(node.name) for node in self._named("Test Cases")}
        if clash := next((test.name for test in document.tests if normalised(test.name) in tests), None):
            raise self._refusal(f"it already has a test named '{clash}'", "Start Step Recording    Another Name")
        if clash := next((keyword.name for keyword in document.keywords if not self.can_hold(keyword)), None):
            raise self._refusal(f"its keyword '{clash}' differs from the one that the recording used")
        settings = self._new_settings(document)
        variables = self._new_variables(document)
        keywords = [keyword for keyword in document.keywords if normalised(keyword.name) not in self._keywords]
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

    def _new_settings(self, document: Document) -> list[Line]:
        present = {
            _identity(_IMPORTS.get(node.type, node.type), _cells(node)[1:]): node
            for node in self._statements("Settings")
        }
        new, first = [], document.tests[0].lines
        for line in document.settings:
            theirs = present.get(_identity(line.name, line.args))
            if theirs is None:
                new.append(line)
            elif line.name == "Suite Setup" and _cells(theirs)[1:] != line.args:
                first.insert(_body_start(first), Line(line.args[0], line.args[1:], usage=Usage(line.args[0])))
        if _identity("Test Template", ()) in present:
            for test in document.tests:
                test.lines.insert(_body_start(test.lines), Line("[Template]", ("NONE",)))
        return new

    def _new_variables(self, document: Document) -> list[Line]:
        """One that the suite declares differently is set in each new test, so that neither side changes."""
        new = []
        for line in document.variables:
            theirs = self.variables.get(declared_name(line.name))
            if theirs is None:
                new.append(line)
            elif (theirs.name.rstrip("= "), *_cells(theirs)[1:]) != line.cells:
                for test in document.tests:
                    test.lines.insert(_body_start(test.lines), Line("VAR", (*line.cells, "scope=TEST")))
        return new

    def can_hold(self, keyword: Definition) -> bool:
        """Whether the suite has no keyword of this name, or has this very one."""
        theirs = self._keywords.get(normalised(keyword.name))
        if theirs is None:
            return True
        text = "".join(self._rows[theirs.lineno - 1 : theirs.end_lineno])
        return _words(text) == _words("\n".join(layout.definition_rows([keyword])))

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

    def _named(self, title: str) -> list[Any]:
        return [node for section in self._sections[title] for node in section.body if getattr(node, "name", None)]

    def _statements(self, title: str) -> list[Any]:
        nodes = (node for section in self._sections[title] for node in section.body)
        return [node for node in nodes if node.type not in (Token.EOL, Token.COMMENT)]

    def _refusal(self, reason: str, *hints: str) -> UsageError:
        return UsageError(f"Cannot append to {self._path}: {reason}. The file is unchanged.", [*hints, "another path"])


def _cells(statement: Any) -> tuple[str, ...]:
    return tuple(token.value for token in statement.data_tokens)


def _identity(setting: str, args: tuple[str, ...]) -> tuple[str, ...]:
    """What makes two settings the same one."""
    if setting in (*_IMPORTS.values(), "Metadata", Token.METADATA):
        return normalised(setting), *args[:1], *(args[-1:] if args[-2:-1] == ("AS",) else ())
    return (normalised(setting),)


def _body_start(lines: list[Line]) -> int:
    return next((at for at, line in enumerate(lines) if not line.cells[0].startswith("[")), len(lines))


def _words(text: str) -> list[str]:
    """The cells of a keyword, whatever its layout."""
    tokens = get_tokens(StringIO(f"*** Keywords ***\n{text}"), data_only=True)
    return [token.value.rstrip("= ") if token.type == Token.ASSIGN else token.value for token in tokens if token.value]
