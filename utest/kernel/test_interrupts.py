"""An interrupt stops one cell, and a shutdown leaves nothing behind."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from kernel.client import TIMEOUT, Kernel

STARTED = "Log To Console    started\n"
ENDLESS = {
    "sleep": "Sleep    1 hour",
    "retries": "Wait Until Keyword Succeeds    1 hour    10ms    Fail",
    "ignored errors": "Run Keyword And Ignore Error    Sleep    1 hour",
    "while": "WHILE    True    limit=NONE\n    No Operation\nEND",
    "while without keywords": "WHILE    True    limit=NONE\n    VAR    ${a}    1\nEND",
    "try": "WHILE    True    limit=NONE\n  TRY\n    Sleep    1 hour\n  EXCEPT\n    CONTINUE\n  END\nEND",
    "expression": "VAR    ${a}    ${{ time.sleep(3600) }}",
    "test": "*** Test Cases ***\nOne\n    Sleep    1 hour\nTwo\n    Sleep    1 hour",
}

# Stands for a browser: outside the process group, and connected to the test for as long as it lives.
BROWSER = """
import subprocess, sys
def open_fake_browser(port):
    code = f"import socket; line = socket.create_connection(('127.0.0.1', {port})); line.recv(1)"
    subprocess.Popen([sys.executable, "-c", code], start_new_session=True)
"""
SERVER = """
import sys
from jupyter_client.manager import start_new_kernel
manager, client = start_new_kernel(kernel_name="rf_kernel")
for cell in sys.argv[1:]:
    client.execute(cell)
