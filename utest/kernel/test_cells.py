"""What cells do, and what lasts between them."""

import json

import pytest
from kernel.client import Kernel


def test_the_last_value_is_the_result_and_variables_last(kernel: Kernel) -> None:
    result = kernel.passes("${a}=    Evaluate    20\n${b}=    Evaluate    $a + 1")
    assert (result.value, result.stream()) == ("21", "")
    assert kernel.passes("${b * 2}").value == "42"
    assert kernel.passes("Evaluate    1\nNo Operation").value is None
    assert kernel.passes("Evaluate    1\n${a}\n${b}").shown("text/plain")[1:] == ["20", "21"]


def test_steps_are_listed_as_text_html_and_json(kernel: Kernel) -> None:
    result = kernel.fails("VAR    ${a}    <b>\nLog    ${a}\nFail    boom")
    assert [(step["keyword"], step["success"], step["recorded"]) for step in result.steps] == [
        ("VAR", True, True),
        ("Log", True, False),
        ("Fail", False, False),
    ]
    assert [line[0] for line in result.shown("text/plain")[0].splitlines()] == ["✓", "✓", "✗"]
    assert "&lt;b&gt;" in result.shown("text/html")[0]


def test_a_trivial_cell_has_little_output(kernel: Kernel) -> None:
    assert len(json.dumps(kernel.passes("No Operation").outputs)) <= 2000


def test_a_failure_gives_line_and_cause_and_aborts_queued_cells(kernel: Kernel) -> None:
    failing = kernel.send("Sleep    0.2s\nFail  boom\nLog    never")
    queued = kernel.send("VAR    ${queued}    ran")
    result = kernel.collect(failing)
    assert (result.reply["status"], result.error) == ("error", "Line 2: Fail    boom\nboom")
    assert "never" not in result.stream()
    assert kernel.collect(queued).reply["status"] == "aborted"


def test_the_failing_line_is_found_inside_structures_but_not_inside_keywords(kernel: Kernel) -> None:
    kernel.passes("*** Keywords ***\nBreaks\n    No Operation\n    Fail    inside")
    code = "TRY\n    Fail    caught\nEXCEPT\n    No Operation\n    Breaks\nEND"
    assert kernel.fails(code).error == "Line 5: Breaks\ninside"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("Fatal Error    stop", "stop"),
        ("Evaluate    sys.exit(3)", "SystemExit: 3"),
        ("Evaluate    exec('raise KeyboardInterrupt')", "KeyboardInterrupt"),
        ("Evaluate    1 / 0", "ZeroDivisionError"),
        ("FOR    ${a}    IN    1", "END"),
        ("ELSE", "ELSE is not allowed in this context."),
        ("RETURN", "RETURN is not allowed in this context."),
        ("[Timeout]    1s", "[Timeout] belongs to a test or a keyword"),
        ("*** Nonsense ***", "Unrecognized section header"),
        ("*** Settings ***\nLibary    Collections", "Non-existing setting 'Libary'"),
        ("*** Keywords ***\nKept\n    IF    True", "IF"),
        ("*** Variables ***\n${KEPT}    ${nowhere}", "Variable '${nowhere}' not found."),
        ("*** Test Cases ***\nFatal\n    Fatal Error    stop\nNext\n    Fail    ran", "stop"),
        ("*** Test Cases ***\nExits\n    Evaluate    sys.exit()", "SystemExit"),
        ("*** Keywords ***\nLoops\n    Loops\n*** Tasks ***\nDeep\n    Loops", "Recursive execution stopped."),
        ("Library    Nowhere", "No module named 'Nowhere'"),
        ("Resource    nowhere.resource", "does not exist"),
        ("%%python module Broken\ndef a(:", "SyntaxError"),
        ("%%python module json\n", "Python already has a module named 'json'"),
        ("%%bash\nls", "%%python module Helpers"),
        ("%setps", "Did you mean 'steps'?"),
        ("%test", "%test needs an argument."),
        ("%record maybe", "%record takes on or off"),
        ("%suite bdd_stile=True", "Did you mean 'bdd_style'?"),
        ("%undo x", "cannot be converted to integer"),
        ("%log notebook.ipynb", "A log is an .html file"),
        ("Language: klingon", "Language 'klingon' not found"),
    ],
)
def test_no_cell_ends_the_kernel_or_loses_its_state(kernel: Kernel, code: str, cause: str) -> None:
    kernel.passes(
        "VAR    ${local}    1\n*** Variables ***\n${KEPT}    2\n*** Keywords ***\nKept\n    RETURN    ${KEPT}"
    )
    error = kernel.fails(code).error
    assert cause in error
    assert "Traceback" not in error
    result = kernel.passes("${kept}=    Kept\nCatenate    ${local}    ${KEPT}    ${kept}    ${TEST NAME}")
    assert (result.value, len(result.steps)) == ("1 2 2 Notebook", 2)
    assert kernel.passes("*** Test Cases ***\nAfterwards\n    Log    ran").stream() == "ran\n"


@pytest.mark.parametrize(
    "code",
    [
        "Log\ta b",
        "No Operation\r\nLog    a b\r\n",
        "        IF    True\n            Log    a b\n        END",
        "Log\xa0\xa0a b",
        "\ufeffLog    a b",
        "| Log | a b |",
        "| IF | True\n| | Log | a b\n| END",
        "Log\n...    a b    # a comment",
        "*** test cases ***\nLower\n    Log    a b",
        "  *** Tasks ***\n  Pasted\n      Log    a b",
        "| *** Test Cases *** |\n| Piped | Log | a b |",
        "Language: Finnish\n\n*** Testit ***\nSuomeksi\n    Kun Log    a b",
    ],
)
def test_cells_are_read_as_robot_reads_them(kernel: Kernel, code: str) -> None:
    assert kernel.passes(code).stream() == "a b\n"


