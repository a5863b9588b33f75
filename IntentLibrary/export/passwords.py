"""Takes passwords out of a suite. Each becomes a Secret variable that is read from the environment."""

import re
from collections.abc import Iterable
from dataclasses import replace

from robot.api.types import Secret
from robot.utils import unescape

from IntentLibrary.export.document import Document
from IntentLibrary.recording.arguments import STEP_KEYWORDS
from IntentLibrary.recording.model import Line
from IntentLibrary.recording.references import names_in, names_set, normalised
from IntentLibrary.recording.typed_text import passwords_in, without_embedded
from IntentLibrary.recording.values import unescaped
from IntentLibrary.secrets import registry
from IntentLibrary.secrets.forms import ENCODINGS, is_distinctive, is_unique

_WHOLE_NAME = re.compile(r"\\.|\$\{([^{}]+)\}|\$(\w+)", re.DOTALL)
_ONLY_TEXT = re.compile(r"\$\{[^{}]+\.value\}")
# In the reverse order of preference, as several may give the same text.
_EXPRESSIONS = {"{}.upper()": str.upper, "{}.lower()": str.lower, **dict(reversed(ENCODINGS.items()))}


class Passwords:
    def __init__(self, taken: Iterable[str], earlier: dict[str, str]) -> None:
        """``earlier`` has the names from other exports to the file, by password, and gains those of this one."""
        self._taken = set(map(normalised, taken))
        self._earlier = earlier
        self._names: dict[str, str] = {}
        # By normalised name: the variables that carried a password to its field.
        self._carriers: dict[str, str] = {}
        self._carried = registry.only_carried()
        # The carriers that were plain text in the variable section, and are now Secrets.
        self._promoted: set[str] = set()
        # What a replay needs.
        self.environment: dict[str, str] = {}

    def secret_cell(self, name: str, secret: Secret) -> str:
        """The cell from which a ``Secret`` variable gets its value."""
        if not registry.is_hidden(secret.value):
            registry.remember(secret.value)
        variable = re.sub(r"\W", "_", name.upper(), flags=re.ASCII)
        while self.environment.setdefault(variable, secret.value) != secret.value:
            variable += "_"
        return f"%{{{variable}}}"

    def find_carriers(self, lines: Iterable[Line]) -> None:
        for line in lines:
            for position, password in passwords_in(line).items():
                self._carriers.update(dict.fromkeys(map(normalised, names_in(line.args[position])), password))

    def promote(self, variables: list[Line], reassigned: set[str]) -> None:
        """Turns ``${PASSWORD}    text`` in the variable section into a Secret of the same name."""
        for position, line in enumerate(variables):
            name, key = line.name[2:-1], normalised(line.name[2:-1])
            password = unescaped(line.args[0]) if len(line.args) == 1 else None
            if name.endswith(": Secret") and line.args[0].startswith("%{") and "=" not in line.args[0]:
                continue
            is_password = password in _recognisable()
            if password and (is_password or self._carriers.get(key) == password) and key not in reassigned:
                variables[position] = Line(f"${{{name}: Secret}}", (self.secret_cell(name, Secret(password)),))
                self._promoted.add(key)
                self._names.setdefault(password, name)
            else:
                variables[position] = self._without_carried(line, [name])

    def hidden(self, lines: list[Line], is_keyword: bool = False) -> list[Line]:
        """The lines without the passwords that they were seen to type or to pass on."""
        if not registry.hidden():
            return lines
        local = set(map(normalised, names_set(lines))) if is_keyword else set()
        typed = ((line.args[at], word) for line in lines for at, word in passwords_in(line).items())
        if any(_start_of(word, cell) is not None for cell, word in typed):
            # An argument named ${password} would hide a variable of that name.
            self._taken |= local
        return [self._hidden(self._without_carried(line, names_set([line])), self._promoted - local) for line in lines]

    def sweep(self, document: Document) -> None:
        """Replaces what is left of distinctive secrets, in any cell and any encoding, and declares the variables."""
        # A form that no expression gives, such as part of a base64 text, gets a variable of its own.
        cells = (cell for line in document.lines() for cell in line.cells) if registry.known() else ()
        forms = {text: (text, "{}") for cell in cells for text in registry.found_in(unescape(cell))}
        for expression, encode in _EXPRESSIONS.items():
            passwords = (
                each for each in _recognisable() if is_distinctive(each.lower()) or encode in ENCODINGS.values()
            )
            forms |= {encode(password): (password, expression) for password in passwords}
        if forms:
            ordered = sorted(forms, key=len, reverse=True)
            # Escapes and variable names are matched only to be stepped over.
            pattern = re.compile("|".join([*(f"({_as_written(form)})" for form in ordered), r"\\.|[$@&%]\{[\w :.]+\}"]))

            def replacement(match: re.Match[str]) -> str:
                if match.lastindex is None:
                    return match[0]
                password, expression = forms[ordered[match.lastindex - 1]]
                text = f"{self._name(password)}.value"
                return f"${{{text}}}" if expression == "{}" else f"${{{{ {expression.format('$' + text)} }}}}"

            document.rewrite_cells(lambda cell: pattern.sub(replacement, cell))
        for password, name in self._names.items():
            if normalised(name) not in self._promoted:
                document.variables.append(Line(f"${{{name}: Secret}}", (self.secret_cell(name, Secret(password)),)))

    def _name(self, password: str) -> str:
        if password not in self._names:
            name, number = self._earlier.get(password), 1
            while name is None:
                candidate = "PASSWORD" if number == 1 else f"PASSWORD_{number}"
                is_free = normalised(candidate) not in self._taken and candidate not in self._names.values()
                name, number = candidate if is_free and candidate not in self._earlier.values() else None, number + 1
            self._names[password] = self._earlier[password] = name
        return self._names[password]

    def _hidden(self, line: Line, promoted: set[str]) -> Line:
        usage, args, passwords = line.usage, [], passwords_in(line)
        for position, cell in enumerate(line.args):
            password = passwords.get(position)
            start = _start_of(password, cell) if password else None
            if password and start is not None:
                cell = f"{cell[:start]}${{{self._name(password)}.value}}"
            else:
                cell = _as_text(cell, promoted)
            was_plain = cell != line.args[position]
            if usage and password and was_plain and usage.is_own(*STEP_KEYWORDS) and _ONLY_TEXT.fullmatch(cell):
                # These keywords take the Secret itself.
                cell = cell.removesuffix(".value}") + "}"
                usage = replace(usage, takes_secret=True)
            args.append(cell)
        name = _as_text(line.name, promoted) if usage else line.name
        name, *args = without_embedded(line, (name, *args), lambda text: f"${{{self._name(text)}.value}}")
        return line._replace(name=name, args=tuple(args), usage=usage)

    def _without_carried(self, line: Line, assigned: Iterable[str]) -> Line:
        # The step to which a variable carried a password may have failed, and so be missing from the recording.
        carried = (text for name in assigned for text in (self._carriers.get(normalised(name)), *self._carried))
        for password in filter(None, carried):
            cells = [(cell, _start_of(password, cell)) for cell in line.args]
            args = (cell if at is None else f"{cell[:at]}${{{self._name(password)}.value}}" for cell, at in cells)
            line = line._replace(args=tuple(args))
        return line


