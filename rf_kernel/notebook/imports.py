"""The imports of a notebook's suite: those that it wrote, and those that a kernel would have made for it."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from robot.running import ResourceFile

from IntentLibrary.api import BACKENDS, OWN_LIBRARY, SCREEN_KEYWORDS, as_cell, missing_backends, normalised, option_cell

# Normalised keyword names, each with the cells after it.
Calls = list[tuple[str, tuple[str, ...]]]


class SuiteImports:
    def __init__(self, directory: Path, destination: Path, modules: Collection[str], module_directory: Path) -> None:
        self._module_directory = module_directory
        self._directory = directory
        self._modules = modules
        self._rows: dict[tuple[str, ...], list[str]] = {}
        self._in_steps: set[str] = set()
        try:
            way_back = Path(os.path.relpath(directory.resolve(), destination.resolve()))
        except ValueError:
            # Windows has no relative path to another drive.
            way_back = directory.resolve()
        self._prefix = "" if way_back == Path() else f"{as_cell(way_back.as_posix())}/"
        # What the notebook's ${CURDIR} is in the suite.
        self.notebook_directory = (("" if way_back.is_absolute() else "${CURDIR}/") + self._prefix).rstrip("/")

    def add(self, kind: str, cells: list[str]) -> None:
        name, *rest = cells or [""]
        alias = rest[-1:] if rest[-2:-1] == ["AS"] else []
        key = (kind, name, *(rest if kind == "Variables" else alias))
        # The kernel takes new arguments for these, and ignores those of other libraries, as robot does.
        if key not in self._rows or name == OWN_LIBRARY or (name in self._modules and rest):
            self._rows[key] = [kind, name, *rest]

    def as_step(self, kind: str, cells: list[str]) -> list[str]:
        """For an import that needs the result of an earlier step."""
        self._in_steps.add(cells[0])
        return [f"Import {kind}", self._located(cells[0]), *cells[1:]]

    def rows(self, calls: Calls, has_several_tests: bool) -> Iterator[list[str]]:
        names = {row[1] for row in self._rows.values()} | self._in_steps | self._imported_by_resources()
        names |= {args[0] for keyword, args in calls if keyword == "importlibrary" and args}
        steps = [args for keyword, args in calls if keyword in map(normalised, SCREEN_KEYWORDS)]
        default = option_cell(self._rows.get(("Library", OWN_LIBRARY), []), "backend")
        backends = missing_backends([name for name in BACKENDS if name in names], steps, default)
        implied = [["Library", name] for name in (*backends, OWN_LIBRARY, *self._modules) if name not in names]
        for kind, name, *rest in [*implied, *self._rows.values()]:
            if name == "Browser" and has_several_tests and not option_cell(rest, "auto_closing_level"):
                # Browser would close a test's pages when it ends.
                rest.insert(rest.index("AS") if "AS" in rest else len(rest), "auto_closing_level=SUITE")
            yield [kind, self._located(name), *rest]

    def _located(self, name: str) -> str:
        """A kernel finds files and Python modules beside the notebook."""
        if name in self._modules:
            return as_cell((self._module_directory / f"{name}.py").as_posix())
        if (self._directory / f"{name}.py").is_file():
            name += ".py"
        is_beside = not Path(name).is_absolute() and (self._directory / name).is_file()
        return self._prefix + name if is_beside else name

    def _imported_by_resources(self) -> set[str]:
        pending = [(self._directory, name) for kind, name, *_ in self._rows.values() if kind == "Resource"]
        seen: set[Path] = set()
        names = set()
        while pending:
            directory, name = pending.pop()
            path = (directory / name.removeprefix("${CURDIR}/")).resolve()
            if path not in seen and path.is_file():
                seen.add(path)
                for setting in ResourceFile.from_file_system(path, process_curdir=False).imports:
                    if setting.type == "RESOURCE":
                        pending.append((path.parent, setting.name))
                    elif not setting.alias or setting.name != OWN_LIBRARY:
                        names.add(setting.name)
        return names
