"""Passwords reach no log, listing or export, and masking them spoils nothing else."""

import html
import json
from urllib.parse import quote, quote_plus

import pytest

from IntentLibrary import secrets

pytestmark = pytest.mark.usefixtures("project", "screenless")
CANARY = 'ca<n>ary "7&é'
START = "Start Step Recording\nIntent    navigate    http://localhost\n"


def replayed(project, monkeypatch, steps, password, variable="PASSWORD", **sections):
    monkeypatch.setenv(variable, password)
    return project.round_trip(START + steps, **sections)


@pytest.mark.parametrize("form", [str, quote, quote_plus, html.escape, json.dumps, repr])
def test_a_distinctive_secret_is_masked_in_any_form(form):
    secrets.remember(CANARY)
    assert secrets.redact(f"x{form(CANARY)}y").replace('"', "").replace("'", "") == "x<secret>y"


@pytest.mark.parametrize(
    ("secret", "text", "masked"),
    [
        (
            "1",
            'row 1 [node=1] at 127.0.0.1 value="1" ?pin=1&n=10',
            'row 1 [node=1] at 127.0.0.1 value="<secret>" ?pin=<secret>&n=10',
        ),
        ("demo", "demonstrate demo, a%20demo", "demonstrate <secret>, a%20<secret>"),
        ("1234", "[node=1234] 12345 1234", "[node=1234] 12345 <secret>"),
        ("secret", "a secret", "a <secret>"),
    ],
)
def test_a_short_secret_is_masked_only_where_it_stands_apart(secret, text, masked):
    secrets.remember(secret)
    assert secrets.redact(text) == secrets.redact(masked) == masked
    assert secrets.redact(text, sure=True) == text


def test_data_without_a_secret_is_returned_itself():
    secrets.remember(CANARY)
    clean = {"a": [1, "b"]}
    assert secrets.redact_all(clean) is clean
    assert secrets.redact_all({"a": [CANARY]}) == {"a": ["<secret>"]}


def test_a_literal_password_is_in_no_output(project, monkeypatch):
    steps = f"""
        Intent    fill    Password    {CANARY}
        Execute Step    Note    x{quote_plus(CANARY)}    {{"p": {json.dumps(CANARY).replace(chr(92), chr(92) * 2)}}}
        Execute Step    Fail    it was {CANARY}    raise_on_failure=False
        Get Recorded Steps
        Build Test Suite    export.robot
    """
    live = project.passing(START + steps.replace("        ", ""), loglevel="TRACE")
    monkeypatch.setenv("PASSWORD", CANARY)
    text = project.check_export(live.noted)
    assert "${PASSWORD: Secret}    %{PASSWORD}" in text
    assert "Intent    fill    Password    ${PASSWORD}\n" in text
    assert "ary" not in text.replace("Library", "")
    assert "ary" not in live.log.replace("ibrary", "")


@pytest.mark.parametrize("password", ["demo", "1"])
def test_a_password_that_equals_another_value(project, monkeypatch, password):
    steps = f"Intent    fill    User    {password}\nIntent    fill    Password    {password}\nNote    {password}"
    assert replayed(project, monkeypatch, steps, password).splitlines()[-3:] == [
        f"    Intent    fill    User    {password}",
        "    Intent    fill    Password    ${PASSWORD}",
        f"    Note    {password}",
    ]
    assert project.recorded(START + steps)[2] == "Intent    fill    Password    <secret>"


def test_a_password_in_a_plain_variable_becomes_a_secret_of_that_name(project, monkeypatch):
    steps = "Intent    fill    User    ${USER}\nIntent    fill    Password    ${PW}\nNote    <${PW}>    ${{len($PW)}}"
    text = replayed(
        project, monkeypatch, steps, "demo", "PW", before="*** Variables ***\n${USER}    demo\n${PW}    demo"
    )
    assert "${USER}          demo\n${PW: Secret}    %{PW}\n" in text


@pytest.mark.parametrize(
    "steps",
    [
        "Sign In    demo    demo",
        "Sign In    password=demo    user=demo",
        "VAR    ${word}    demo\nSign In    demo    ${word}",
        "FOR    ${try}    IN    1    2\n    Sign In    demo    demo\nEND",
        "Intent    fill    User    demo\nWait Until Keyword Succeeds    2x    0s    Intent    fill    Password    demo",
        "Intent    fill    User    demo\nExecute Step    Intent    fill    Password    demo    bdd_group=g",
    ],
)
def test_a_password_is_followed_to_where_it_was_written(project, monkeypatch, steps):
    keywords = """
        *** Keywords ***
        Sign In
            [Arguments]    ${user}    ${password}
            Intent    fill    User    ${user}
            Intent    fill    Password    ${password}
    """
    assert replayed(project, monkeypatch, steps, "demo", after=keywords).count("demo") == 1


