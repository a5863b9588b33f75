"""Without CDP a password travels as W3C key actions, a character each, which a search for its text would miss."""

from leaks.runs import leaks, run
from robot.api import ExecutionResult

SUITE = """\
*** Settings ***
Library    SeleniumLibrary    run_on_failure=None
Library    IntentLibrary    browser=firefox    headless=True
*** Variables ***
${WORD: Secret}    %{WORD}
*** Test Cases ***
Typing
    Intent    navigate    ${PAGE}
    FOR    ${word}    IN    ${WORD}    %{PLAIN}
        Intent    fill    Key    ${word}
        Intent    fill    Key    ${word}    atomic=False
        Atomic Interact    type    Key    ${word}
    END
    Log    Control: þ    level=TRACE
"""


def test_no_character_of_a_password_is_in_a_trace_of_firefox(tmp_path):
    (tmp_path / "suite.robot").write_text(SUITE, encoding="utf-8")
    texts = run(tmp_path, "--loglevel", "TRACE", "--log", "NONE", "suite.robot", WORD="ŋħŧđŋħŧđ", PLAIN="łœęğłœęğ")
    assert [test.message for test in ExecutionResult(tmp_path / "out/output.xml").suite.tests if not test.passed] == []
    assert "Control: þ" in texts["output.xml"]
    # As they are, and as JSON escapes them.
    assert leaks(texts, r"(?-i:[\u0100-\u017f])|\\u01[0-7]") == {}
