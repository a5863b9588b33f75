"""Recording from cells, and the magics."""

import subprocess
import sys
from pathlib import Path

from kernel.client import Kernel


def robot(suite: Path) -> str:
    command = [sys.executable, "-m", "robot", "--output=NONE", "--log=NONE", "--report=NONE", suite]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def test_running_a_cell_again_replaces_its_steps_and_deleting_it_drops_them(kernel: Kernel) -> None:
    kernel.passes("Sleep    1ms", cellId="a")
    kernel.passes("Sleep    2ms", cellId="b")
    kernel.passes("Sleep    3ms\nSleep    4ms", cellId="a")
    assert kernel.recorded() == ["Sleep    3ms", "Sleep    4ms", "Sleep    2ms"]
    kernel.passes("Sleep    5ms", cellId="c", deletedCells=["a"])
    assert kernel.recorded() == ["Sleep    2ms", "Sleep    5ms"]


def test_record_and_undo(kernel: Kernel) -> None:
    kernel.passes("Sleep    1ms\n%record off\nSleep    2ms\n%record on\nSleep    3ms\nSleep    4ms")
    assert kernel.passes("%undo").value == "Dropped: Sleep    4ms"
    assert kernel.recorded() == ["Sleep    1ms", "Sleep    3ms"]
    kernel.passes("%undo 0\n%undo")
    assert "The recording is empty." in kernel.fails("%undo").error


def test_a_wrong_magic_stops_the_cell_before_any_step(kernel: Kernel) -> None:
    assert kernel.fails("Log    ran\n%nope").stream() == ""


def test_a_suite_holds_the_cells_definitions_and_replays(kernel: Kernel) -> None:
    kernel.passes("%%python module Prices\ndef price_of(cups: int):\n    return 3 * cups")
    kernel.passes(
        "*** Variables ***\n${CUPS}    2\n*** Keywords ***\nBill\n    ${a}=    Price Of    ${CUPS}\n    RETURN    ${a}"
    )
    kernel.passes("%test Pay for tea")
    kernel.passes("%given a bill\n${bill}=    Bill\n%then it is six\nShould Be Equal    ${bill}    ${6}")
    kernel.passes("*** Test Cases ***\nFrom A Section\n    Should Be True    ${bill} > 5")
    text = kernel.passes("%suite my tests/tea.robot bdd_style=True").value
    suite = kernel.directory / "my tests/tea.robot"
    assert text == suite.read_text("utf-8")
    assert "given a bill\n    then it is six" in text.lower()
    assert "2 tests, 2 passed" in robot(suite)


def test_the_library_takes_new_arguments_and_keeps_its_recording(kernel: Kernel) -> None:
    kernel.passes("Sleep    1ms")
    assert kernel.passes("Library    IntentLibrary    atomic=True").outputs == []
    assert "timout" in kernel.fails("Library    IntentLibrary    timout=1").error
    kernel.passes("Execute Step    Sleep    2ms")
    text = kernel.passes("%suite").value
    assert "Sleep    1ms" in text
    assert (
        kernel.passes("${own}=  Get Library Instance  IntentLibrary\n${own.sessions.settings.atomic}").value == "True"
    )


def test_vars_lists_only_what_cells_have_set(kernel: Kernel) -> None:
    kernel.passes("VAR    @{cups}    <b>")
    result = kernel.passes("%vars")
    assert "['<b>']" in result.value
    assert "TEMPDIR" not in result.value
    assert "<b>" not in result.shown("text/html")[0]


def test_a_look_at_the_page_with_none_open_says_how_to_open_one(new_kernel: Kernel) -> None:
    for magic in ("%screenshot", "%surface"):
        assert "Try: Intent    navigate" in new_kernel.fails(magic).error


def test_log_holds_every_cell(new_kernel: Kernel) -> None:
    new_kernel.passes("Log    marmalade")
    new_kernel.fails("Fail    porridge")
    new_kernel.passes("*** Test Cases ***\nBreakfast\n    Log    kippers")
    assert new_kernel.passes("%log out/log.html").value == f"Wrote {Path('out/log.html')}"
    log = (new_kernel.directory / "out/log.html").read_text("utf-8")
    assert all(word in log for word in ("Cell 1", "marmalade", "porridge", "Breakfast", "kippers"))
    assert [path.name for path in new_kernel.directory.iterdir()] == ["out"]


def test_paths_and_options_may_be_quoted(kernel: Kernel) -> None:
    kernel.passes('Sleep    1ms\n%suite "in quotes/a b.robot" bdd_style="True"\n%log "in quotes/a b.html"')
    assert sorted(path.name for path in kernel.directory.glob("in quotes/a b.*")) == ["a b.html", "a b.robot"]


def test_an_exit_inside_a_test_spoils_neither_the_log_nor_the_recording(kernel: Kernel) -> None:
    kernel.fails("IF    True    Evaluate    sys.exit(1)")
    kernel.fails("*** Test Cases ***\nCut Short\n    Evaluate    sys.exit(1)")
    kernel.passes("Sleep    1ms\n%log")
    assert "Cut Short" not in kernel.passes("%steps").value


def test_a_step_that_ends_the_test_is_not_recorded(kernel: Kernel) -> None:
    kernel.passes("Pass Execution If    False    never\nPass Execution    enough")
    kernel.passes("Sleep    1ms")
    assert kernel.recorded() == ["Pass Execution If    False    never", "Sleep    1ms"]


def test_a_variable_that_is_declared_again_has_each_value_in_the_replay(kernel: Kernel) -> None:
    for size in ("small", "large"):
        kernel.passes(f"*** Variables ***\n${{SIZE}}    {size}")
        kernel.passes(f"Should Be Equal    ${{SIZE}}    {size}")
    assert "1 test, 1 passed" in kernel.passes("%suite replay=True").stream()