@pytest.mark.parametrize("prefix", ["", "Execute Step    "])
def test_a_short_password_is_masked_among_the_logged_arguments(project, prefix):
    assert "demo" not in project.passing(f"{prefix}Intent    fill    Password    demo", loglevel="TRACE").log


def test_an_argument_does_not_hide_the_variable_of_a_password(project, monkeypatch):
    keywords = """
        *** Keywords ***
        Change To
            [Arguments]    ${password}
            Intent    fill    Password    old
            Intent    fill    New    ${password}
    """
    replayed(project, monkeypatch, "Change To    new", "old", "PASSWORD_2", after=keywords)


def test_two_passwords_get_two_variables(project, monkeypatch):
    monkeypatch.setenv("PASSWORD_2", "second")
    text = replayed(
        project, monkeypatch, "Intent    fill    Password    first\nIntent    fill    Password    second", "first"
    )
    assert "first" not in text
    assert "second" not in text


def test_a_secret_from_the_command_line_reaches_the_replay(project):
    steps = "Execute Step    Should Not Be Empty    ${TOKEN.value}\nBuild Test Suite    export.robot    replay=True"
    run = project.passing(steps, variable=["TOKEN: Secret:tok-4711"], loglevel="TRACE")
    assert "${TOKEN: Secret}    %{TOKEN}" in project.export.read_text()
    assert "tok-4711" not in run.log


def test_an_assigned_value_is_real_while_the_result_is_masked(project):
    steps = f"""
        Intent    fill    Password    {CANARY}
        ${{step}}=    Execute Step    Set Variable    <{CANARY}>    assign_to=text
        Note    ${{text}}    ${{step.value}}
    """
    assert project.passing(steps).noted[-1] == [f"<{CANARY}>", "<<secret>>"]


@pytest.mark.parametrize(
    "steps",
    [
        "Intent    fill    Key    hunter    nth=first",
        "Intent    fill    Key    my    hunter",
        "Atomic Interact    type    hunter    coordinate=here",
        "Fail\nIntentLibrary.Intent    fill    Key    hunter",
        "Fail\nExecute Step    Intent    fill    Key    hunter",
        "Run Keyword And Ignore Error    Intent    fill    Key    hunter    nth=first\nFail",
        "${step}=    Execute Step    Intent    fill    Key    hunter    nth=first"
        "    raise_on_failure=False    detail_level=full\nFail    ${step}",
    ],
)
def test_a_step_that_does_not_pass_withholds_its_text(project, steps):
    run = project.run(steps, loglevel="TRACE")
    assert run.failures
    assert "&lt;withheld&gt;" in run.log
    assert "hunter" not in run.log


def test_text_for_a_field_named_as_a_password_is_a_secret_though_the_step_fails(project):
    keywords = "*** Keywords ***\nSign In\n    [Arguments]    ${word}\n    Intent    fill    id=pwd    ${word}    nth=a"
    run = project.run("Sign In    hunter-2", after=keywords)
    assert run.failures
    assert "hunter-2" not in run.log


@pytest.mark.parametrize(
    "steps",
    [
        "Run Keyword And Ignore Error    Intent    fill    Key    demo    nth=first",
        "Run Keyword And Ignore Error    Intent    fil    Key    demo",
        "Run Keyword If    False    Intent    fill    Password    demo",
        "TRY\n    Enter    Key    demo    first\nEXCEPT\n    No Operation\nEND",
        "When I type demo in",
    ],
)
def test_an_export_replays_without_text_that_may_be_a_password(project, monkeypatch, steps):
    keywords = """
        *** Keywords ***
        Enter
            [Arguments]    ${field}    ${text}    ${nth}
            Intent    fill    ${field}    ${text}    nth=${nth}
        I Type ${text} In
            Intent    fill    Password    ${text}
    """
    assert "demo" not in replayed(project, monkeypatch, steps, "demo", after=keywords)


def test_an_export_replays_without_other_forms_of_a_password(project, monkeypatch):
    monkeypatch.setenv("PASSWORD_2", "mh1bnRlci0y")
    steps = "Intent    fill    Password    hunter-2\nNote    HUNTER-2    Basic YW5uOmh1bnRlci0y"
    text = replayed(project, monkeypatch, steps, "hunter-2")
    assert "Note    ${{ $PASSWORD.value.upper() }}    Basic YW5uO${PASSWORD_2.value}\n" in text


def test_other_text_stays_in_the_log(project):
    log = project.run("Run Keywords    Intent    fill    User    ann    AND    Fail    boom").log
    assert "<arg>ann</arg>" in log
    assert "<arg>boom</arg>" in log
