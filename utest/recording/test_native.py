"""Native exports, checked against the backends' real keywords by a dry run. atest/recording runs them."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from IntentLibrary.backends import launch
from IntentLibrary.backends.discovery import keyword_table, launch_plan
from IntentLibrary.engine import runner
from IntentLibrary.result import Element
from IntentLibrary.settings import Settings

pytestmark = pytest.mark.usefixtures("screenless")
EVERYWHERE = """
    Intent    navigate    http://localhost
    Intent    click    Buy    timeout=3s    wait_for=text:Done
    Intent    fill    Name    clear=a
    Intent    fill    Password    hunter-2
    Atomic Interact    type    Name    x
    Atomic Interact    clear    Name
    Intent    assert_visible    Buy
    ${text}=    Intent    extract    Buy
    Intent    extract    css=.total    contains    ea    assign_to=total
"""
ON_THE_WEB = """
    Intent    hover    Buy
    Intent    check    Gift
    Intent    press    Name    Control+a
    Intent    assert_hidden    css=.spinner
    Intent    wait_for    url:/shop    timeout=2s
    Intent    extract    ==    read    mode=title
    Intent    extract    css=li    mode=count    assign_to=rows
    Atomic Interact    dblclick    Buy
    Atomic Interact    drag_and_drop    css=.a    drag_to=css=.b
