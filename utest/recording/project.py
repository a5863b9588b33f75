"""Runs suites in this process, in a folder of their own."""

from dataclasses import dataclass
from difflib import unified_diff
from io import StringIO
from pathlib import Path
from textwrap import dedent, indent
from typing import Any

from recording import Probe
from robocop.config.manager import ConfigManager
from robocop.formatter.runner import RobocopFormatter
from robocop.source_file import SourceFile
from robot.api import ExecutionResult, TestSuite

IMPORTS = "*** Settings ***\nLibrary    IntentLibrary\nLibrary    recording.Probe\n"


@dataclass
class Run:
    noted: list[Any]
    failures: list[str]
    warnings: list[str]
    log: str


class Project:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.export = directory / "export.robot"

    def write(self, name: str, text: str) -> Path:
        path = self.directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    def run(self, steps: str, before: str = "", after: str = "", **options: Any) -> Run:
        """``before`` continues the settings, and ``after`` the tests."""
        test = indent(dedent(steps), "    ")
        text = f"{IMPORTS}{dedent(before)}\n*** Test Cases ***\nLive\n{test}\n{dedent(after)}"
        return self.run_file(self.write("live.robot", text), **options)

    def run_file(self, path: Path, **options: Any) -> Run:
        return self.run_suite(TestSuite.from_file_system(path), **options)

    def run_suite(self, suite: TestSuite, **options: Any) -> Run:
        Probe.noted.clear()
        output = self.directory / "output.xml"
        suite.run(output=output, stdout=StringIO(), stderr=StringIO(), **options)
        result = ExecutionResult(output, include_keywords=False)
        failures = [test.message for test in result.suite.all_tests if not test.passed]
        warnings = [message.message for message in result.errors]
        return Run(list(Probe.noted), failures, warnings, output.read_text(encoding="utf-8"))

    def passing(self, steps: str, before: str = "", after: str = "", **options: Any) -> Run:
        run = self.run(steps, before, after, **options)
        assert (run.failures, run.warnings) == ([], []), run.failures or run.warnings
        return run

    def failure(self, steps: str, before: str = "", after: str = "") -> str:
        (message,) = self.run(steps, before, after).failures
        return message

    def recorded(self, steps: str, before: str = "", after: str = "") -> list[str]:
        listing = "\n${steps}=    Get Recorded Steps\nNote    ${{[step.text for step in $steps]}}"
        return self.passing(dedent(steps) + listing, before, after).noted[-1]

    def round_trip(self, steps: str, before: str = "", after: str = "", build: str = "", **options: Any) -> str:
        """Records, exports and replays. Returns the export, once it is seen to do the same and to be formatted."""
        live = self.passing(f"{dedent(steps)}\nBuild Test Suite    export.robot    {build}", before, after, **options)
        assert live.noted
        return self.check_export(live.noted)

    def check_export(self, noted: list[Any]) -> str:
        text = self.export.read_text(encoding="utf-8")
        replay = self.run_file(self.export)
        assert (replay.failures, replay.warnings, replay.noted) == ([], [], noted), text
        assert not (changes := formatter_changes(self.export)), "\n".join(changes)
        return text


_formatter = RobocopFormatter(ConfigManager(ignore_file_config=True))


def formatter_changes(path: Path) -> list[str]:
    """What Robocop's formatter, with its defaults, would change."""
    changed, old, new, _ = _formatter.format_until_stable(SourceFile(path, _formatter.config))
    return list(unified_diff(old.text.splitlines(), new.text.splitlines(), n=0)) if changed else []
