"""Applies a cell's imports, variables, keywords and Python modules to the open run."""

import importlib
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from robot import running
from robot.api import TestSuite
from robot.errors import DataError
from robot.running.resourcemodel import Import
from robot.utils import normalize

from IntentLibrary.api import OWN_LIBRARY, SCREEN_KEYWORDS, Host
from rf_kernel.cells.reader import PythonModule
from rf_kernel.errors import CellError
from rf_kernel.private import Run, interruptibly


class Definitions:
    def __init__(self, run: Run, host: Host, module_directory: Path) -> None:
        self._run = run
        self._host = host
        self._directory = module_directory
        # By name: the imports of the cells' own modules, which are made again when a module changes.
        self._module_imports: dict[str, dict[str | None, tuple[str, ...]]] = {}
        module_directory.mkdir()
        sys.path.insert(0, str(module_directory))

    def apply(self, suite: TestSuite) -> None:
        """In robot's order: imports may use variables, and variables those of an imported file."""
        resource = suite.resource
        with self._run.declaring(resource.variables):
            for setting in resource.imports:
                self._import(setting)
        for keyword in list(resource.keywords):
            self._define(keyword)
        self._host.declare(suite)

    def add_module(self, module: PythonModule) -> None:
        """Runs the code as a module and imports that as a library. If it fails, the last version stays."""
        path = self._directory / f"{module.name}.py"
        previous = sys.modules.get(module.name)
        if previous and module.name not in self._module_imports:
            raise CellError(
                f"Python already has a module named '{module.name}'. Choose another name.", line=module.line
            )
        loaded = _executed(module, path)
        path.write_text(module.code, encoding="utf-8")
        sys.modules[module.name] = loaded
        self._run.forget_library(path)
        self._host.declare_module(module.name, module.code)
        imports = self._module_imports.setdefault(module.name, {})
        try:
            for alias, args in (imports or {None: ()}).items():
                self._run.import_library(module.name, args, alias)
        except DataError as error:
            # A class that needs arguments waits for its Library line.
            if imports or "expected" not in error.message:
                raise CellError(_cause(error), line=module.line) from None

    def import_backend_for(self, data: running.Keyword, keyword: running.LibraryKeyword) -> None:
        if keyword.name in SCREEN_KEYWORDS:
            self.import_backend(data.args)

    def import_backend(self, args: Sequence[object] = ()) -> None:
        """Before a step that needs a backend: imports the one that its arguments name, or else an installed one."""
        for name in self._host.backends_to_import(args):
            self._run.import_library(name)

    def _import(self, setting: Import) -> None:
        try:
            if not setting.name:
                raise DataError(f"{setting.setting_name} needs a name.")
            if setting.type != "LIBRARY":
                self._run.import_file(setting.type, setting.name, setting.args)
            elif setting.name == OWN_LIBRARY and not setting.alias:
                # It is imported from the start, and must keep its browsers and its recording.
                self._host.configure_like(self._run.instantiate(setting.name, setting.args))
            else:
                if setting.name in self._module_imports:
                    self._module_imports[setting.name][setting.alias] = setting.args
                    if setting.args and not setting.alias:
                        self._run.forget_library(self._directory / f"{setting.name}.py")
                importlib.invalidate_caches()
                self._run.import_library(setting.name, setting.args, setting.alias)
        except DataError as error:
            raise CellError(_cause(error), line=setting.lineno) from None
        setting.owner = self._run.suite.resource
        self._host.declare_import(setting)

    def _define(self, keyword: running.UserKeyword) -> None:
        resource = self._run.suite.resource
        name = normalize(keyword.name, ignore="_")
        resource.keywords = [*(old for old in resource.keywords if normalize(old.name, ignore="_") != name), keyword]


def _cause(error: DataError) -> str:
    return str(error.message).partition("\nTraceback (most recent call last)")[0].partition("\nPYTHONPATH:")[0]


def _executed(module: PythonModule, path: Path) -> ModuleType:
    loaded = ModuleType(module.name)
    loaded.__file__ = str(path)
    previous = sys.modules.get(module.name)
    # Dataclasses look their module up while it runs.
    sys.modules[module.name] = loaded
    try:
        interruptibly(exec, compile(module.code, path, "exec"), vars(loaded))
    except Exception as error:
        raise CellError(
            f"{type(error).__name__}: {getattr(error, 'msg', error)}", line=module.line + _line(error, path)
        ) from None
    finally:
        del sys.modules[module.name]
        if previous:
            sys.modules[module.name] = previous
    return loaded


def _line(error: Exception, path: Path) -> int:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
    return (lines[-1] if lines else getattr(error, "lineno", 0)) or 0