"""


def exported(project, steps, backend, **sections):
    run = project.run(
        f"    Start Step Recording{steps}    Build Test Suite    export.robot    native={backend}", **sections
    )
    assert run.failures == []
    return project.export.read_text(), run.warnings


@pytest.mark.parametrize(
    ("backend", "steps"),
    [("Browser", EVERYWHERE + ON_THE_WEB), ("SeleniumLibrary", EVERYWHERE + ON_THE_WEB), ("AppiumLibrary", EVERYWHERE)],
    ids=["Browser", "SeleniumLibrary", "AppiumLibrary"],
)
def test_every_translation_is_a_valid_call(project, monkeypatch, backend, steps):
    text, warnings = exported(project, steps, backend)
    assert (warnings, "Intent" in text, "hunter-2" in text) == ([], False, False)
    assert "clear\\=a" in text
    monkeypatch.setenv("PASSWORD", "x")
    dry = project.run_file(project.export, dryrun=True)
    assert (dry.failures, dry.warnings) == ([], [])


def test_only_a_secret_goes_to_the_keyword_for_secrets(project):
    steps = "\n    Intent    fill    Password    ${PASSWORD}\n    Sign In    ${PASSWORD}\n"
    keywords = (
        "*** Keywords ***\nSign In\n    [Arguments]    ${password}\n    Intent    fill    Password    ${password}"
    )
    text, _ = exported(project, steps, "Browser", before="*** Variables ***\n${PASSWORD}    demo", after=keywords)
    assert "    Browser.Fill Secret    xpath=//seen    ${PASSWORD}\n    Sign In    ${PASSWORD.value}\n" in text
    assert "    Browser.Fill Text    xpath=//seen    ${password}\n" in text


def test_selenium_presses_a_key_without_clicking(project):
    text, _ = exported(project, "\n    Intent    press    Buy    Enter\n", "Selenium")
    assert "Set Focus To Element    xpath=//seen\n    SeleniumLibrary.Press Keys    None    RETURN\n" in text


def test_appium_clears_and_waits_as_its_keywords_do_not(project):
    text, _ = exported(project, "\n    Intent    fill    Password    hunter-2\n", "Appium")
    assert text.splitlines()[-3:] == [
        "    AppiumLibrary.Wait Until Element Is Visible    xpath=//seen",
        "    AppiumLibrary.Clear Text    xpath=//seen",
        "    AppiumLibrary.Input Password    xpath=//seen    ${PASSWORD.value}",
    ]


@pytest.mark.parametrize(
    "step",
    [
        "Intent    click    Delete    dialog=accept",
        "Intent    click    Buy    near=${product}",
        "Intent    wait_for    network_idle",
        "Atomic Interact    scroll    direction=down",
        "${result}=    Intent    click    Buy\n    Note    ${result.success}",
    ],
)
def test_a_step_without_an_equivalent_stays_and_is_named(project, step):
    text, warnings = exported(project, f"\n    VAR    ${{product}}    Kettle\n    {step}\n", "Browser")
    assert step in text
    assert "IntentLibrary" in text
    assert warnings == [
        f"Browser has no equivalent for these steps, so they stay as they are:\n    {step.splitlines()[0]}"
    ]


def test_a_locator_that_the_replay_works_out_is_kept_as_a_reference(project):
    text, _ = exported(
        project, "\n    FOR    ${row}    IN    a    b\n        Intent    click    id=${row}\n    END\n", "Browser"
    )
    assert "        Browser.Click    id=${row}\n" in text


@pytest.mark.parametrize(
    ("live", "written"),
    [
        ("Intent    click    node=4    nth=0", "Intent    click    role=button    near=Kettle"),
        ("Intent    click    Buy    near=node=4", "Intent    click    role=button    near=Kettle"),
        ("Intent    fill    Name    node=4", "Intent    fill    Name    node=4"),
        ("Run Keyword    Intent    click    node=4", "Run Keyword    Intent    click    role=button    near=Kettle"),
    ],
)
def test_a_node_becomes_its_durable_target(project, live, written):
    text, warnings = exported(project, f"\n    {live}\n", "False")
    assert (text.splitlines()[-1], warnings) == (f"    {written}", [])


@pytest.mark.parametrize("backend", ["Browser", "SeleniumLibrary"])
@pytest.mark.parametrize("browser", ["chromium", "chrome", "edge", "firefox"])
@pytest.mark.parametrize("chosen", ["", sys.executable])
def test_the_opening_names_no_path_of_this_machine(monkeypatch, backend, browser, chosen):
    monkeypatch.setenv("INTENT_BROWSER_PATH", chosen)
    monkeypatch.setattr(launch.shutil, "which", lambda command: str(Path("/here", Path(command).name)))
    cells = [cell for call in launch_plan(backend, Settings(browser=browser)).exported() for cell in call]
    assert not [cell for cell in cells if "here" in cell]


@pytest.mark.parametrize(("user", "arguments"), [(0, ["--no-sandbox"]), (1000, [])])
def test_only_a_replay_as_root_loses_the_sandbox(project, monkeypatch, user, arguments):
    from SeleniumLibrary.keywords.webdrivertools import SeleniumOptions

    monkeypatch.setenv("INTENT_BROWSER_PATH", sys.executable)
    monkeypatch.setattr(launch, "is_root", lambda: True)
    options = next(
        cell for cell in launch_plan("SeleniumLibrary", Settings()).exported()[0] if cell.startswith("options=")
    )
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    (text,) = project.passing(f"Note    {options.removeprefix('options=')}").noted
    parsed = SeleniumOptions().create("chrome", text)
    assert (parsed.arguments, parsed.binary_location) == (arguments, sys.executable)


def test_a_backend_need_not_be_installed_to_be_exported_for(project, monkeypatch):
    for name in list(sys.modules):
        if re.match(r"IntentLibrary\.backends\.selenium\.", name):
            monkeypatch.delitem(sys.modules, name)
        elif re.match(r"(selenium|SeleniumLibrary)\b", name):
            monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.setitem(sys.modules, "selenium", None)
    monkeypatch.setitem(sys.modules, "SeleniumLibrary", None)
    keyword_table.cache_clear()
    text, warnings = exported(project, EVERYWHERE + ON_THE_WEB, "SeleniumLibrary")
    assert (warnings, "SeleniumLibrary.Open Browser" in text) == ([], True)


def test_importing_the_library_loads_no_table():
    code = "import IntentLibrary, sys; print([name for name in sys.modules if name.endswith(('.table', '.launch'))])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_call_that_ran_in_two_ways_stays(project):
    loop = (
        "\n    FOR    ${how}    IN    label    value\n        Intent    select    Size    S    match=${how}\n    END\n"
    )
    assert "Intent    select" in exported(project, loop, "Browser")[0]


@pytest.mark.parametrize(
    ("step", "locator"),
    [
        ("assert_visible    Saved", "id=status"),
        ("click    Add    near=Kettle", "id=add"),
        ("extract    class=Text    ==    read", "accessibility_id=read"),
    ],
)
def test_a_locator_on_a_native_screen_that_could_not_fail_is_not_exported(project, monkeypatch, step, locator):
    def perform(step, backend, report, result):
        report.facts.elements["target"] = Element(locators={"AppiumLibrary": locator})
        return "read"

    monkeypatch.setattr(runner, "perform", perform)
    assert f"Intent    {step}" in exported(project, f"\n    Intent    {step}\n", "Appium")[0]
