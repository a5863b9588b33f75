"""Writing and appending lose nothing."""

import codecs
from pathlib import Path

import pytest
from robot.errors import TimeoutExceeded

RECORD = "Start Step Recording    New\nNote    ${URL}\n"
BEFORE = "*** Variables ***\n${URL}    new-url"
THEIRS = """\
# Somebody's suite.
*** Settings ***
Library           recording.Probe    # keep me

*** Variables ***
${URL}            their-url

*** Test Cases ***
Theirs
  Note  ${URL}

*** Keywords ***
Unused
  No Operation
"""
APPEND = RECORD + "Build Test Suite    export.robot    append=True"


def test_an_empty_recording_is_an_error(project):
    assert project.failure("Build Test Suite    export.robot").startswith("The recording is empty")
    assert not project.export.exists()


def test_its_own_last_export_is_replaced_and_no_other_file(project):
    steps = """
        Build Test Suite    export.robot
        Note    2
        Build Test Suite    export.robot
        Evaluate    pathlib.Path("export.robot").write_text(pathlib.Path("export.robot").read_text() + "# edited")
        Build Test Suite    export.robot
    """
    message = project.failure(RECORD + steps.replace("        ", ""), BEFORE)
    assert "export.robot holds something other than this recording's last export. It is unchanged." in message
    assert project.export.read_text().endswith("Note    2\n# edited")
    project.round_trip(RECORD, BEFORE, build="overwrite=True")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("live.robot/export.robot", "Cannot write"),
        ("folder.robot", "Cannot read"),
        ("export.txt", "A suite's path ends in .robot"),
        ("append=True", "append= and overwrite= need a path."),
        ("export.robot    append=True    overwrite=True", "Give one of them."),
        ("native=Selenum", "native= takes True or one of Browser, SeleniumLibrary, AppiumLibrary, not 'Selenum'."),
    ],
)
def test_a_refused_export_keeps_the_recording(project, arguments, message):
    (project.directory / "folder.robot").mkdir()
    refusal = f"Run Keyword And Expect Error    *{message}*    Build Test Suite    {arguments}"
    project.round_trip(RECORD + refusal, BEFORE)


@pytest.mark.parametrize("moment", ["write_bytes", "replace"])
def test_an_interrupt_leaves_the_file_and_the_recording_whole(project, monkeypatch, moment):
    project.export.write_text(THEIRS)
    original = getattr(Path, moment)

    def interrupted(self, argument):
        monkeypatch.setattr(Path, moment, original)
        if moment == "write_bytes":
            original(self, argument[:10])
        # As the kernel interrupts a keyword.
        raise TimeoutExceeded("Interrupted.")

    monkeypatch.setattr(Path, moment, interrupted)
    teardown = "[Teardown]    Build Test Suite    second.robot"
    project.run(f"{APPEND}\n{teardown}", BEFORE)
    assert project.export.read_text() == THEIRS
    assert {path.name for path in project.directory.iterdir()} == {
        "export.robot",
        "live.robot",
        "output.xml",
        "second.robot",
    }
    assert project.run_file(project.directory / "second.robot").noted == ["new-url"]


@pytest.mark.parametrize(
    "content",
    [
        THEIRS.encode(),
        THEIRS.rstrip().encode(),
        codecs.BOM_UTF8 + THEIRS.replace("\n", "\r\n").encode(),
        THEIRS.replace("  Note  ", "\tNote\t").encode(),
        THEIRS.replace("Theirs\n  Note  ${URL}", "| Theirs | Note | ${URL} |").encode(),
        THEIRS.replace("Test Cases", "tasks").encode(),
        ("Language: de\n" + THEIRS.replace("Test Cases", "Testfälle").replace("Settings", "Einstellungen")).encode(),
        THEIRS.replace("Note  ${URL}", "${URL}").replace("Library ", "Test Template    Note\nLibrary ").encode(),
    ],
    ids=["plain", "no last newline", "BOM and CRLF", "tabs", "pipes", "tasks", "German", "templated"],
)
def test_append_keeps_every_line_and_both_sides_run(project, content):
    project.export.write_bytes(content)
    project.passing(APPEND, "Library    String\n" + BEFORE)
    new = project.export.read_bytes()
    remaining = iter(new.splitlines())
    assert all(line in remaining for line in content.splitlines())
    assert new.count(b"\r\n") in (0, new.count(b"\n"))
    run = project.run_file(project.export)
    assert (run.failures, run.warnings, run.noted) == ([], [], ["their-url", "new-url"])


def test_appending_to_an_export_keeps_it_formatted(project):
    project.round_trip("Start Step Recording    Old\nNote    old")
    project.write("shop.resource", "*** Keywords ***\nVisit\n    No Operation")
    again = (
        "\nExecute Step    Note    more    bdd_group=g\n"
        + "Build Test Suite    export.robot    append=True    bdd_style=True"
    )
    project.passing(APPEND + again, "Library    String\nResource    shop.resource\n" + BEFORE)
    project.check_export(["old", "new-url", "more"])


def test_an_appended_group_shares_a_keyword_only_if_that_does_the_same(project):
    for test, value in [("A", "same"), ("B", "same"), ("C", "other")]:
        project.passing(
            f"Start Step Recording    {test}\nExecute Step    Note    {value}    bdd_group=Group\n"
            "Build Test Suite    export.robot    append=True    bdd_style=True"
        )
    assert "A\n    Group\n\nB\n    Group\n\nC\n    Group 2\n" in project.check_export(["same", "same", "other"])


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (THEIRS.replace("Theirs", "new").encode(), "it already has a test named 'New'"),
        (THEIRS.encode("utf-16"), "Robot reads suites as UTF-8, and this is not"),
        (THEIRS.replace("Keywords", "Keywrods").encode(), "line 12 is not valid: Unrecognized section header"),
        (b"name,price\nkettle,24\n", "it has no section of a Robot suite"),
        (THEIRS.replace("Unused", "Mine").encode(), "its keyword 'Mine' differs"),
    ],
    ids=["same test", "UTF-16", "broken", "not a suite", "other keyword"],
)
def test_append_refuses_what_it_cannot_add_to(project, content, reason):
    project.export.write_bytes(content)
    steps = APPEND.replace("Note    ${URL}", "Mine")
    assert reason in project.failure(steps, after="*** Keywords ***\nMine\n    Note    a")
    assert project.export.read_bytes() == content
