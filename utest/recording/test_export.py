"""An export does what was done live."""

from textwrap import dedent

import pytest
from recording.project import IMPORTS, formatter_changes

AWKWARD = [
    "#tag", "a  b", " edge ", "C:\\new\\table", "${x}", "%{x}", "a=b", "timeout=3", "first=1", "...", "ELSE",
    "two\nlines", "a\tb", "no\xa0break", "", "| pipe |", "<b>*HTML*</b>", "\"'", "scope=SUITE", "\\",
]  # fmt: skip


@pytest.mark.parametrize("build", ["", "bdd_style=True"])
def test_awkward_values_come_back_byte_for_byte(project, build):
    variables = [f"V{number}:{value}" for number, value in enumerate(AWKWARD)]
    steps = [f"Execute Step    Note Named    ${{V{number}}}    bdd_group=g" for number in range(len(AWKWARD))]
    live = project.passing("\n".join([*steps, f"Build Test Suite    export.robot    {build}"]), variable=variables)
    assert [each["first"] for each in live.noted] == AWKWARD
    project.check_export(live.noted)


def test_a_whole_suite(project):
    project.write("common/shop.resource", "*** Variables ***\n${SHOP}    tea\n*** Keywords ***\nVisit\n    Note    x")
    project.write("common/Helper.py", "def double(n: int):\n    return 2 * n")
    project.write("common/tokens.py", "TOKEN = 'do-not-copy'")
    before = """
        Library    String
        Library    Collections
        Library    common/Helper.py
        Resource    common/shop.resource
        Variables    common/tokens.py
        *** Variables ***
        ${HOST}    %{NO_SUCH_HOST=localhost}
        ${URL}    http://${HOST}/
        ${UNUSED}    x
        @{BASKET}    kettle
    """
    steps = """
        Start Step Recording    First
        Visit
        ${n}=    Double    2
        Execute Step    Append To List    ${BASKET}    ${SHOP}
        IF    ${n} > 1    Order ${n} Kettles
        Start Step Recording    Second
        Note    ${n}    ${BASKET}    ${TOKEN}
    """
    keywords = """
        *** Keywords ***
        Order ${count} Kettles
            [Documentation]    Orders.
            [Tags]    Shop
            IF    $count > 9    Never Run
            Note    ${URL}    ${count}
            [Teardown]    Note    done
        Never Run
            [Arguments]    ${a}=1    @{}    ${b: int}=2
            RETURN    ${a}
        Not Called
            Fail
    """
    project.export = project.directory / "suites" / "export.robot"
    live = project.passing(steps + "    Build Test Suite    suites/export.robot", before, keywords)
    assert project.check_export(live.noted).splitlines() == [
        "*** Settings ***",
        "Library      Collections",
        "Library      String",
        "Library      recording.Probe",
        "Library      ../common/Helper.py",
        "Resource     ../common/shop.resource",
        "Variables    ../common/tokens.py",
        "",
        "",
        "*** Variables ***",
        "@{BASKET}    kettle",
        "${HOST}      %{NO_SUCH_HOST=localhost}",
        "${URL}       http://${HOST}/",
        "",
        "",
        "*** Test Cases ***",
        "First",
        "    Visit",
        "    ${n}=    Double    2",
        "    VAR    ${n}    ${n}    scope=SUITE",
        "    Append To List    ${BASKET}    ${SHOP}",
        "    IF    ${n} > 1    Order ${n} Kettles",
        "",
        "Second",
        "    Note    ${n}    ${BASKET}    ${TOKEN}",
        "",
        "",
        "*** Keywords ***",
        "Order ${count} Kettles",
        "    [Documentation]    Orders.",
        "    [Tags]    shop",
        "    IF    $count > 9    Never Run",
        "    Note    ${URL}    ${count}",
        "    [Teardown]    Note    done",
        "",
        "Never Run",
        "    [Arguments]    ${a}=1    @{}    ${b: int}=2",
        "    RETURN    ${a}",
    ]


def test_a_variable_reaches_other_groups_and_tests_as_a_reference(project):
    steps = """
        Start Step Recording    One
        Execute Step    Set Variable    4711    assign_to=total    bdd_group=a total    bdd_intent=given
        Execute Step    Note    ${total}    bdd_group=it is noted    bdd_intent=when
        VAR    ${local}    x
        Execute Step    Note    ${local}    bdd_group=it is noted    bdd_intent=and
        Start Step Recording    Two
        Execute Step    Note    ${total}    bdd_group=it is noted    bdd_intent=then
    """
    text = project.round_trip(steps, build="bdd_style=True")
    assert text.count("4711") == 1
    assert "One\n    Given a total\n    When it is noted\n" in text
    assert "    And it is noted 2\n\nTwo\n    Then it is noted\n" in text


@pytest.mark.parametrize("group", ["Note", "END", "[Setup]", "*** x ***", "a  ${b}", "Given a thing", "# 1", "..."])
def test_any_text_names_a_test_or_a_group(project, group):
    steps = "Start Step Recording    ${NAME}\nExecute Step    Note    a    bdd_group=${NAME}"
    project.round_trip(steps, build="bdd_style=True", variable=[f"NAME:{group}"])


def test_variables_that_were_set_outside_the_recording(project):
    steps = """
        VAR    &{user}    name=Ann    roles=${{["a", {"b": (1, None)}]}}
        ${when}=    Evaluate    datetime.date(2024, 2, 29)
        VAR    ${n}    1
        Start Step Recording
        Note    ${user.name}    ${user}[roles]    ${when}    ${n}
        Stop Step Recording
        VAR    ${n}    2
        Start Step Recording
        Note    ${n}
        ${n}=    Set Variable    3
        ${kept}=    Set Variable    4
        Drop Recorded Step
        Note    ${n}    ${kept}
    """
    project.round_trip(steps)


