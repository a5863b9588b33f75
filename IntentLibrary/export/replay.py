"""Runs an export in a fresh process."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from robot.api import ExecutionResult

from IntentLibrary.errors import ErrorKind, StepError
from IntentLibrary.processes import Descendants


def replay(suite: Path, environment: dict[str, str]) -> str:
    """Returns a summary, or raises ``StepError`` with what failed."""
    with TemporaryDirectory(prefix="intent-replay-", ignore_cleanup_errors=True) as directory:
        options = ["--outputdir", directory, "--log", "NONE", "--report", "NONE", "--console", "quiet"]
        # Options from the environment could add listeners or skip tests; the module search path is this run's.
        # Robot also looks there for imports, which are relative to the working directory in a suite that has no path.
        search_path = os.pathsep.join([*sys.path, str(Path.cwd())])
        variables = {**os.environ, **environment, "ROBOT_OPTIONS": "", "PYTHONPATH": search_path}
        command = [sys.executable, "-m", "robot", *options, str(suite)]
        console = Path(directory, "console.txt")
        # Not a pipe: a browser that outlived the run would hold it open.
        with console.open("wb") as sink:
            _wait_for(subprocess.Popen(command, env=variables, stdin=subprocess.DEVNULL, stdout=sink, stderr=sink))
        output = Path(directory, "output.xml")
        if not output.exists():
            raise _failure(suite, [console.read_text(errors="replace").strip()])
        result = ExecutionResult(output, include_keywords=False)
    faults = [message.message for message in result.errors if message.level == "ERROR"]
    faults += [f"{test.name}: {test.message}" for test in result.suite.all_tests if test.failed]
    if faults:
        raise _failure(suite, faults)
    return f"The replay passed: {result.suite.stat_message}."


def _wait_for(run: "subprocess.Popen[bytes]") -> None:
    """An interrupt or a timeout ends the run, with the browser that it has opened."""
    try:
        while run.poll() is None:
            # On Windows, nothing interrupts a wait that has no end.
            with suppress(subprocess.TimeoutExpired):
                run.wait(0.1)
    except BaseException:
        descendants = Descendants(run.pid)
        run.kill()
        run.wait()
        descendants.end()
        raise


def _failure(suite: Path, faults: list[str]) -> StepError:
    return StepError(ErrorKind.KEYWORD_FAILED, "\n".join([f"The replay of {suite.name} failed.", *faults]))
