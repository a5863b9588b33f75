"""The committed notebooks, run top to bottom in a kernel and as suites."""

import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from robot.api import ExecutionResult

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    return shutil.copytree(NOTEBOOKS, tmp_path / "notebooks", ignore=shutil.ignore_patterns("results", ".*"))


def errors(notebook: nbformat.NotebookNode) -> list[bool]:
    return [any(output.output_type == "error" for output in cell.get("outputs", ())) for cell in notebook.cells]


@pytest.mark.parametrize("name", sorted(path.name for path in NOTEBOOKS.glob("*.ipynb")))
def test_a_notebook_runs_as_it_was_committed(folder: Path, name: str) -> None:
    notebook = nbformat.read(folder / name, 4)
    committed = errors(notebook)
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": folder}}).execute()
    assert errors(notebook) == committed


def test_robot_runs_them_with_the_same_outcome(folder: Path) -> None:
    command = [sys.executable, "-m", "robot", "--parser", "rf_kernel.NotebookParser", "--log", "NONE", folder.name]
    run = subprocess.run(command, cwd=folder.parent, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stderr) == (0, ""), run.stdout
    suites = ExecutionResult(folder.parent / "output.xml").suite.suites
    assert {suite.name: suite.status for suite in suites} == {"Data": "PASS", "Rerendering": "PASS", "Tour": "PASS"}
