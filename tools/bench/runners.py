"""The two interfaces through which steps are timed."""

import ast
import os
import sys
from collections.abc import Callable
from io import StringIO
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple

from robot.api import TestSuite
from robot.libraries.BuiltIn import BuiltIn

# Runs lines of a suite and returns the value of the last.
Run = Callable[[str], Any]


class Setup(NamedTuple):
    backend: str
    browser: str = "chromium"

    @property
    def imports(self) -> list[str]:
        server = (Path(__file__).parents[2] / "atest" / "resources" / "AppiumServer.py").as_posix()
        extra = [f"Library    {server}"] * (self.backend == "AppiumLibrary")
        return [f"Library    {self.backend}", *extra]

    def open(self, run: Run) -> None:
        if self.backend == "AppiumLibrary":
            run("Open Appium Browser")


def timed(run: Run, lines: str) -> tuple[float, Any]:
    started = perf_counter()
    value = run(lines)
    return (perf_counter() - started) * 1000, value


def under_robot(setup: Setup, work: Callable[[Run], None]) -> None:
    """Each line goes through Robot's own runner, and is written to output.xml."""

    def run(lines: str) -> Any:
        return [BuiltIn().run_keyword(*line.split("    ")) for line in lines.splitlines()][-1]

    rows = ["*** Settings ***", *setup.imports, f"Library    IntentLibrary    browser={setup.browser}    headless=True"]
    rows += ["*** Test Cases ***", "Bench", "    Evaluate    $WORK()"]
    console = StringIO()

    def whole() -> None:
        setup.open(run)
        work(run)

    with TemporaryDirectory() as folder:
        suite = TestSuite.from_string("\n".join(rows))
        result = suite.run(outputdir=folder, log=None, report=None, stdout=console, listener=_Injector(whole))
    if result.return_code:
        sys.exit(console.getvalue())


class _Injector:
    def __init__(self, work: Callable[[], None]) -> None:
        self._work = work

    def start_test(self, data: object, result: object) -> None:
        BuiltIn().set_test_variable("${WORK}", self._work)


def in_kernel(setup: Setup, work: Callable[[Run], None]) -> None:
    """Each run is one cell, timed from the request to the kernel's going idle. Recording is on."""
    from jupyter_client.manager import start_new_kernel

    from rf_kernel.jupyter.install import install

    with TemporaryDirectory() as folder:
        install("rf_kernel", folder)
        os.environ["JUPYTER_PATH"] = str(Path(folder, "share", "jupyter"))
        manager, client = start_new_kernel(kernel_name="rf_kernel", cwd=folder, stdout=DEVNULL)

        def run(lines: str) -> Any:
            outputs: list[Any] = []
            reply = client.execute_interactive(lines, output_hook=outputs.append, timeout=300)["content"]
            if reply["status"] != "ok":
                sys.exit(f"{lines!r} failed: {reply.get('evalue')}")
            shown = [one["content"]["data"]["text/plain"] for one in outputs if one["msg_type"] == "execute_result"]
            return _unquoted(shown[-1]) if shown else None

        try:
            run("\n".join(setup.imports))
            setup.open(run)
            work(run)
        finally:
            client.stop_channels()
            manager.shutdown_kernel()


def _unquoted(shown: str) -> Any:
    return ast.literal_eval(shown) if shown[:1] in "'\"" else shown
