import subprocess
import sys
from pathlib import Path

import pytest
from robot.api import ExecutionResult


@pytest.fixture
def run_suite(tmp_path):
    """Runs a suite, named from this folder, in a process of its own. Returns the message of each test that failed."""

    def run(name, *options, **variables):
        settings = [f"--variable={key}:{value}" for key, value in variables.items()]
        command = [sys.executable, "-m", "robot", "-d", tmp_path, "-l", "NONE", "-r", "NONE", *settings, *options]
        done = subprocess.run([*command, Path(__file__).parent / name], capture_output=True, text=True, timeout=240)
        tests = list(ExecutionResult(tmp_path / "output.xml").suite.all_tests)
        assert tests, done.stdout + done.stderr
        return {test.name: test.message for test in tests if not test.passed}

    return run