sys.stdin.read()
"""


@pytest.fixture
def listening() -> Iterator[socket.socket]:
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(TIMEOUT)
        yield server


def assert_ends(browser: socket.socket) -> None:
    browser.settimeout(10)
    # On Windows, the connection of a process that was killed is reset.
    with suppress(ConnectionResetError):
        assert browser.recv(1) == b""


def assert_is_usable(kernel: Kernel) -> None:
    result = kernel.passes("Run Keyword And Ignore Error    Fail\nCatenate    ${kept}")
    assert (result.value, len(result.steps)) == ("yes", 2)


@pytest.fixture(autouse=True)
def state(kernel: Kernel) -> None:
    kernel.passes("VAR    ${kept}    yes")


@pytest.mark.parametrize("times", [1, 2])
@pytest.mark.parametrize("name", ENDLESS)
def test_only_the_running_cell_stops(kernel: Kernel, name: str, times: int) -> None:
    reply = kernel.interrupted(STARTED + ENDLESS[name], times).reply
    assert (reply["ename"], reply["evalue"]) == ("Interrupted", "The cell was interrupted.")
    assert_is_usable(kernel)


def test_a_python_cell_stops(kernel: Kernel) -> None:
    assert (
        kernel.interrupted("%%python module Spins\nprint('started')\nwhile True: pass").reply["ename"] == "Interrupted"
    )
    assert_is_usable(kernel)


def test_an_async_keyword_is_cancelled(kernel: Kernel) -> None:
    kernel.passes(
        "%%python module Waits\nimport asyncio, sys\nended = []\nasync def wait():\n"
        "    print('started', file=sys.__stdout__)\n    try: await asyncio.sleep(3600)\n    finally: ended.append(1)"
    )
    kernel.interrupted("Wait")
    assert kernel.passes("Evaluate    Waits.ended").value == "[1]"


def test_a_dynamic_library_stops(kernel: Kernel) -> None:
    kernel.passes(
        "%%python module Dynamic\nimport time\nclass Dynamic:\n    def get_keyword_names(self): return ['Hang']\n"
        "    def run_keyword(self, name, args): time.sleep(3600)"
    )
    assert kernel.interrupted(STARTED + "Hang").reply["ename"] == "Interrupted"


def test_a_teardown_still_runs(kernel: Kernel) -> None:
    kernel.passes(
        f"*** Keywords ***\nWork\n    {STARTED}    Sleep    1 hour\n"
        "    [Teardown]    Run Keywords    Sleep    0.2s    AND    Log    cleaned"
    )
    assert "cleaned" in kernel.interrupted("Work").stream()


def test_an_idle_kernel_ignores_it(kernel: Kernel) -> None:
    kernel.interrupt()
    assert_is_usable(kernel)


def test_it_works_with_only_the_signals_that_windows_has(new_kernel: Kernel) -> None:
    new_kernel.passes("VAR    ${kept}    yes\nEvaluate    vars(signal).pop('pthread_kill', None)")
    assert new_kernel.interrupted(STARTED + ENDLESS["sleep"]).reply["ename"] == "Interrupted"
    assert_is_usable(new_kernel)


def test_shutdown_during_a_cell_runs_the_suite_teardown_and_ends_children(new_kernel: Kernel) -> None:
    new_kernel.passes("*** Settings ***\nLibrary  OperatingSystem\nSuite Teardown  Touch  ${CURDIR}/closed")
    arguments = f"[r'{sys.executable}', '-c', 'import time; time.sleep(600)']".replace("\\", "\\\\")
    child = psutil.Process(
        int(new_kernel.passes(f"Evaluate  subprocess.Popen({arguments}, start_new_session=True).pid").value)
    )
    output_directory = new_kernel.directory / new_kernel.passes("${OUTPUT DIR}").value
    process = new_kernel.manager.provisioner.process
    new_kernel.send(STARTED + ENDLESS["sleep"])
    new_kernel.wait_for_text("started")
    new_kernel.manager.shutdown_kernel()
    assert (process.returncode, child.is_running()) == (0, False)
    assert (new_kernel.directory / "closed").exists()
    assert not output_directory.exists()


def test_an_interrupted_replay_leaves_no_process_and_keeps_the_export(kernel: Kernel, listening: socket.socket) -> None:
    kernel.passes(f"%%python module Fake{BROWSER}")
    kernel.passes(
        f"IF    $SUITE_NAME == 'Slow'\n    Open Fake Browser    {listening.getsockname()[1]}\n    Sleep    1 hour\nEND"
    )
    recorded = kernel.recorded()
    for cell in ("%suite slow.robot replay=True", "Build Test Suite    slow.robot    replay=True"):
        request = kernel.send(cell)
        with listening.accept()[0] as browser:
            kernel.interrupt()
            assert kernel.collect(request).reply["ename"] == "Interrupted"
            assert_ends(browser)
        kernel.wait_until_ready()
    assert kernel.recorded() == recorded
    assert kernel.passes("%suite slow.robot").value == (kernel.directory / "slow.robot").read_text("utf-8")


def test_an_interrupted_write_leaves_the_file_and_the_recording(new_kernel: Kernel) -> None:
    kernel = new_kernel
    before = kernel.passes("Sleep    1ms\n%suite kept.robot").value
    kernel.passes(
        "%%python module SlowDisk\nimport shutil, time\nworking = shutil.copymode\n"
        "def stall(*paths):\n    shutil.copymode = working\n    print('started')\n    time.sleep(3600)\n"
        "shutil.copymode = stall"
    )
    assert kernel.interrupted("Sleep    2ms\n%suite kept.robot").reply["ename"] == "Interrupted"
    assert (kernel.directory / "kept.robot").read_text("utf-8") == before
    assert not list(kernel.directory.glob("*.tmp"))
    assert "Sleep    2ms" in kernel.passes("%suite kept.robot").value


def test_a_killed_server_leaves_no_browser(tmp_path: Path, listening: socket.socket) -> None:
    cells = [
        f"%%python module Fake{BROWSER}",
        "*** Settings ***\nLibrary  OperatingSystem\nSuite Teardown  Touch  ${CURDIR}/closed",
        f"Open Fake Browser    {listening.getsockname()[1]}",
    ]
    with (
        subprocess.Popen([sys.executable, "-c", SERVER, *cells], cwd=tmp_path, stdin=subprocess.PIPE) as server,
        listening.accept()[0] as browser,
    ):
        server.kill()
        assert_ends(browser)
    assert (tmp_path / "closed").exists()
