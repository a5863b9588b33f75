"""Splits a cell into the blocks that run one after another. Robot's own parser reads every line."""

import ast
import keyword
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import StringIO
from pathlib import Path
from typing import Any, cast

from robot.api import Languages, Token, get_model
from robot.api.parsing import File, KeywordCall, ModelVisitor, TestCase, TestTemplate
from robot.parsing.model import Statement
from robot.variables import search_variable

from rf_kernel.errors import CellError

IMPORTS = ("library", "resource", "variables")
_PIPE = re.compile(r"\|(\s|$)")
_HEADER = re.compile(r"(\|\s+)?\*")
_MAGIC = re.compile(r"%(?!\{)(\S*)\s*(.*)")
_LANGUAGE = re.compile(r"language:\s*(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Magic:
    line: int
    name: str
    argument: str


@dataclass(frozen=True)
class Value:
    """A variable alone on a line."""

    line: int
    expression: str


@dataclass(frozen=True)
class Steps:
    """Bare lines, as the one test of ``model``."""

    line: int
    model: File
    lines: list[str]


@dataclass(frozen=True)
class Sections:
    """What follows the first header, or a bare import."""

    line: int
    model: File


@dataclass(frozen=True)
class PythonModule:
    line: int
    name: str
    code: str


@dataclass(frozen=True)
class Language:
    line: int
    name: str


Block = Magic | Value | Steps | Sections | PythonModule | Language


def lines_of(source: str) -> list[str]:
    """The lines of a cell, without the indentation that they share."""
    lines = source.removeprefix("\ufeff").splitlines()
    margin = os.path.commonprefix([line[: -len(line.lstrip())] for line in lines if line.strip()])  # noqa: RUF071
    return [line[len(margin) :] for line in lines]


def indented(lines: list[str]) -> list[str]:
    return [f"| {line}" if _PIPE.match(line) else f"    {line}".rstrip() for line in lines]


def is_header(line: str) -> bool:
    return bool(_HEADER.match(line))


class CellReader:
    """Reads the cells of one notebook, in order. A ``Language:`` line and ``Test Template`` outlast their cell."""

    def __init__(self, directory: Path | None = None, languages: Languages | None = None) -> None:
        self._curdir = str(directory).replace("\\", "\\\\") if directory else None
        self._languages = languages or Languages()
        self._template: str | None = None

    def read(self, source: str) -> list[Block]:
        lines = lines_of(source)
        first = next((index for index, line in enumerate(lines) if line.strip()), 0)
        if lines and lines[first].startswith("%%"):
            return [_python_module(source, first + 1)]
        split = next((index for index, line in enumerate(lines) if is_header(line)), len(lines))
        blocks = list(self._bare(lines[:split]))
        if split < len(lines):
            blocks.append(self._sections(split + 1, lines[split:]))
        return blocks

    def _bare(self, lines: list[str]) -> Iterator[Block]:
        if not lines:
            return
        start = 1
        # Magics and the like are set apart only between whole statements, so not inside a FOR or after a "...".
        for node in cast(TestCase, self._steps(1, lines).model.sections[-1].body[0]).body:
            if isinstance(node, Statement) and node.type in Token.SETTING_TOKENS:
                raise CellError(
                    f"{node.data_tokens[0].value} belongs to a test or a keyword, and this line is in neither.",
                    ["*** Test Cases ***"],
                    line=node.lineno,
                    name="SyntaxError",
                )
            block = self._special(node, lines) if isinstance(node, KeywordCall) else None
            if block:
                yield from self._any_steps(start, lines[start - 1 : node.lineno - 1])
                yield block
                start = node.end_lineno + 1
        yield from self._any_steps(start, lines[start - 1 :])

    def _special(self, call: KeywordCall, lines: list[str]) -> Block | None:
        text = lines[call.lineno - 1].strip()
        words = [token.value for token in call.data_tokens]
        if magic := _MAGIC.fullmatch(text):
            return Magic(call.lineno, magic[1].lower(), magic[2])
        if len(words) == 1 and search_variable(words[0], "$@&%", ignore_errors=True).is_variable():
            return Value(call.lineno, words[0])
        if language := _LANGUAGE.fullmatch(" ".join(words)):
            self._parse(call.lineno, [], [language[0]], check=True)
            return Language(call.lineno, language[1])
        if words[0].lower() in IMPORTS:
            rows = lines_of("\n".join(lines[call.lineno - 1 : call.end_lineno]))
            return Sections(call.lineno, self._parse(call.lineno, ["*** Settings ***"], rows, check=True))
        return None

    def _any_steps(self, line: int, lines: list[str]) -> Iterator[Steps]:
        if any(text.strip() and not text.lstrip().startswith("#") for text in lines):
            yield self._steps(line, lines)

    def _steps(self, line: int, lines: list[str]) -> Steps:
        return Steps(line, self._parse(line, ["*** Test Cases ***", "Cell"], indented(lines)), lines)

    def _sections(self, line: int, lines: list[str]) -> Sections:
        model = self._parse(line, [], lines, check=True)
        templates = [node.value for node in statements(model) if isinstance(node, TestTemplate)]
        if templates:
            self._template = templates[-1]
        elif self._template:
            # A template changes how the rows of a test are read.
            model = self._parse(line, ["*** Settings ***", f"Test Template    {self._template}"], lines)
        return Sections(line, model)

    def _parse(self, line: int, preamble: list[str], lines: list[str], check: bool = False) -> File:
        text = "".join(f"{row}\n" for row in [*preamble, *lines])
        model = get_model(StringIO(text), curdir=self._curdir, lang=self._languages)
        for statement in statements(model):
            for token in statement.tokens:
                token.lineno += line - 1 - len(preamble)
        if check:
            _SyntaxCheck().visit(model)
        return model


def statements(node: ast.AST) -> list[Statement]:
    """Every statement under a node of Robot's parsing model, in order."""
    if isinstance(node, Statement):
        return [node]
    return [statement for child in ast.iter_child_nodes(node) for statement in statements(child)]


def text_of(*nodes: ast.AST) -> str:
    """The source of some nodes, comments included, without blank lines around it."""
    text = "".join(token.value for node in nodes for statement in statements(node) for token in statement.tokens)
    return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n")


class _SyntaxCheck(ModelVisitor):
    """Refuses a broken definition before it can replace a working one."""

    def visit_TestCase(self, node: object) -> None:
        """As under robot, a test runs up to its error."""

    def generic_visit(self, node: Any) -> None:
        tokens = getattr(node, "tokens", ())
        errors = [token.error for token in tokens if token.type in (Token.ERROR, Token.INVALID_HEADER)]
        if errors := errors or list(getattr(node, "errors", ())):
            raise CellError(errors[0], line=node.lineno, name="SyntaxError")
        super().generic_visit(node)


def _python_module(source: str, line: int) -> PythonModule:
    # Python's line ends are fewer than those of str.splitlines.
    header, _, code = source.lstrip("\ufeff").lstrip().partition("\n")
    match header.split():
        case ["%%python", "module", name] if name.isidentifier() and not keyword.iskeyword(name):
            return PythonModule(line, name, code)
    raise CellError(
        f"'{header.strip()}' is not understood. The one cell magic takes the name of a Python module.",
        ["%%python module Helpers"],
        line=line,
        name="SyntaxError",
    )
