"""Each use of Robot Framework's private API, exercised in a live run. An upgrade that moves one fails here."""

import ast
from io import StringIO
from pathlib import Path

import pytest
from robot import api
from robot.errors import DataError, ExecutionFailed
from robot.libraries.BuiltIn import BuiltIn

from IntentLibrary import private

SUITE = """\
*** Settings ***
Library    IntentLibrary
Resource    ${CURDIR}/shared.resource
*** Variables ***
${DECLARED}    a${SPACE}b
*** Test Cases ***
Test
    Set Library Search Order    BuiltIn
    Execute Step    Evaluate    $CHECK()
*** Keywords ***
Take ${thing}
    No Operation
"""


def variables(folder):
    private.set_variable("${raw}", "${not resolved}")
    assert private.variable("R_aw") == private.resolve("${raw}") == "${not resolved}"
    assert private.variable("raw.upper()") is private.MISSING
    assert private.declared_value(private.suite_file().variables[0]) == "a b"
    assert private.variables_in_file(str(folder / "values.py"), []) == {"NUMBER": 1}


def assignment(folder):
    private.assign(["${first}", "@{rest}"], [1, 2, 3])
    assert (private.variable("first"), private.variable("rest")) == (1, [2, 3])
    with pytest.raises(DataError):
        private.check_assignment(["@{a}", "@{b}"])


def imports(folder):
    assert private.languages() == []
    assert private.library_search_order() == ("BuiltIn",)
    assert [file.source.name for file in private.imported_resources()] == ["shared.resource"]
    assert Path(private.import_name(private.suite_file().imports[1])) == folder / "shared.resource"
    library = private.imported_libraries()[-1]
    assert (library.real_name, library.init.positional, library.init.named) == ("IntentLibrary", [], {})
    assert isinstance(library.instance, library.code)


def keywords(folder):
    assert private.find_keyword("Take it").owner is private.suite_file()
    assert "Did you mean" in private.find_keyword("No Operatoin").error
    assert private.embedded_arguments(private.find_keyword("Take it"), "Given take two") == [("thing", "two")]
    assert private.name_matcher("Take ${thing}")("take two")


def running_items(folder):
    outer, inner = private.running_items()
    assert (outer[0].args, outer[1].name, inner[2].name) == (("Evaluate", "$CHECK()"), "Execute Step", "Evaluate")

    assert private.running_id() == "s1-t1"


def timeout(folder):
    with private.keyword_timeout(0.05) as has_run_out, pytest.raises(ExecutionFailed) as failure:
        BuiltIn().run_keyword("Sleep", "20s")
    assert failure.value.keyword_timeout
    assert has_run_out()


def timeout_left(folder):
    assert private.timeout_left() == float("inf")
    with private.keyword_timeout(600):
        BuiltIn().run_keyword("Should Be True", "500 < IntentLibrary.private.timeout_left() <= 600")


@pytest.mark.parametrize("check", [variables, assignment, imports, keywords, running_items, timeout, timeout_left])
def test_in_a_live_run(tmp_path, check):
    folder = tmp_path.resolve()
    (folder / "shared.resource").write_text("*** Variables ***\n${SHARED}    1")
    (folder / "values.py").write_text("NUMBER = 1")
    (folder / "suite.robot").write_text(SUITE)
    checked = []

    class Supplier:
        def start_test(self, data, result):
            private.set_variable("${CHECK}", lambda: checked.append(check(folder)))

    console = StringIO()
    api.TestSuite.from_file_system(folder / "suite.robot").run(
        output=None, log=None, report=None, stdout=console, listener=Supplier()
    )
    assert checked, console.getvalue()


def test_after_output_comes_once_and_before_other_listeners(tmp_path):
    calls = []

    def callback(path, suite):
        calls.append((path.read_text().rstrip()[-8:], suite.test_count))

    class Listener:
        def end_suite(self, data, result):
            private.after_output(callback)
            private.after_output(callback)

        def output_file(self, path):
            calls.append("listener")

    suite = api.TestSuite.from_string("*** Test Cases ***\nTest\n    No Operation")
    suite.run(output=tmp_path / "output.xml", stdout=StringIO(), listener=Listener())
    assert calls == [("</robot>", 1), "listener"]


def test_no_other_module_imports_private_api():
    public = ("robot.api", "robot.errors", "robot.libraries", "robot.result", "robot.utils", "robot.variables")
    models = ("robot.model", "robot.parsing.model", "robot.running.model", "robot.running.resourcemodel")
    package = Path(private.__file__).parent
    found = [
        f"{path.name}: {node.module}"
        for path in package.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and str(node.module).startswith("robot.") and path.name != "private.py"
        if not str(node.module).startswith(public + models) and node.module != "robot.running"
    ]
    assert found == []
