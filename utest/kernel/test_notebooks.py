"""Notebooks as suites: through the parser, and exported."""

import json
import subprocess
import sys
from io import StringIO
from pathlib import Path
from typing import Any

import pytest
from kernel.client import Kernel
from robot.api import ExecutionResult
from robot.api import TestSuiteBuilder as SuiteBuilder

from rf_kernel import NotebookParser
from rf_kernel.__main__ import main

ROBOT = {"kernelspec": {"name": "rf_kernel", "display_name": "Robot Framework", "language": "robotframework"}}
# Each uses something that a kernel does between cells, and a suite does not.
CELLS = [
    "%%python module Sums\ndef double(number: int):\n    return 2 * number",
    "Library    Beside\n${folder}=    Set Variable    ${CURDIR}\n%steps",
    "%test First\n%given a number\n  ${a}=    Double    2\n${a}",
    "| IF | ${a} > 9\n| | VAR | ${maybe} | set\n| END",
    "*** Variables ***\n${WORD}    one\n${DERIVED}    ${a}!",
    "Resource    ${folder}/late.resource\nShould Be Equal    ${WORD}${DERIVED}    one4!",
    "*** Settings ***\nTest Template    Should Be Equal\n*** Variables ***\n${WORD}    two",
    "Language: fi\n*** Testit ***\nRows\n    ${WORD}    two\n    ${a}    ${4}",
    "%test First\nLate\nFrom Beside\nVariable Should Not Exist    ${maybe}",
]


def cell(source: str, kind: str = "code", **metadata: Any) -> dict[str, Any]:
    return {"cell_type": kind, "source": source.splitlines(keepends=True), "metadata": metadata, "outputs": []}


def write(path: Path, *cells: str | dict[str, Any], metadata: dict[str, Any] = ROBOT, encoding: str = "utf-8") -> Path:
    content = [cell(each) if isinstance(each, str) else each for each in cells]
    notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": metadata, "cells": content}
    path.write_text(json.dumps(notebook, ensure_ascii=False), encoding)
    return path


def outcomes(path: Path) -> list[tuple[str, str, str]]:
    suite = SuiteBuilder(custom_parsers=[NotebookParser()]).build(path)
    errors = StringIO()
    result = suite.run(output=None, log=None, report=None, stdout=StringIO(), stderr=errors)
    assert errors.getvalue() == ""
    return [(test.name, test.status, test.message) for test in result.suite.all_tests]


@pytest.fixture
def notebook(tmp_path: Path) -> Path:
    (tmp_path / "Beside.py").write_text("def from_beside(): pass", "utf-8")
    (tmp_path / "late.resource").write_text("*** Keywords ***\nLate\n    No Operation", "utf-8")
    return write(tmp_path / "my_notes.ipynb", *CELLS)


def test_kernel_parser_and_export_agree(notebook: Path, new_kernel: Kernel, tmp_path: Path) -> None:
    for source in CELLS:
        new_kernel.passes(source)
    expected = [(name, "PASS", "") for name in ("My Notes", "First", "Rows", "First 2")]
    assert outcomes(notebook) == expected
    main(["export", str(notebook), str(tmp_path / "elsewhere/notes.robot")])
    assert outcomes(tmp_path / "elsewhere/notes.robot") == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_only_code_cells_run_in_any_unicode_encoding(tmp_path: Path, encoding: str) -> None:
    cells = [
        cell("Fail    markdown", "markdown"),
        cell("Fail    raw", "raw"),
        cell("Fail    skipped", tags=["skip-execution"]),
        cell("Fail    expected", tags=["raises-exception"]),
        "",
        "Pass Execution    é €",
    ]
    assert outcomes(write(tmp_path / "a.ipynb", *cells, metadata={}, encoding=encoding)) == [("A", "PASS", "é €")]


