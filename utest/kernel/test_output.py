"""The limits on a cell's output, and the secrets that it never holds."""

import json

from kernel.client import Kernel

from rf_kernel.display import output


def test_a_50_mb_message_is_cut(kernel: Kernel) -> None:
    text = kernel.passes("Log    ${{ 'x' * 50_000_000 }}").stream()
    assert text == "x" * output.MAX_TEXT + "… (49,900,000 more characters left out)\n"


def test_a_large_value_or_failure_is_cut(kernel: Kernel) -> None:
    result = kernel.passes("${large}=    Evaluate    'y' * 1_000_000")
    assert result.value.endswith("y… (900,000 more characters left out)")
    assert len(json.dumps(result.outputs)) < 1.1 * output.MAX_TEXT
    assert len(json.dumps(kernel.fails("Fail    ${large}").outputs)) < 2.2 * output.MAX_TEXT


def test_a_flood_of_messages_is_cut_for_that_cell_only(kernel: Kernel) -> None:
    result = kernel.passes(
        "Evaluate    [robot.api.logger.info('z' * 9_999) for _ in range(130)] and None    modules=robot"
    )
    assert len(result.stream()) == output.MAX_STREAMED
    assert result.stream("stderr") == "… 30 more messages left out. %log has them.\n"
    assert kernel.passes("Log    next").stream() == "next\n"


def test_displays_and_steps_are_counted(kernel: Kernel) -> None:
    result = kernel.passes("Log    <b>a</b>    HTML\n" * 210)
    assert len(result.of("display_data")) == output.MAX_DISPLAYS + 1
    assert "160 more pictures or HTML messages left out" in result.stream("stderr")
    assert len(result.steps) == output.MAX_STEPS
    assert result.shown("text/plain")[-1].startswith("… 10 earlier steps left out")


def test_awkward_values_can_be_shown(kernel: Kernel) -> None:
    kernel.passes(
        "%%python module Awkward\nclass Rude:\n    def __repr__(self): raise ValueError('no')\n"
        "class Rich:\n    def _repr_html_(self): return '<table></table>'\n"
        "def cycle():\n    a = {}\n    a['a'] = a\n    return a"
    )
    assert kernel.passes("Evaluate    Awkward.Rude()").value == "<Rude that cannot be shown: no>"
    assert kernel.passes("Evaluate    Awkward.Rich()").shown("text/html")[-1] == "<table></table>"
    assert "Recursion" in kernel.passes("${cycle}=    Cycle").value
    assert kernel.passes("${nan}=    Evaluate    float('nan')").steps[0]["assigned"] == {"${nan}": "nan"}
    assert kernel.passes("${half}=    Evaluate    'a' + chr(0xD800)").value == "a?"
    assert kernel.passes("Log    ${half}").stream() == "a?\n"
    kernel.passes("%log")
    assert kernel.passes("Catenate    ${SPACE}a").value == "' a'"


def test_a_result_that_cannot_be_listed_does_not_end_the_kernel(kernel: Kernel) -> None:
    kernel.passes("%%python module Keys\nclass Key:\n    def __str__(self): raise ValueError('no')")
    assert "could not be kept: ValueError: no" in kernel.fails("${odd}=    Evaluate    {Keys.Key(): 1}").error
    assert kernel.passes("Get Length    ${odd}").value == "1"


def test_a_secret_is_in_no_output(kernel: Kernel) -> None:
    kernel.passes("Evaluate    os.environ.update(CANARY='c4n' + 'ary<&>pw')")
    cells = [
        "VAR    ${password: Secret}    %{CANARY}\nLog    ${password.value}\nLog To Console    ${password.value}",
        "${copy}=    Catenate    ${password.value}",
        "${copy}",
        "Log    <p>${{ html.escape($copy) }}</p>    HTML",
        "Log    ${copy}    WARN",
        "Fail    ${copy}",
        "%vars",
        "%steps",
        "%log",
    ]
    outputs = json.dumps([[kernel.run(cell).outputs for cell in cells], kernel.inspect("${co‸py}")])
    assert "<secret>" in outputs
    assert "c4nary" not in outputs + (kernel.directory / "log.html").read_text("utf-8")


def test_the_log_withholds_what_a_variable_carried_to_a_failed_step(kernel: Kernel) -> None:
    for cell in ("${word}=    Set Variable    hunter", "Intent    fil    Key    ${word}", "%log"):
        kernel.run(cell)
    log = (kernel.directory / "log.html").read_text("utf-8")
    assert "${word} = &lt;withheld&gt;" in log
    assert "hunter" not in log


def test_user_expressions_are_answered(kernel: Kernel) -> None:
    kernel.passes("VAR    ${cups}    two")
    answers = kernel.evaluated(known="${cups}", unknown="${saucers}")
    assert answers["known"] == {"status": "ok", "data": {"text/plain": "two"}, "metadata": {}}
    assert (answers["unknown"]["status"], answers["unknown"]["evalue"]) == ("error", "Variable '${saucers}' not found.")


def test_a_failed_step_does_not_show_what_it_was_to_type(kernel: Kernel) -> None:
    step = "Intent    fill    Key    hunter-9    nth=first"
    for cell in (step, f"IF    True\n    {step}\nEND"):
        result = kernel.fails(cell)
        assert "Intent    fill    Key    <withheld>    nth=first" in result.error
        assert "hunter-9" not in str(result.outputs)
