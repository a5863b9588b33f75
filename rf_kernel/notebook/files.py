"""Notebooks without a kernel: as suites for robot, and as .robot files."""

import atexit
import shutil
import tempfile
from io import StringIO
from pathlib import Path
from uuid import uuid4

from robot.api import TestSuite, get_model
from robot.running import TestDefaults

from IntentLibrary.api import as_cell, write_atomically
from rf_kernel.errors import CellError, NotebookError
from rf_kernel.notebook.conversion import CodeCell, Conversion


class OtherKernel(NotebookError):
    """The notebook is sound, but not Robot's."""


class NotebookParser:
    """Runs notebooks as suites: ``robot --parser rf_kernel.NotebookParser notebooks/``"""

    extension = ".ipynb"

    def parse(self, source: Path, defaults: TestDefaults) -> TestSuite:
        name = TestSuite.name_from_source(source)
        modules = Path(tempfile.gettempdir(), f"rf_kernel-{uuid4().hex}")
        try:
            conversion = _convert(source, Conversion(source, source.parent, modules))
        except NotebookError as error:
            # As a test, so that the report names the file and the other notebooks still run.
            suite = TestSuite(name=name, source=source)
            verdict = "Skip" if isinstance(error, OtherKernel) else "Fail"
            suite.tests.create(name=name).body.create_keyword(f"BuiltIn.{verdict}", [as_cell(f"{error}")])
            return suite
        if conversion.modules:
            _write_for_this_run(conversion.modules, modules)
        model = get_model(StringIO(conversion.text()), curdir=str(source.parent).replace("\\", "\\\\"))
        model.source = source
        return TestSuite.from_model(model, defaults=defaults)


def export(notebook: Path, suite: Path, overwrite: bool = False) -> list[Path]:
    """Writes the suite, and beside it a file for each Python module. Returns their paths."""
    conversion = _convert(notebook, Conversion(notebook, suite.parent))
    files = {suite.with_name(f"{name}.py"): code for name, code in conversion.modules.items()}
    files[suite] = conversion.text()
    for path, text in files.items():
        if path.resolve() == notebook.resolve():
            raise NotebookError(f"'{path}' is the notebook itself. Name a .robot file to write.")
        if path.exists() and not overwrite and path.read_bytes() != text.encode():
            raise NotebookError(f"'{path}' exists and holds something else. Add --overwrite to replace it.")
    for path, text in files.items():
        write_atomically(path, text.encode())
    return list(files)


def _convert(notebook: Path, conversion: Conversion) -> Conversion:
    for cell in _code_cells(notebook):
        try:
            conversion.add(cell)
        except CellError as error:
            line = f", line {error.line}" if error.line else ""
            raise NotebookError(f"Cell {cell.number}{line} of '{notebook}': {error.message}") from None
    return conversion


def _code_cells(path: Path) -> list[CodeCell]:
    # Its import takes longer than the kernel's start can spare.
    import nbformat

    try:
        notebook = nbformat.convert(nbformat.reader.reads(path.read_bytes()), 4)
        metadata = notebook.metadata
        language = metadata.get("kernelspec", {}).get("language") or metadata.get("language_info", {}).get("name")
        language = language or metadata.get("kernelspec", {}).get("name") or "robot"
        if not language.lower().startswith(("robot", "rf_kernel")):
            raise OtherKernel(f"'{path}' is a notebook for {language}, not for Robot Framework.")
        if unknown := {cell.cell_type for cell in notebook.cells} - {"code", "markdown", "raw"}:
            raise ValueError(f"{unknown.pop()!r} is not a type of cell.")
        return [
            CodeCell(number, "".join(cell.source), may_fail="raises-exception" in tags)
            for number, cell in enumerate(notebook.cells, start=1)
            if cell.cell_type == "code" and "skip-execution" not in (tags := cell.metadata.get("tags", ()))
        ]
    except (OSError, ValueError, AttributeError, TypeError, KeyError, nbformat.ValidationError) as error:
        raise NotebookError(f"'{path}' cannot be read as a notebook: {error.__cause__ or error}") from None


def _write_for_this_run(modules: dict[str, str], directory: Path) -> None:
    directory.mkdir(mode=0o700)
    atexit.register(shutil.rmtree, directory, ignore_errors=True)
    for name, code in modules.items():
        (directory / f"{name}.py").write_text(code, encoding="utf-8")