def test_a_notebook_that_cannot_run_says_why_and_the_others_run(tmp_path: Path) -> None:
    python = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
    other = write(tmp_path / "a.ipynb", "print(1)", metadata=python)
    for name, content in {"b": '{"cells": [', "c": "[]", "d": "", "e": '{"nbformat": 4, "cells": [1]}'}.items():
        (tmp_path / f"{name}.ipynb").write_text(content, "utf-8")
    write(tmp_path / "e2.ipynb", cell("Fail", "Code"))
    header = write(tmp_path / "f.ipynb", cell("Text", "markdown"), "No Operation\n*** Nonsense ***")
    write(tmp_path / "g.ipynb", "%nope")
    write(tmp_path / "h.ipynb", "Fail    boom")
    skipped, *broken, syntax, magic, failing = outcomes(tmp_path)
    assert skipped == ("A", "SKIP", f"'{other}' is a notebook for python, not for Robot Framework.")
    for name, (_, status, message) in zip([*"bcde", "e2"], broken, strict=True):
        assert status == "FAIL"
        assert message.startswith(f"'{tmp_path / name}.ipynb' cannot be read as a notebook: ")
    assert syntax[2].startswith(f"Cell 2, line 2 of '{header}': Unrecognized section header")
    assert magic[2].endswith("There is no magic %nope.")
    assert failing == ("H", "FAIL", "boom")


def test_a_keyword_that_changed_between_steps_is_refused(tmp_path: Path) -> None:
    versions = [f"*** Keywords ***\nWord\n    RETURN    {word}" for word in ("a", "b")]
    assert outcomes(write(tmp_path / "a.ipynb", *versions, "Word")) == [("A", "PASS", "")]
    ((_, _, message),) = outcomes(write(tmp_path / "a.ipynb", versions[0], "Word", versions[1]))
    assert "'Word' was defined differently in cell 1" in message


def test_a_notebook_that_builds_a_suite_records(tmp_path: Path) -> None:
    cells = ["Sleep    1ms", "${text}=    Build Test Suite\nShould Contain    ${text}    Sleep"]
    assert outcomes(write(tmp_path / "a.ipynb", *cells)) == [("A", "PASS", "")]


@pytest.mark.parametrize(
    ("cells", "imports"),
    [
        (["No Operation"], ["IntentLibrary"]),
        (["Intent    click    Pay"], ["Browser", "IntentLibrary"]),
        (
            ["Intent    click    Pay", "%test Next\nNo Operation"],
            ["Browser    auto_closing_level=SUITE", "IntentLibrary"],
        ),
        (["Library    SeleniumLibrary\nIntent    click    Pay"], ["IntentLibrary", "SeleniumLibrary"]),
        (["New Intent Session    a    backend=selenium\nIntent    click    Pay"], ["SeleniumLibrary", "IntentLibrary"]),
        (["Resource    web.resource\nIntent    click    Pay"], ["IntentLibrary"]),
    ],
)
def test_an_export_imports_the_backend_that_the_kernel_would(
    tmp_path: Path, cells: list[str], imports: list[str]
) -> None:
    (tmp_path / "web.resource").write_text("*** Settings ***\nLibrary    SeleniumLibrary", "utf-8")
    main(["export", str(write(tmp_path / "a.ipynb", *cells))])
    lines = (tmp_path / "a.robot").read_text("utf-8").splitlines()
    assert [line.removeprefix("Library    ") for line in lines if line.startswith("Library")] == imports


def test_an_export_replaces_other_content_only_when_told(notebook: Path) -> None:
    suite = notebook.with_suffix(".robot")
    suite.write_text("mine", "utf-8")
    with pytest.raises(SystemExit, match="Add --overwrite"):
        main(["export", str(notebook)])
    assert (suite.read_text("utf-8"), suite.with_name("Sums.py").exists()) == ("mine", False)
    with pytest.raises(SystemExit, match="is the notebook itself"):
        main(["export", str(notebook), str(notebook), "--overwrite"])
    main(["export", str(notebook), "--overwrite"])
    main(["export", str(notebook)])
    assert "*** Test Cases ***" in suite.read_text("utf-8")


def test_pabot_runs_notebooks_whose_modules_share_a_name(tmp_path: Path) -> None:
    for word in ("a", "b"):
        module = f"%%python module Words\ndef word(): return '{word}'"
        write(tmp_path / f"{word}.ipynb", module, f"${{word}}=    Word\nShould Be Equal    ${{word}}    {word}")
    options = ["--command", sys.executable, "-m", "robot", "--end-command", "--processes", "2", "--no-pabotlib"]
    command = [sys.executable, "-m", "rf_kernel", "pabot", *options, "--log", "NONE", "."]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert ExecutionResult(tmp_path / "output.xml").statistics.total.passed == 2
