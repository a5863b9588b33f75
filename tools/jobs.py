"""Runs commands, and adds up their results."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic
from typing import NamedTuple
from xml.etree import ElementTree

from tools import PYTHON, ROOT

RESULTS = ROOT / "results"
REPORT = "junit.xml"
# A job that hangs must not use up the whole of a CI run.
_JOB_SECONDS = 20 * 60


class Tally(NamedTuple):
    passed: int
    failed: int
    skipped: int = 0

    def __str__(self) -> str:
        return f"{self.passed} passed, {self.failed} failed" + (f", {self.skipped} skipped" if self.skipped else "")


@dataclass(frozen=True)
class Job:
    """A command. One that runs tests writes ``REPORT`` into its folder; any other counts as one test."""

    name: str
    command: list[str]
    environment: dict[str, str] = field(default_factory=dict)

    @property
    def folder(self) -> Path:
        return RESULTS / self.name

    def run(self, *, quietly: bool) -> Tally:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        if not quietly:
            return self._tally(call(self.command, self.environment))
        started, console = monotonic(), self.folder / "console.txt"
        with console.open("wb") as output:
            try:
                status = call(self.command, self.environment, output.fileno(), _JOB_SECONDS)
            except subprocess.TimeoutExpired as expired:
                status = 1
                output.write(f"\n{expired}".encode())
        tally = self._tally(status)
        details = console.read_text(encoding="utf-8", errors="replace") if tally.failed else ""
        print(f"{details}[{self.name}] {tally} in {monotonic() - started:.0f} s", flush=True)
        return tally

    def _tally(self, status: int) -> Tally:
        if not (self.folder / REPORT).exists():
            return Tally(int(status == 0), int(status != 0))
        cases = [{part.tag for part in case} for case in ElementTree.parse(self.folder / REPORT).iter("testcase")]
        failed = sum(bool(parts & {"failure", "error"}) for parts in cases)
        skipped = sum("skipped" in parts for parts in cases)
        return Tally(len(cases) - failed - skipped, failed or int(status != 0), skipped)


def module(name: str, *arguments: str) -> list[str]:
    return [str(PYTHON), "-m", name, *arguments]


def npm(*arguments: str) -> list[str]:
    # Windows finds npm.cmd only by its whole name.
    return [shutil.which("npm") or "npm", *arguments]


def call(
    command: list[str], environment: dict[str, str] | None = None, output: int | None = None, limit: int | None = None
) -> int:
    variables = os.environ | {"PYTHONIOENCODING": "utf-8"} | (environment or {})
    return subprocess.call(command, cwd=ROOT, env=variables, stdout=output, stderr=output, timeout=limit)


def named(jobs: list[Job], names: list[str]) -> list[Job]:
    """The jobs with these names, or all of them if none is given."""
    known = [job.name for job in jobs]
    if unknown := set(names).difference(known):
        sys.exit(f"No job is named {', '.join(sorted(unknown))}. The jobs are {', '.join(known)}.")
    return [job for job in jobs if job.name in names or not names]


def run_in_turn(jobs: list[Job]) -> int:
    """Shows each job's output as it comes."""
    return _conclude(jobs, [job.run(quietly=False) for job in jobs])


def run_in_pairs(jobs: list[Job]) -> int:
    """Shows the output of those that fail."""
    pool = ThreadPoolExecutor(2)
    try:
        running = [pool.submit(job.run, quietly=True) for job in jobs]
        return _conclude(jobs, [done.result() for done in as_completed(running)])
    finally:
        pool.shutdown(cancel_futures=True)


def _conclude(jobs: list[Job], tallies: list[Tally]) -> int:
    for log in (job.folder / "log.html" for job in jobs):
        if log.exists():
            print(f"Log: {log}")
    total = Tally(*map(sum, zip(*tallies, strict=True)))
    print(total)
    return int(total.failed > 0)