@pytest.mark.parametrize(
    ("code", "hint"),
    [
        ("Intent click Log in", "Intent    click    Log in"),
        ("${a} = Evaluate 1", "${a} =    Evaluate    1"),
        ("Library Collections", "Library    Collections"),
    ],
)
def test_single_spaces_are_explained(kernel: Kernel, code: str, hint: str) -> None:
    assert f"two or more spaces between a keyword and each of its arguments.\nTry: {hint}" in kernel.fails(code).error


def test_keywords_are_redefined_and_share_a_section_s_variables_with_cells(kernel: Kernel) -> None:
    kernel.passes("Library    Collections\n*** Variables ***\n@{SEEN}\n*** Keywords ***\nSee ${a}\n    Fail    old")
    kernel.passes("*** Keywords ***\nSee ${a}\n    Append To List    ${SEEN}    ${a}")
    assert kernel.passes("See it\n${SEEN}").value == "['it']"


def test_a_resource_file_is_read_again_and_never_replaces_a_cell_s_variable(kernel: Kernel) -> None:
    resource = kernel.directory / "own.resource"
    for word in ("one", "two"):
        resource.write_text(f"*** Variables ***\n${{MINE}}  theirs\n*** Keywords ***\nWord\n  RETURN  {word}", "utf-8")
        kernel.passes("*** Settings ***\nResource    own.resource\n*** Variables ***\n${MINE}    mine")
        assert (kernel.passes("Word").value, kernel.passes("${MINE}").value) == (word, "mine")


def test_a_python_module_is_a_library_that_can_be_replaced(kernel: Kernel) -> None:
    for factor in (2, 3):
        kernel.passes(f"%%python module Sums\ndef scale(number: int):\n    return {factor} * number")
        assert kernel.passes("Scale    7").value == str(7 * factor)
    assert kernel.fails("%%python module Sums\nimport math\nmath.nope").error.startswith("Line 3: math.nope\nAttr")
    assert kernel.passes("Library    Sums\nScale    1").value == "3"


def test_a_library_class_takes_arguments_and_keeps_its_instance(kernel: Kernel) -> None:
    kernel.passes(
        "%%python module Tally\nclass Tally:\n    def __init__(self, n: int): self.n = n\n"
        "    def tally(self):\n        self.n += 1\n        return self.n"
    )
    kernel.passes("Library    Tally    10")
    assert [kernel.passes("Tally").value for _ in range(2)] == ["11", "12"]


def test_async_keywords_and_timeouts_work(kernel: Kernel) -> None:
    kernel.passes(
        "%%python module Loops\nimport asyncio\nasync def later():\n    await asyncio.sleep(0)\n    return 5\n"
        "def close_the_loop():\n    asyncio.get_event_loop().close()"
    )
    assert kernel.passes("Close The Loop\nLater").value == "5"
    kernel.passes("*** Keywords ***\nSlow\n    [Timeout]    50ms\n    Sleep    1 min")
    assert "Keyword timeout 50 milliseconds exceeded." in kernel.fails("Slow").error
    assert kernel.passes("Run Keyword And Return Status    Fail").value == "False"


def test_tests_run_with_the_settings_of_earlier_cells(new_kernel: Kernel) -> None:
    new_kernel.passes("VAR    ${word}    seen")
    settings = "Suite Setup  Log  first\nTest Setup  Log  ${word}\nTest Teardown  Log  ${TEST STATUS}\nTest Tags  a"
    assert new_kernel.passes(f"*** Settings ***\n{settings}\nTest Template  Should Be Equal").stream() == "first\n"
    result = new_kernel.fails(
        "*** Test Cases ***\nRows\n  1  2\n  3  4\nTags\n  ${TEST TAGS}[0]  a\nSlow\n  [Template]\n"
        "  [Timeout]  10ms\n  Sleep  1 min"
    )
    assert result.stream().split()[:4] == ["seen", "FAIL", "seen", "PASS"]
    assert "2 of 3 tests failed.\nRows: Several failures occurred:\n\n1) 1 != 2\n\n2) 3 != 4" in result.error
    assert "Slow: Test timeout 10 milliseconds exceeded." in result.error


def test_skip_and_pass_execution_end_a_cell_without_an_error(kernel: Kernel) -> None:
    assert kernel.passes("Skip    not today\nFail").stream() == "Skipped: not today\n"
    kernel.passes("Pass Execution    enough\nFail")


def test_messages_stream_while_the_cell_runs_and_appear_once(kernel: Kernel) -> None:
    flag = kernel.directory / "seen"
    request = kernel.send("Library    OperatingSystem\nLog    waiting\nWait Until Created    ${CURDIR}/seen")
    kernel.wait_for_text("waiting")
    flag.touch()
    assert kernel.collect(request).reply["status"] == "ok"
    result = kernel.passes(
        "Log    a    console=True\nLog To Console    a\nLog    b    WARN\nLog    c    DEBUG\n"
        "Evaluate    print('d', file=sys.stderr)\nLog    <i>e</i>    HTML"
    )
    assert (result.stream(), result.stream("stderr")) == ("a\na\nd\n", "[ WARN ] b\n")
    assert result.shown("text/html")[0] == "<i>e</i>"


def test_a_silent_request_has_no_output(kernel: Kernel) -> None:
    assert kernel.passes("Log    a\n${quiet}=    Evaluate    1", silent=True).outputs == []
    assert kernel.passes("${quiet}").value == "1"
