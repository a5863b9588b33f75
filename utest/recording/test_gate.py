"""Which steps are recorded."""

import pytest


def test_steps_of_any_kind_are_kept_as_source(project):
    steps = [
        "Note    a",
        "Note    a",
        "${n}=    Set Variable    ${2}",
        "VAR    @{items}    x    y",
        "IF    ${n} > 1\n    Mine    ${n}\nELSE\n    Fail\nEND",
        "Get Colour    ==    red",
        "Mine    3",
    ]
    keywords = "*** Keywords ***\nMine\n    [Arguments]    ${x}\n    Note    ${x}"
    assert project.recorded("\n".join(["Start Step Recording", *steps]), after=keywords) == steps


@pytest.mark.parametrize(
    ("step", "is_kept"),
    [
        ("Log    hello", False),
        ("Get Colour", False),
        ("Get Colour    assertion_operator===    assertion_expected=red", True),
        ("${colour}=    Get Colour", True),
        ("Log In", True),
        ("Should Be Equal    1    1", True),
        ("Import Library    String", False),
        ("Get Recorded Steps", False),
        ("Run Keyword And Ignore Error    Drop Recorded Step", False),
        ("Execute Step    Get Colour", False),
        ("Execute Step    Get Colour    ==    red", True),
        ("Execute Step    Get Colour    record=True", True),
        ("Execute Step    Get Colour    assign_to=colour", True),
        ("Execute Step    Note    a    assign_to=x    record=False", False),
        ("Execute Step    Fail    no    raise_on_failure=False    record=True", False),
    ],
)
def test_gate(project, step, is_kept):
    assert project.recorded(f"Start Step Recording\n{step}") == [step] * is_kept


def test_a_named_test_records_inspections_too(project):
    steps = "Start Step Recording    Named\nLog    hello\nExecute Step    Log    hidden    record=False"
    assert project.recorded(steps) == ["Log    hello"]


def test_a_failed_step_is_never_recorded(project):
    run = project.run(
        "Start Step Recording\nNote    a\nRun Keyword And Continue On Failure    Fail    boom\n"
        "${steps}=    Get Recorded Steps\nNote    ${{[step.text for step in $steps]}}"
    )
    assert run.noted[-1] == ["Note    a"]


def test_nothing_is_recorded_before_the_start_or_after_the_stop(project):
    steps = "Note    1\nStart Step Recording\nNote    2\nStop Step Recording\nNote    3\nExecute Step    Note    4"
    assert project.recorded(steps) == ["Note    2"]


def test_execute_step_records_without_a_start_and_when_told_to(project):
    steps = "Execute Step    Note    1\nStop Step Recording\nExecute Step    Note    2    record=True"
    assert project.recorded(steps) == ["Execute Step    Note    1", "Execute Step    Note    2    record=True"]


def test_recording_follows_the_caller_out_of_the_keyword_that_started_it(project):
    keywords = """
        *** Keywords ***
        Begin
            Start Step Recording
            Note    inside
        Twice
            Note    1
            Note    2
    """
    assert project.recorded("Begin\nTwice", after=keywords) == ["Note    inside", "Twice"]


def test_what_is_left_out_of_a_control_structure(project):
    steps = """
        Start Step Recording
        FOR    ${i}    IN    a
            Get Recorded Steps
            Execute Step    Note    hidden    record=False
            Note    ${i}
        END
    """
    assert project.recorded(steps) == ["FOR    ${i}    IN    a\n    Note    ${i}\nEND"]


def test_drop_and_clear(project):
    start = "Start Step Recording\nNote    1\nNote    2\nNote    3\n"
    assert project.recorded(start + "Drop Recorded Step\nDrop Recorded Step    0") == ["Note    2"]
    assert project.recorded(start + "Clear Recorded Steps\nNote    4") == ["Note    4"]
    assert project.failure(start + "Drop Recorded Step    3") == (
        "There is no recorded step 3. The steps are numbered 0 to 2."
    )


def test_library_imported_at_run_time_inside_a_keyword(project):
    suite = project.write(
        "late.robot",
        """
        *** Test Cases ***
        Late
            Prepare
            Note    a
            Build Test Suite    export.robot
        *** Keywords ***
        Prepare
            Import Library    recording.Probe    AS    Spy
            Import Library    IntentLibrary    timeout=3s
            Start Step Recording
        """,
    )
    assert project.run_file(suite).failures == []
    assert "Library    recording.Probe    AS    Spy\n" in project.check_export(["a"])


@pytest.mark.parametrize("arguments", ["", "timeout=1s"])
def test_library_imported_twice_records_each_step_once(project, arguments):
    steps = """
        IntentLibrary.Start Step Recording
        Note    a
        Other.Execute Step    Note    b    assign_to=x
        Note    ${x}
        IntentLibrary.Build Test Suite    export.robot
    """
    project.passing(steps, f"Library    IntentLibrary    {arguments}    AS    Other")
    project.check_export(["a", "b", "b"])
