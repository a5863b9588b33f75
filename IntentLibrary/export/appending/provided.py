"""What an existing suite and its imports define and rely on. It is read without running any of it."""

import ast
import re
from contextlib import suppress
from pathlib import Path

from robot.api.parsing import Keyword, Token, get_resource_model
from robot.errors import DataError
from robot.parsing.model.blocks import File
from robot.parsing.model.statements import Statement
from robot.utils import find_file, unescape

from IntentLibrary.recording.references import BDD_PREFIX, declared_name, names_in, normalised

_SCALAR = re.compile(r"\$\{([^{}]+)\}")
_READABLE = (".resource", ".robot", ".txt", ".tsv")


def runs_keywords(name: str) -> bool:
    """Whether a keyword or a setting may have the name of another among its arguments."""
    return bool(re.search("keyword|executestep|setup|teardown", normalised(name)))


def cells_of(keyword: ast.AST) -> list[str]:
    """Whatever its layout."""
    tokens = (token for statement in _statements(keyword) for token in statement.data_tokens)
    return [token.value.rstrip("= ") if token.type == Token.ASSIGN else token.value for token in tokens]


class Provided:
    """Of a file and, at any depth, its resource files. Names are normalised."""

    def __init__(self, model: File, directory: Path) -> None:
        # The cells of each keyword of a resource file.
        self.keywords: dict[str, list[str]] = {}
        # The names that are called, as they are written but for a BDD prefix.
        self.calls: set[str] = set()
        # The variables that are declared or used.
        self.variables: set[str] = set()
        self.libraries: set[str] = set()
        self.resources: set[Path] = set()
        # Only running a variable file tells what it has.
        self.has_variable_files = False
        self.has_unread_resources = False
        self._scalars = {"/": "/", "execdir": Path.cwd().as_posix()}
        self._read(model, directory)

    def may_have_variable(self, key: str) -> bool:
        return key in self.variables or self.has_variable_files or self.has_unread_resources

    def _read(self, model: File, directory: Path) -> None:
        imports = []
        for statement in _statements(model):
            name, *args = [token.value for token in statement.data_tokens] or [""]
            self.variables.update(normalised(used) for cell in (name, *args) for used in names_in(cell))
            self.has_variable_files |= statement.type == Token.VARIABLES
            if statement.type == Token.VARIABLE and len(args) == 1:
                self._scalars.setdefault(declared_name(name), args[0].replace("${CURDIR}", directory.as_posix()))
            elif statement.type == Token.RESOURCE:
                imports += args[:1]
            elif statement.type == Token.LIBRARY:
                self.libraries.update(args[-1:] if args[-2:-1] == ["AS"] else args[:1])
            elif called := statement.get_token(Token.KEYWORD, Token.NAME):
                names = [called.value, *(args if runs_keywords(called.value) else ())]
                self.calls.update(names, (BDD_PREFIX.sub("", name) for name in names))
        for cell in imports:
            self._read_resource(cell, directory)

    def _read_resource(self, cell: str, directory: Path) -> None:
        cell = cell.replace("${CURDIR}", directory.as_posix())
        for _ in range(len(self._scalars)):
            cell = _SCALAR.sub(lambda match: self._scalars.get(normalised(match[1]), match[0]), cell)
        with suppress(DataError):
            path = Path(find_file(unescape(cell), str(directory))).resolve()
            if path in self.resources:
                return
            if path.suffix.lower() in _READABLE:
                model = get_resource_model(path, data_only=True)
                self.resources.add(path)
                for node in (node for section in model.sections for node in section.body):
                    if isinstance(node, Keyword):
                        self.keywords.setdefault(normalised(node.name), cells_of(node))
                self._read(model, path.parent)
                return
        self.has_unread_resources = True


def _statements(node: ast.AST) -> list[Statement]:
    """In the order of the source."""
    if isinstance(node, Statement):
        return [node]
    return [statement for child in ast.iter_child_nodes(node) for statement in _statements(child)]