def _recognisable() -> list[str]:
    """What is taken for a password wherever it occurs."""
    return [text for text in registry.hidden() if (is_distinctive if text in registry.known() else is_unique)(text)]


def _start_of(password: str, cell: str) -> int | None:
    """Where the password starts, in a cell that is the password or ``name=`` and the password."""
    starts = (0, cell.find("=") + 1)
    return next((start for start in starts if unescaped(cell[start:]) == password), None)


def _as_text(cell: str, promoted: set[str]) -> str:
    """The cell, reading the text of each variable that has become a Secret."""

    def reading(match: re.Match[str]) -> str:
        if normalised(match[1] or match[2] or "") not in promoted:
            return match[0]
        return f"${{{match[1]}.value}}" if match[1] else f"{match[0]}.value"

    return _WHOLE_NAME.sub(reading, cell) if promoted else cell


def _as_written(text: str) -> str:
    """A pattern for ``text`` in a cell, where any character may be escaped."""
    short = {"\n": r"\\n", "\r": r"\\r", "\t": r"\\t", " ": r"\$\{SPACE\}"}
    ways = (
        [rf"\\?{re.escape(char)}", rf"\\x(?i:{ord(char):02x})", rf"\\u(?i:{ord(char):04x})", short.get(char)]
        for char in text
    )
    return "".join(f"(?:{'|'.join(filter(None, way))})" for way in ways)
