"""What recorded steps rely on: the imports, variables and user keywords around them."""

import sys
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from robot.errors import DataError
from robot.libraries import STDLIBS
from robot.running import KeywordImplementation, LibraryKeyword, ResourceFile, TestCase, TestLibrary, UserKeyword
from robot.running.resourcemodel import Import as ImportSetting
from robot.running.resourcemodel import Variable

from IntentLibrary import private
from IntentLibrary.backends.discovery import ADAPTERS
from IntentLibrary.recording.model import OWN_LIBRARY, Definition, Import, Line, Usage
from IntentLibrary.recording.references import declared_name, names_in, normalised
from IntentLibrary.recording.source import keyword_definition, settings_of
from IntentLibrary.recording.values import value_cell

_ALWAYS_IMPORTED = ("BuiltIn", "Easter")
_KINDS = {"LIBRARY": "Library", "RESOURCE": "Resource", "VARIABLES": "Variables"}


def library_name(library: TestLibrary) -> str:
    """The class name of a backend or of this library, through aliases and subclasses. For others, the import name."""
    for base in getattr(library.code, "__mro__", ()):
        if base.__name__ in (OWN_LIBRARY, *ADAPTERS) and base.__module__.partition(".")[0] == base.__name__:
            return str(base.__name__)
    return str(library.real_name)


def library_of(keyword: KeywordImplementation | None) -> str | None:
    """None for a user keyword, and for one that was not found."""
    return library_name(keyword.owner) if isinstance(keyword, LibraryKeyword) else None


def instance_of(keyword: KeywordImplementation | None) -> Any:
    """The library object whose keyword it is."""
    return keyword.owner.instance if isinstance(keyword, LibraryKeyword) else None


class Surroundings:
    """Reads the running suite. A host whose definitions do not come from that suite adds them itself."""

    def __init__(self) -> None:
        self.imports: dict[tuple[str, str], Import] = {}
        # By normalised name.
        self.keywords: dict[str, Definition] = {}
        # By normalised name: lines of variable sections, each with whether an import brings it along.
        self.declarations: dict[str, tuple[Variable, bool]] = {}
        # What the calls in those keywords showed when they ran.
        self.usages: dict[Hashable, Usage] = {}
        self.test_settings: dict[str, list[Line]] = {}
        self.suite_settings: dict[str, Line] = {}
        self.modules: dict[str, str] = {}
        self.search_order: tuple[str, ...] = ()
        self.languages: list[str] = []
        self._added_imports: list[ImportSetting] = []
        self._added_variables: dict[str, tuple[Variable, bool]] = {}
        self._added_keywords: set[str] = set()

    def add_import(self, setting: ImportSetting) -> None:
        """Imports are found without this, but it keeps their arguments' source."""
        self._added_imports.append(setting)

    def add_variable(self, variable: Variable) -> None:
        """Variables are found without this, but it keeps their source."""
        self._added_variables[declared_name(variable.name)] = (variable, False)

    def add_keyword(self, keyword: UserKeyword) -> None:
        """It replaces one of the same name. It is exported if a step needs it."""
        self._added_keywords.add(normalised(keyword.name))
        self.keywords[normalised(keyword.name)] = keyword_definition(keyword, {})

    def add_module(self, name: str, source: str) -> None:
        """A library that exists only as text. An export writes it beside the suite and imports ``<name>.py``."""
        self.modules[name] = source

    def add_test(self, test: TestCase) -> None:
        """The documentation, tags and timeout of a test, for the recorded test of its name."""
        timeout = [Line("[Timeout]", (str(test.timeout),))] if test.timeout else []
        self.test_settings[test.name] = settings_of(test) + timeout

    def add_setting(self, name: str, *cells: str) -> None:
        """A line for the settings section, such as ``Documentation`` or ``Metadata``."""
        self.suite_settings[name + (cells[0] if name == "Metadata" else "")] = Line(name, cells)

    def owns(self, keyword: UserKeyword) -> bool:
        """Whether an export must define this user keyword, because no import does."""
        return keyword.owner is private.suite_file() or normalised(keyword.name) in self._added_keywords

    def refresh(self) -> None:
        """Takes in the running suite, which may have ended by the time of the export."""
        suite, resources = private.suite_file(), private.imported_resources()
        for keyword in suite.keywords:
            if normalised(keyword.name) not in self.keywords:
                self.keywords[normalised(keyword.name)] = keyword_definition(keyword, {})
        # The later wins, as in Robot: the first resource file over others, and the suite over all of them.
        for file in [*reversed(resources), suite]:
            self.declarations.update((declared_name(each.name), (each, file is not suite)) for each in file.variables)
        self.declarations.update(self._added_variables)
        for found in self._current_imports(suite, resources):
            self.imports[found.kind, found.alias or str(found.path or found.name)] = found
        self.search_order = private.library_search_order()
        self.languages = private.languages()

    def forget_suites(self) -> None:
        """Keeps only what a host has added. The running suite is read again for the next export."""
        self.imports, self.declarations = {}, {}
        self.keywords = {key: each for key, each in self.keywords.items() if key in self._added_keywords}

    def _current_imports(self, suite: ResourceFile, resources: list[ResourceFile]) -> Iterator[Import]:
        inherited = [found for file in resources for found in _resolved(file.imports, inherited=True)]
        declared = [*inherited, *_resolved([*suite.imports, *self._added_imports], inherited=False)]
        by_name = {found.alias or (found.path.stem if found.path else found.name): found for found in declared}
        for library in private.imported_libraries():
            if library.name not in _ALWAYS_IMPORTED:
                found = by_name.get(library.name)
                found = found if found and found.kind == "Library" else _library_import(library)
                yield found._replace(library=library_name(library))
        by_path = {found.path: found for found in declared}
        for file in resources:
            yield by_path.get(file.source) or Import("Resource", str(file.source), path=file.source)
        yield from (found for found in declared if found.kind == "Variables")


def _resolved(settings: Iterable[ImportSetting], inherited: bool) -> Iterator[Import]:
    for setting in settings:
        # Robot has already reported an import that fails.
        with suppress(DataError):
            name = private.import_name(setting)
            path = Path(name) if Path(name).is_absolute() else None
            uses = tuple(used for cell in (setting.name, *setting.args) for used in names_in(cell))
            yield Import(_KINDS[setting.type], name, tuple(setting.args), setting.alias, path, None, inherited, uses)


def _library_import(library: TestLibrary) -> Import:
    """The import of a library that was imported at run time, from the arguments that it got."""
    init, source = library.init, library.source
    args = [value_cell(value) or str(value) for value in init.positional]
    args += [f"{name}={value_cell(value) or value}" for name, value in init.named.items()]
    path = None
    if source and not _is_importable(library.real_name):
        path = source.parent if source.name == "__init__.py" else source
    alias = library.name if library.name != library.real_name else None
    return Import("Library", library.real_name, tuple(args), alias, path)


def _is_importable(name: str) -> bool:
    # importlib.util.find_spec would also answer for a module that was imported by its path.
    return name in STDLIBS or any(finder.find_spec(name.partition(".")[0], None) for finder in sys.meta_path)