def test_a_variable_that_a_keyword_sets_is_not_frozen(project):
    keywords = "*** Keywords ***\nLog In As\n    [Arguments]    ${a}\n    Set Suite Variable    ${WHO}    ${a}-1"
    text = project.round_trip("Start Step Recording\nLog In As    ann\nNote    ${WHO}", after=keywords)
    assert "ann-1" not in text


def test_an_assignment_that_was_passed_by(project):
    steps = """
        Start Step Recording    One
        VAR    ${x}    first
        Start Step Recording    Two
        IF    False
            VAR    ${x}    second
        END
        Note    ${x}
    """
    project.round_trip(steps)


def test_a_value_that_cannot_be_written_is_named_in_a_warning(project):
    run = project.run("${thing}=    Evaluate    object()\nStart Step Recording\nNote    ${thing}\nBuild Test Suite")
    assert "uses ${thing}, which no recorded step sets" in run.warnings[0]


def test_tests_of_the_live_suite_keep_their_names_and_fixtures(project):
    after = """
        Second
            [Setup]    Note    in
            Note    2
            [Teardown]    Note    out
        Export
            Build Test Suite    export.robot
    """
    live = project.passing("Note    1", "Suite Setup    Start Step Recording", after)
    assert project.check_export(live.noted).endswith(
        "Live\n    Note    1\n\nSecond\n    [Setup]    Note    in\n    Note    2\n    [Teardown]    Note    out\n"
    )


def test_a_recording_outlives_its_suite_until_it_is_cleared(project):
    project.write("shop.resource", "*** Keywords ***\nVisit\n    Note    ${SHOP}\n*** Variables ***\n${SHOP}    tea")
    first = "Resource    ../shop.resource\n*** Test Cases ***\nA\n    Start Step Recording\n    Visit\n    Mine"
    second = """
        *** Test Cases ***
        B
            Build Test Suite    export.robot
            Clear Recorded Steps
            Note    later
            ${text}=    Build Test Suite
            Should Not Contain    ${text}    shop.resource
    """
    project.write("live/a.robot", f"{IMPORTS}{first}\n*** Keywords ***\nMine\n    Note    mine")
    project.write("live/b.robot", IMPORTS + dedent(second))
    live = project.run_file(project.directory / "live", variable=["SHOP:from the command line"])
    assert (live.failures, live.warnings) == ([], [])
    project.check_export(["from the command line", "mine"])


def test_execute_step_stays_where_it_matters(project):
    steps = """
        Start Step Recording
        ${unused}=    Execute Step    Note    1    detail_level=full    raise_on_failure=False
        ${result}=    Execute Step    Note    2    bdd_group=g
        Execute Step    Note    ${result.value}    timeout_ms=9000    record=True
        FOR    ${i}    IN    1
            Execute Step    Fail    raise_on_failure=False
        END
    """
    assert project.round_trip(steps).splitlines()[-6:] == [
        "    Note    1",
        "    ${result}=    Execute Step    Note    2",
        "    Execute Step    Note    ${result.value}    timeout_ms=9000",
        "    FOR    ${i}    IN    1",
        "        Execute Step    Fail    raise_on_failure=False",
        "    END",
    ]


def test_long_lines_are_split_as_the_formatter_would(project):
    word = "w" * 50
    project.write("Long.py", "class Long:\n    def __init__(self, *args): pass\n    def wide(self): pass")
    before = f"""
        Library    Long.py    {word}    {word}    {word}
        *** Variables ***
        @{{LONG}}    {word}    {word}    {word}
    """
    steps = f"""
        Start Step Recording
        ${{a}}=    Note    {word}    {word}    ${{LONG}}
        VAR    ${{b}}    {word}    {word}    {word}    separator=-
        ${{{word}}}    ${{{word}2}}    ${{{word}3}}=    Note    1    2    3
        ${{c}}=    IF    $b    Note    {word}
        ${{d}}=    IF    not $b    Note    1
        Wide Keyword
    """
    keywords = f"""
        *** Keywords ***
        Wide Keyword
            [Tags]    {word}1    {word}2    {word}3
            [Arguments]    ${{a}}={word}    ${{b}}={word}    ${{c}}={word}
            Note    ${{a}}
    """
    project.round_trip(steps, before, keywords)


def test_source_in_the_pipe_format_and_curdir(project):
    text = project.round_trip(
        "Start Step Recording\nPiped", after="*** Keywords ***\nPiped\n| | Note | a  b | | ${CURDIR}/x |"
    )
    assert "    Note    a\\x20 b    ${EMPTY}    ${CURDIR}/x\n" in text


def test_replay_runs_in_a_fresh_process_and_fails_if_that_fails(project):
    steps = """
        Start Step Recording
        ${pid}=    Evaluate    os.getpid()
        Build Test Suite    replay=True
        Should Be Equal    ${pid}    ${LIVE}    msg=another process    values=False
        Build Test Suite    export.robot    replay=True
    """
    message = project.failure("${LIVE}=    Evaluate    os.getpid()\n" + steps.replace("        ", ""))
    assert message == "The replay of export.robot failed.\nLive: another process"
    assert project.export.exists()


def test_steps_in_another_language(project):
    steps = "Start Step Recording\nOletetaan Sleep    0\nBuild Test Suite    export.robot    replay=True"
    project.passing(steps, language="fi")
    assert project.export.read_text().startswith("language: fi\n")
    assert not formatter_changes(project.export)


def test_an_address_that_holds_the_folder_s_path_does_not_move_with_the_suite(project):
    address = f"http://localhost{project.directory.as_posix()}/login"
    assert address in project.round_trip(f"Start Step Recording\nNote    {address}")
