"""Composes the document of an export from a recording."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from robot.utils import is_truthy

from IntentLibrary import log, private
from IntentLibrary.backends.discovery import ADAPTERS, launch_plan
from IntentLibrary.errors import UsageError, did_you_mean
from IntentLibrary.export.document import Document
from IntentLibrary.export.imports import aliases_of, import_lines
from IntentLibrary.export.native import Translator
from IntentLibrary.export.opening_and_closing import SETUP, closing, with_opening
from IntentLibrary.export.passwords import Passwords
from IntentLibrary.export.structure import Assembler, by_test, called_keywords, placed
from IntentLibrary.export.tidying import tidied
from IntentLibrary.export.variables import VariableSection, connect
from IntentLibrary.recording.masking import shown
from IntentLibrary.recording.model import OWN_LIBRARY, Definition, Line, RecordedStep, Usage
from IntentLibrary.recording.opening import Opening
from IntentLibrary.recording.references import declared_name, names_needed, names_set, names_used, normalised
from IntentLibrary.recording.surroundings import Surroundings, library_of
from IntentLibrary.recording.values import text_cell

_MOST_NAMED = 20


@dataclass(frozen=True)
class ExportOptions:
    """As `Build Test Suite` takes them."""

    bdd_style: bool = False
    native: bool | str = False
    append: bool = False
    overwrite: bool = False
    replay: bool = False
    session_id: str | None = None


@dataclass
class Destination:
    """What the place of an export asks of it."""

    # The folder to which imports are relative. They are absolute without one.
    directory: Path | None = None
    is_file: bool = False
    # Of a suite that it is appended to: whether a keyword clashes with none there, and its variables.
    can_hold: Callable[[Definition], bool] = field(default=lambda keyword: True)
    variables: set[str] = field(default_factory=set)
    # By password: the variable that it got in earlier exports.
    password_names: dict[str, str] = field(default_factory=dict)


class Composer:
    """Changes the steps that it is given."""

    def __init__(
        self, steps: list[RecordedStep], surroundings: Surroundings, opening: Opening, options: ExportOptions
    ) -> None:
        self._surroundings, self._opening, self._options = surroundings, opening, options
        self._settings = opening.runner.sessions.settings
        self._aliases = aliases_of(surroundings)
        manages_sessions = ("New Intent Session", "Close Intent Session")
        self._steps = [
            step
            for step in steps
            if not (options.session_id and any(usage.is_own(*manages_sessions) for usage in step.calls))
        ]
        if not self._steps:
            raise UsageError("The recording is empty, so there is no suite to build.", ["Start Step Recording"])
        if options.session_id and (shared := next((step for step in steps if len(step.sessions) > 1), None)):
            raise UsageError(
                f"One step uses the sessions {' and '.join(shared.sessions)}, so neither can be exported alone:\n"
                + shown(shared),
                ["Build Test Suite without session_id="],
            )
        calls = [usage for step in self._steps for usage in step.calls]
        used = {usage.facts.backend if usage.facts else usage.library for usage in calls}
        used.update(opening.backends.get(session) for step in self._steps for session in step.sessions)
        self._live_backends = ADAPTERS.keys() & used
        self._native = self._native_backend()
        # What a replay needs in its environment.
        self.environment: dict[str, str] = {}

    def compose(self, destination: Destination) -> Document:
        native, surroundings = self._native, self._surroundings
        opener = (
            [self._own_call(native, *cells) for cells in launch_plan(native, self._settings).exported()]
            if native
            else []
        )
        self._steps = with_opening(by_test(self._steps), self._opening, self._options.session_id, native, opener)
        if order := tuple(map(text_cell, surroundings.search_order)):
            ordering = Line("Set Library Search Order", order, usage=Usage("Set Library Search Order", "BuiltIn"))
            if not any(usage.keyword == ordering.name for step in self._steps for usage in step.calls):
                self._steps.insert(0, RecordedStep.of(ordering, test=SETUP))
        document = Document(surroundings.languages, keywords=called_keywords(self._step_lines(), surroundings.keywords))
        for definition in document.keywords:
            definition.lines[:] = map(_identified, definition.lines)
        steps = placed(self._steps, self._options.bdd_style)
        read = {key for step in self._steps for key in step.reads}
        written = {key for step in self._steps for key in step.writes}

        passwords = Passwords({*read, *written, *destination.variables}, destination.password_names)
        section = VariableSection(surroundings, passwords.secret_cell)
        section.add(connect(steps, passwords.secret_cell).values())
        for definition in document.keywords:
            names = names_needed(definition.lines, definition.embedded)
            section.add_current(name for name in names if normalised(name) not in written)
        document.variables = section.lines
        passwords.find_carriers([*self._step_lines(), *document.lines()])
        passwords.promote(document.variables, written)
        used_live = self._names_used(document)
        self._rewrite(document, passwords, used_live)
        obsolete = used_live - self._names_used(document)
        document.variables[:] = [line for line in document.variables if declared_name(line.name) not in obsolete]

        document.settings = [*surroundings.suite_settings.values(), *self._imports(document, destination)]
        # What a resource file imports may depend on a variable that the command line has set.
        section.add_current(name for found in surroundings.imports.values() if found.inherited for name in found.uses)
        section.add_current(names_needed(document.settings))
        Assembler(document, surroundings, destination.can_hold).assemble(steps)
        document.settings += closing(self._steps, native, self._aliases)
        passwords.sweep(document)
        if destination.directory and destination.is_file:
            _restore_curdir(document, destination.directory)
        self.environment = passwords.environment
        return document

    def _names_used(self, document: Document) -> set[str]:
        values = [line._replace(name="") for line in document.variables]
        calls = [line for definition in document.keywords for line in definition.lines]
        return set(map(normalised, names_used([*self._step_lines(), *calls, *values])))

    def _rewrite(self, document: Document, passwords: Passwords, used: set[str]) -> None:
        keywords = document.keywords
        everything = [*self._step_lines(), *(line for definition in keywords for line in definition.lines)]
        embedded = (name for definition in keywords for name in definition.embedded)
        written = (name for step in self._steps for name in step.writes)
        changing = set(map(normalised, [*names_set(everything), *embedded, *written]))
        one_session, translator = self._options.session_id is not None, None
        if self._native:
            alias = self._aliases.get(self._native, self._native)
            translator = Translator(self._native, alias, self._settings, used, changing)

        def rewritten(lines: list[Line], is_keyword: bool) -> list[Line]:
            lines = passwords.hidden(lines, is_keyword)
            lines = [tidied(line, used, one_session, not is_keyword and line.depth == 0) for line in lines]
            return translator.translated(lines) if translator else lines

        for definition in keywords:
            definition.lines[:] = rewritten(definition.lines, True)
        for step in self._steps:
            step.lines = rewritten(step.lines, False)
        if translator:
            # A resource file is not ours to rewrite.
            translator.untranslated += [step.lines[0] for step in self._steps if OWN_LIBRARY in step.relied_on]
        if translator and translator.untranslated:
            texts = list(
                dict.fromkeys(shown(RecordedStep([line._replace(depth=1)])) for line in translator.untranslated)
            )
            more = [f"    and {len(texts) - _MOST_NAMED} more"] * (len(texts) > _MOST_NAMED)
            opening = f"{self._native} has no equivalent for these steps, so they stay as they are:"
            log.warn("\n".join([opening, *texts[:_MOST_NAMED], *more]))

    def _imports(self, document: Document, destination: Destination) -> list[Line]:
        lines = [*self._step_lines(), *document.lines()]
        needed = {usage.library for line in lines if line.usage for usage in line.usage.chain()}
        needed.update(name for step in self._steps for name in step.relied_on)
        backends = {self._native} if self._native else self._live_backends
        if OWN_LIBRARY in needed:
            needed |= backends
        backend = next(iter(backends)) if len(backends) == 1 else self._settings.backend
        names = set(filter(None, needed))
        return import_lines(self._surroundings, names, self._settings, backend, destination.directory)

    def _native_backend(self) -> str | None:
        wish = self._options.native
        if not is_truthy(wish):
            return None
        if normalised(str(wish)) in ("true", "yes", "on", "1"):
            choices = self._live_backends or set(self._aliases)
            if len(choices) > 1:
                hints = [f"native={name}" for name in sorted(choices)]
                raise UsageError(f"native=True cannot choose between {' and '.join(sorted(choices))}.", hints)
            return next(iter(choices), None)
        names = {**{name: name for name in ADAPTERS}, **{alias: name for name, alias in self._aliases.items()}}
        for spelled, name in names.items():
            if normalised(str(wish)).removesuffix("library") == normalised(spelled).removesuffix("library"):
                return name
        raise UsageError(
            f"native= takes True or one of {', '.join(ADAPTERS)}, not '{wish}'.{did_you_mean(str(wish), names)}"
        )

    def _own_call(self, backend: str, keyword: str, *args: str) -> Line:
        return Line(f"{self._aliases.get(backend, backend)}.{keyword}", args, usage=Usage(keyword, backend))

    def _step_lines(self) -> Iterator[Line]:
        return (line for step in self._steps for line in step.lines)


def _identified(line: Line) -> Line:
    """A call in a user keyword that never ran has yet to be matched with its library."""
    if line.usage is None or line.usage.library:
        return line
    found = private.find_keyword(line.name)
    return line._replace(usage=Usage(found.name, library)) if (library := library_of(found)) else line


def _restore_curdir(document: Document, directory: Path) -> None:
    """Robot replaces ``${CURDIR}`` while it parses. Beside the original suite it means the same again."""
    written = str(directory).replace("\\", "\\\\")
    # A folder such as /app is also a part of addresses and locators, which must not move with the suite.
    is_distinctive = len(directory.parts) > 2 or bool(directory.drive and directory.name)
    if is_distinctive and any(written in cell for line in document.lines() for cell in line.args):
        pattern = re.compile(rf"(?<![\w.}}-]){re.escape(written)}(?![\w.-])")
        document.rewrite_cells(lambda cell: pattern.sub("${CURDIR}", cell))
