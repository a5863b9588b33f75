from contextlib import suppress

import psutil
import pytest


def survivors(listing):
    started = []
    for line in listing.read_text().splitlines():
        pid, created = line.split()
        with suppress(psutil.Error):
            process = psutil.Process(int(pid))
            if process.create_time() == float(created) and process.status() != psutil.STATUS_ZOMBIE:
                started.append(process)
    left = []
    for process in psutil.wait_procs(started, timeout=5)[1]:
        with suppress(psutil.Error):
            left += [process.cmdline()[:2]] if process.status() != psutil.STATUS_ZOMBIE else []
    return left


@pytest.mark.parametrize("backend", ["Browser", "SeleniumLibrary"])
def test_faults_are_named_and_leave_no_process(run_suite, tmp_path, backend):
    assert run_suite("faults.robot", BACKEND=backend) == {}
    assert survivors(tmp_path / "processes.txt") == []
