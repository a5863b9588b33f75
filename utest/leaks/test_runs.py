"""Real runs on real browsers. Every file and stream that one leaves is searched for its passwords."""

import base64
import json

import nbformat
import pytest
from leaks.runs import HERE, leaks, run
from robot.api import ExecutionResult

OLDEST_ROBOT = HERE.parents[1] / ".tools" / "robot-7.4"
ENVIRONMENT = {"VOUCHER": "zqvoucher-77", "HANDLE": "ZQHandle-77", "CARD": "4000123456789017", "LONG": "zq1" * 80}
# The first letters of each password, the card's number, and the base64 of zqBase at each alignment.
IN_BASE64 = [base64.b64encode(bytes(offset) + b"zqBase").decode()[2 * offset :][:6] for offset in range(3)]
PASSWORDS = "|".join(["(?<![a-z0-9])zq", "5678.?9017", *IN_BASE64])
SIGN_IN = """\
    Intent    navigate    ${PAGE}
    ${word}=    Set Variable    zqPlain-1
    Intent    fill    Key    ${word}
"""
IMPORTS = "*** Settings ***\nLibrary    Browser\nLibrary    IntentLibrary    headless=True\n"


def write(folder, name, text):
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("backend", "options", "robot"),
    [
        ("Browser", "--loglevel INFO", ""),
        ("Browser", "--loglevel TRACE --output output.json --splitlog --variable ATOMIC:False", ""),
        ("SeleniumLibrary", "--loglevel TRACE --variable ATOMIC:False", ""),
        ("SeleniumLibrary", "--loglevel INFO --log NONE --legacyoutput", ""),
        ("Browser", "--loglevel TRACE", OLDEST_ROBOT),
    ],
    ids=["info", "json", "selenium", "no-log", "oldest-robot"],
)
def test_no_password_is_in_anything_that_a_run_leaves(tmp_path, backend, options, robot):
    if robot and not robot.is_dir():
        pytest.skip("The oldest supported Robot Framework is not installed.")
    arguments = ["--variable", f"BACKEND:{backend}", "--xunit", "xunit.xml", *options.split(), HERE / "leaks.robot"]
    texts = run(tmp_path, *arguments, **ENVIRONMENT, **({"PYTHONPATH": str(robot)} if robot else {}))
    output = next((tmp_path / "out").glob("output.*"))
    result = ExecutionResult(output)
    assert [test.name for test in result.suite.tests if test.failed != test.name.startswith("Failing")] == []
    assert (result.suite.teardown.status, list(result.errors), texts["stderr"]) == ("PASS", [], "")
    assert leaks(texts, PASSWORDS) == {}
    # The search can see into each file, and other text is still there.
    for name in ("report.html", "xunit.xml", "stdout", output.name):
        assert " != other" in texts[name], name
    if "NONE" not in options:
        assert any("Visible-control " * 9 in text for name, text in texts.items() if name.startswith("log"))
    assert "${name} = Visible-name" in texts[output.name]
    expecting = result.suite.tests[-1].body.filter(keywords=True)[-1]
    assert "Visible-refused" in expecting.body.filter(keywords=True)[0].args
    assert "Gone    ${name}" in texts["export.robot"]
    assert "Set Variable    Visible-name" in texts["export.robot"]


@pytest.mark.parametrize("module", ["robot", "pabot.pabot --no-pabotlib --processes 2"])
def test_several_suites(tmp_path, module):
    for name in ("a", "b"):
        write(tmp_path, f"suites/{name}.robot", f"{IMPORTS}*** Test Cases ***\nTest\n{SIGN_IN}")
    # Only one process can tell a suite that never imports the library.
    last = "${word}=    Set Variable    " + ("zqPlain-1" if module == "robot" else "other")
    write(tmp_path, "suites/c.robot", f"*** Test Cases ***\nTest\n    {last}")
    texts = run(tmp_path, "--loglevel", "TRACE", "--xunit", "xunit.xml", "suites", module=module)
    assert ExecutionResult(tmp_path / "out" / "output.xml").suite.statistics.passed == 3
    assert "${word} = &lt;secret&gt;" in texts["log.html"]
    assert leaks(texts, PASSWORDS) == {}


def test_a_notebook_that_runs_as_a_suite(tmp_path):
    cells = [IMPORTS, *map(str.strip, SIGN_IN.splitlines())]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    notebook.metadata.kernelspec = {"name": "rf_kernel", "display_name": "Robot", "language": "robotframework"}
    write(tmp_path, "book.ipynb", json.dumps(notebook))
    texts = run(tmp_path, "--loglevel", "TRACE", "--parser", "rf_kernel.NotebookParser", "book.ipynb")
    assert "1 passed" in texts["stdout"]
    assert "${word} = &lt;secret&gt;" in texts["log.html"]
    assert leaks(texts, PASSWORDS) == {}


def test_what_the_debug_file_and_the_trace_hold(tmp_path):
    """As docs/secrets.md says."""
    suite = f"""{IMPORTS}
*** Variables ***
${{TOKEN: Secret}}    %{{TOKEN}}
*** Test Cases ***
Test
    Intent    navigate    about:blank
    New Context    tracing=${{OUTPUT_DIR}}/trace.zip
    New Page
{SIGN_IN}
    Log    Known by now: ${{word}}
    Intent    fill    Key    zqLiteral-1
    Intent    fill    Key    ${{TOKEN}}
    Intent    click    Send
    Close Context
"""
    texts = run(tmp_path, "--debugfile", "debug.txt", write(tmp_path, "suite.robot", suite), TOKEN="zqToken-1")
    assert "1 passed" in texts["stdout"]
    holders = [name for name in leaks(texts, "zq(Plain|Literal|Token)") if not name.startswith("browser/traces/")]
    assert sorted(holders) == ["debug.txt", "playwright-log.txt", "trace.zip"]
    words = ("zqPlain-1", "zqLiteral-1", "zqToken-1")
    assert [word in texts["trace.zip"] for word in words] == [True, True, True]
    assert [word in texts["debug.txt"] for word in words] == [True, True, False]
    assert [word in texts["playwright-log.txt"] for word in words] == [True, True, False]
    assert "${word} = zqPlain-1" in texts["debug.txt"]
    assert "Known by now: <secret>" in texts["debug.txt"]
