"""An append keeps every test, and changes nothing of what the suite's own tests do."""

import subprocess
import sys

import pytest

from IntentLibrary.engine.sessions import Sessions
from IntentLibrary.export import building

APPEND = "Build Test Suite    export.robot    append=True"
TWO_SESSIONS = """Start Step Recording    Chat
Intent    fill    Message    from ann    session_id=ann
Intent    fill    Message    from bob    session_id=bob
"""


@pytest.fixture
def sessions(screenless, monkeypatch):
    enter = Sessions.enter
    monkeypatch.setattr(Sessions, "enter", lambda self, session_id: (session_id, enter(self, session_id)[1]))
    monkeypatch.setattr(Sessions, "name_for", lambda self, session_id: None)


def texts(project):
    run = project.run_file(project.export)
    assert (run.failures, run.warnings) == ([], [])
    return [noted[1] for noted in run.noted if noted[0] == "fill"]


@pytest.mark.parametrize("first", [APPEND, "Build Test Suite    export.robot"])
def test_one_session_and_then_another(project, sessions, first):
    project.passing(f"{TWO_SESSIONS}{first}    session_id=ann\n{APPEND}    session_id=bob")
    assert texts(project) == ["from ann", "from bob"]
    assert "\nChat (bob)\n" in project.export.read_text()


def test_a_session_that_is_appended_again_replaces_only_its_own_test(project, sessions):
    more = "Intent    fill    Message    again    session_id=ann"
    project.passing(
        f"{TWO_SESSIONS}{APPEND}    session_id=ann\n{APPEND}    session_id=bob\n{more}\n{APPEND}    session_id=ann"
    )
    assert texts(project) == ["from bob", "from ann", "again"]


def test_the_test_of_a_session_that_was_cleared_stays(project, sessions):
    later = "Start Step Recording    Later\nIntent    fill    Message    later    session_id=ann"
    cleared = f"Clear Recorded Steps    session_id=ann\n{later}"
    project.passing(f"{TWO_SESSIONS}{APPEND}    session_id=ann\n{cleared}\n{APPEND}    session_id=ann")
    assert texts(project) == ["from ann", "later"]


def test_appending_again_keeps_what_someone_has_added_since(project):
    steps = f"""
        Execute Step    Note    1
        {APPEND}
        Append To File    export.robot    \\nTheirs\\n\\tNote\\t2\\n
        Execute Step    Note    3
        {APPEND}
    """
    project.passing(steps, "Library    OperatingSystem")
    assert project.run_file(project.export).noted == ["2", "1", "3"]


def test_processes_that_append_at_once_lose_no_test(project):
    """Each waits for the others, and then appends to a suite that is long enough for them to meet."""
    project.export.write_text("*** Test Cases ***\n" + "".join(f"Old {n}\n    No Operation\n" for n in range(300)))
    live = project.write(
        "live.robot",
        f"""
        *** Settings ***
        Library    IntentLibrary
        Library    OperatingSystem
        *** Test Cases ***
        Live
            Create File    ready/${{NAME}}
            Wait Until Keyword Succeeds    60s    5ms    Should Be True    len(os.listdir("ready")) == 3
            FOR    ${{round}}    IN RANGE    3
                Clear Recorded Steps
                Start Step Recording    New ${{NAME}} ${{round}}
                No Operation
                {APPEND}
                Stop Step Recording
            END
        """,
    )
    command = [sys.executable, "-m", "robot", "--quiet", "-o", "NONE", "-l", "NONE", "-r", "NONE"]
    runs = [subprocess.Popen([*command, "-v", f"NAME:{name}", live]) for name in "abc"]
    assert [run.wait() for run in runs] == [0, 0, 0]
    text = project.export.read_text()
    assert (text.count("\nOld "), text.count("\nNew ")) == (300, 9)
    assert {path.name for path in project.directory.iterdir()} == {"export.robot", "live.robot", "ready"}


def test_the_lock_of_a_process_that_died_is_taken_over(project):
    dying = "import filelock, os; lock = filelock.SoftFileLock('.export.robot.lock'); lock.acquire(); os._exit(0)"
    subprocess.run([sys.executable, "-c", dying], check=True)
    assert (project.directory / ".export.robot.lock").exists()
    project.round_trip("Execute Step    Note    1", build="append=True")
    assert not list(project.directory.glob(".*.lock"))


def test_a_lock_that_is_held_is_an_error(project, monkeypatch):
    monkeypatch.setattr(building, "_LOCK_SECONDS", 0.1)
    with building._locked(project.export):
        assert "Another run has been appending" in project.failure(f"Execute Step    Note    1\n{APPEND}")


