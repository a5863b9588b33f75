import json
import time

import pytest

from IntentLibrary.execute_step.scenario import libraries_for


def result_of(project, arguments, after=""):
    return project.passing(f"${{result}}=    Execute Step    {arguments}\nNote    ${{result}}", after=after).noted[-1]


def test_result(project):
    result = result_of(project, "Catenate    a    b    assign_to=text")
    assert result.pop("elapsed_ms") > 0
    assert json.loads(json.dumps(result)) == {
        "success": True,
        "value": "a b",
        "recorded": True,
        "assigned": {"${text}": "a b"},
        "keyword": "Catenate",
        "error": None,
        "error_kind": None,
        "hints": [],
        "dialogs": [],
        "delta": None,
        "delivery": None,
    }


def test_any_kind_of_keyword_and_argument(project):
    steps = r"""
        VAR    ${tricky}    \${not a variable}\\n
        VAR    @{items}    x    y
        VAR    ${name}    Note
        Execute Step    recording.Probe.Note    ${tricky}
        Execute Step    Note Named    second=${2}    bdd_group=g    first=a=b
        Execute Step    Note ${1} twice
        Execute Step    ${name}    @{items}
        Execute Step    Note    record\=False
        Execute Step    Mine    ${tricky}
    """
    keywords = "*** Keywords ***\nMine\n    [Arguments]    ${x}\n    Note    ${x}"
    tricky = "${not a variable}\\n"
    expected = [tricky, {"first": "a=b", "second": 2}, 1, 1, ["x", "y"], "record=False", tricky]
    project.round_trip(steps, after=keywords)
    assert project.passing(steps, after=keywords).noted == expected


def test_an_argument_is_evaluated_once(project):
    steps = "VAR    @{stack}    1    2\nExecute Step    Note    ${stack.pop()}\nNote    ${stack}"
    assert project.passing(steps).noted == ["2", ["1"]]


def test_expression_and_several_variables(project):
    steps = """
        Execute Step    expression=divmod(7, 2)    assign_to=a, b
        Execute Step    assign_to=${{["c", "@rest"]}}    expression=[$a == 3, $b, 5]
        Execute Step    Evaluate    expression=$c    assign_to=d
        Note    ${a}    ${b}    ${d}    ${rest}
    """
    assert project.passing(steps).noted == [[3, 1, True, [1, 5]]]


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("assign_to=", "assign_to= takes the names of variables, not ''."),
        ("assign_to=a,,b", "assign_to= takes the names of variables, not 'a,,b'."),
        ("assign_to=a}{", "assign_to= takes the names of variables"),
        ("assign_to=@a,@b", "Assignment can contain only one list variable."),
        ("assign_to=${total}", "Variable '${total}' not found.\nTry: assign_to=total"),
        ("bdd_intent=whenever", "Option 'bdd_intent' got value 'whenever' that cannot be converted"),
        ("timeout_ms=soon", "Option 'timeout_ms' got value 'soon' that cannot be converted"),
        ("record=maybe", "record= takes True or False, not 'maybe'."),
        ("session_id=nobody", "No session is named 'nobody'."),
    ],
)
def test_a_wrong_option_fails_before_the_keyword_runs(project, option, message):
    run = project.run(f"Execute Step    Note    a    {option}")
    assert message in run.failures[0]
    assert run.noted == []


def test_an_unknown_keyword_suggests_near_names(project):
    assert "Did you mean:\n    BuiltIn.Should Be Equal" in project.failure("Execute Step    Shuld Be Equal    1    1")
    assert project.failure("Execute Step").startswith("Execute Step needs a keyword or expression=.")


def test_a_failure_is_raised_or_returned(project):
    assert project.failure("Execute Step    Fail    boom") == "boom"
    result = result_of(project, "Fail    boom    raise_on_failure=False    assign_to=x")
    assert (result.success, result.error, result.error_kind, result.assigned) == (False, "boom", "keyword_failed", {})


def test_a_value_that_does_not_fit_says_that_the_keyword_ran(project):
    assert project.failure("Execute Step    Note    a    assign_to=x,y").startswith("Note did run, but its value")


def test_skip_and_continuable_failures_reach_robot(project):
    assert project.run("Execute Step    Skip    later    raise_on_failure=False\nNote    a").noted == []
    run = project.run("Execute Step    Run Keyword And Continue On Failure    Fail    x\nNote    a")
    assert (run.failures, run.noted) == (["x"], ["a"])


@pytest.mark.parametrize("setting", ["", "[Timeout]    1 minute"])
@pytest.mark.parametrize("call", ["Sleep    20s", "Slow"])
def test_timeout_abandons_the_keyword_and_can_be_caught(project, setting, call):
    steps = f"""
        {setting}
        TRY
            Execute Step    {call}    timeout_ms=50
        EXCEPT    AS    ${{error}}
            Note    ${{error}}
        END
        Sleep    0.1s
        ${{step}}=    Get Last Step
        Note    ${{step.error_kind}}
    """
    started = time.monotonic()
    error, kind = project.passing(steps, after="*** Keywords ***\nSlow\n    Sleep    20s").noted
    assert "did not finish within 50 ms. It was abandoned, and may still take effect." in error
    assert kind == "timeout"
    assert time.monotonic() - started < 10


def test_the_timeout_of_the_test_is_not_swallowed(project):
    steps = "[Timeout]    0.2s\nExecute Step    Sleep    20s    timeout_ms=9000    raise_on_failure=False"
    assert project.failure(steps) == "Test timeout 200 milliseconds exceeded."


def test_detail_levels(project):
    assert "arguments" not in result_of(project, "Log    hi")
    standard = result_of(project, "Log    hi    detail_level=standard    timeout_ms=0")
    assert (standard.arguments, standard.timeout_ms, "messages" in standard) == (["hi"], None, False)
    assert result_of(project, "Log    hi    detail_level=full").messages == ["hi"]


@pytest.mark.parametrize(
    ("scenario", "libraries"),
    [
        ("Log in on the web page", ["Browser"]),
        ("A Selenium test of the site, and its REST API", ["SeleniumLibrary", "RequestsLibrary"]),
        ("The login page of the Android app", ["AppiumLibrary"]),
        ("Add two numbers, with interest", []),
    ],
)
def test_libraries_for_a_scenario(scenario, libraries):
    assert libraries_for(scenario) == libraries


def test_a_misspelt_option_that_fails_the_keyword_is_named(project):
    result = result_of(project, "No Operation    timout_ms=3    raise_on_failure=False")
    assert result.hints == ["timeout_ms= in place of timout_ms="]