THEIRS = """*** Settings ***
Library    recording.Probe
{}

*** Variables ***
${{HERE}}    ${{CURDIR}}

*** Test Cases ***
Theirs
    Note    ${{URL}}
    Given sign in
    Greet Ada
"""
RESOURCE = """*** Variables ***
${URL}    their-url

*** Keywords ***
Sign In
    Note    their sign-in

Greet ${name}
    Note    hello
"""
OURS = """*** Variables ***
${URL}    our-url
${CART}    ${URL}/cart
"""
SIGN_IN = "*** Keywords ***\nSign In\n    Note    our sign-in\n"
THEIR_NOTES = ["their-url", "their sign-in", "hello"]


@pytest.fixture
def theirs(project):
    project.write("common/shop.resource", RESOURCE)
    project.write("common/all.resource", "*** Settings ***\nResource    shop.resource\nResource    all.resource")
    project.write("steps.resource", "*** Keywords ***" + RESOURCE.partition("*** Keywords ***")[2])
    project.write("places.py", "URL = 'their-url'")
    return lambda imports="Resource    common/shop.resource": project.write("export.robot", THEIRS.format(imports))


@pytest.mark.parametrize(
    "imports",
    [
        "Resource    common/shop.resource",
        "Resource    ${HERE}${/}common/all.resource",
        "Resource    ${{'common'}}/shop.resource",
        "Resource    steps.resource\nVariables    places.py",
    ],
    ids=["resource", "nested", "path worked out in the run", "variable file"],
)
def test_nothing_that_an_import_provides_is_shadowed(project, theirs, imports):
    theirs(imports)
    steps = f"""
        Start Step Recording    New
        Note    ${{URL}}    ${{CART}}
        When sign in
        Run Keyword    Sign In
        Execute Step    Note    hi    bdd_group=Greet Ada
        {APPEND}    bdd_style=True
    """
    project.passing(steps, OURS, SIGN_IN)
    run = project.run_file(project.export)
    assert run.failures == []
    assert run.noted == [*THEIR_NOTES, ["our-url", "our-url/cart"], "our sign-in", "our sign-in", "hi"]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("    ", "\t"),
        lambda text: "\n".join(f"| {row.replace('    ', ' | ')} |" if row else "" for row in text.splitlines()),
    ],
    ids=["BOM and CRLF", "tabs", "pipes"],
)
def test_imports_are_read_however_they_were_saved(project, theirs, saved):
    for path in (theirs(), project.directory / "common/shop.resource"):
        path.write_bytes(saved(path.read_text()).encode())
    again = f"{APPEND}\nNote    more\n{APPEND}"
    project.passing(f"Start Step Recording    New\nNote    ${{URL}}\nSign In\n{again}", OURS, SIGN_IN)
    assert project.run_file(project.export).noted == [*THEIR_NOTES, "our-url", "our sign-in", "more"]


def test_what_no_import_provides_is_declared(project, theirs):
    theirs()
    keyword = "*** Keywords ***\nLeave\n    Note    ${SHOP}"
    project.passing(f"Start Step Recording    New\nLeave\n{APPEND}", "*** Variables ***\n${SHOP}    ours", keyword)
    text = project.export.read_text()
    assert ("\n${SHOP}    ours\n" in text, "\nLeave\n" in text, "VAR" in text) == (True, True, False)


def test_a_group_does_not_shadow_a_library_keyword(project):
    project.write("export.robot", "*** Settings ***\nLibrary    recording.Probe\n*** Test Cases ***\nOld\n    Log In")
    project.passing(f"Execute Step    Note    1    bdd_group=Log in\n{APPEND}    bdd_style=True")
    assert project.run_file(project.export).noted == ["logged in", "1"]


def test_a_variable_that_is_set_in_each_test_reaches_setups_and_imports_and_may_change(project, theirs):
    theirs()
    project.write(
        "Place.py", "class Place:\n    def __init__(self, url): self.url = url\n    def where(self): return self.url"
    )
    steps = """Start Step Recording    One
${place}=    Where
Note    ${place}    ${URL}
VAR    ${URL}    changed
Start Step Recording    Two
Note    ${URL}
"""
    project.passing(steps + APPEND, f"Library    Place.py    ${{URL}}\n{OURS}")
    assert project.run_file(project.export).noted == [*THEIR_NOTES, ["our-url", "our-url"], "changed"]


@pytest.mark.parametrize(
    ("name", "source", "setting"),
    [("ours.resource", SIGN_IN, "Resource"), ("Ours.py", "def note(*values): pass", "Library")],
)
def test_an_import_that_would_make_their_calls_ambiguous_is_refused(project, theirs, name, source, setting):
    before = theirs().read_bytes()
    project.write(name, source)
    message = project.failure(f"Start Step Recording    New\nNo Operation\n{APPEND}", f"{setting}    {name}")
    assert f"and {name} has another keyword of that name" in message
    assert project.export.read_bytes() == before
