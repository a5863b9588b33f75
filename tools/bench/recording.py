"""What recording adds to a step, and how long an export takes. Exits with 1 where a figure misses its limit."""

import gc
import sys
from io import StringIO
from time import process_time

from robot.api import TestSuite

STEP_LIMIT_MS = 0.3
EXPORT_LIMIT_SECONDS = 2
# An export of four times the steps may take this many times as long. Linear is 4, quadratic 16.
GROWTH_LIMIT = 5
# Both sizes must be too large for the processor's cache, or the smaller one has a head start.
GROWTH_SIZES = (40_000, 160_000)
EXPORTS = 3
STEPS = (
    "${{v{n}}}=    Set Variable    item {n}",
    "Should Be Equal    ${{v{n}}}    item {n}",
    "VAR    ${{last}}    ${{v{n}}}",
    "Should Not Be Empty    ${{last}}",
)


class Clock:
    """A listener that takes the processor time of each test, which other work on the machine does not change."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}

    def start_test(self, data: object, result: object) -> None:
        # Or a collection of what earlier runs left would be charged to whichever test it falls in.
        gc.collect()
        self._started = process_time()

    def end_test(self, data: TestSuite, result: object) -> None:
        self.seconds[data.name] = process_time() - self._started


def run(count: int, library: bool, recording: bool) -> dict[str, float]:
    steps = [step.format(n=n) for n in range(count // len(STEPS)) for step in STEPS]
    rows = ["*** Settings ***", "Library    IntentLibrary" * library, "*** Test Cases ***", "Steps"]
    rows += [f"    {step}" for step in ["Start Step Recording"] * recording + steps]
    rows += [f"Export {n}\n    Build Test Suite" for n in range(EXPORTS * recording)]
    clock, console = Clock(), StringIO()
    result = TestSuite.from_string("\n".join(rows)).run(
        output=None, log=None, report=None, stdout=console, listener=clock
    )
    if result.return_code:
        sys.exit(console.getvalue())
    return clock.seconds


def best(count: int, library: bool, recording: bool) -> dict[str, float]:
    runs = [run(count, library, recording) for _ in range(3)]
    return {name: min(seconds[name] for seconds in runs) for name in runs[0]}


def export_seconds(count: int) -> float:
    return min(time for name, time in run(count, True, True).items() if name.startswith("Export"))


def main() -> int:
    count = 10_000
    bare, idle = best(count, False, False)["Steps"], best(count, True, False)["Steps"]
    whole = best(count, True, True)
    small, large = map(export_seconds, GROWTH_SIZES)
    step_ms = (whole["Steps"] - bare) / count * 1000
    first, growth = whole["Export 0"], large / small
    print(f"A step under Robot alone:        {bare / count * 1000:.3f} ms")
    print(f"Added while not recording:       {(idle - bare) / count * 1000:.3f} ms")
    print(f"Added while recording:           {step_ms:.3f} ms (limit {STEP_LIMIT_MS})")
    print(f"Export of {count:,} steps:          {first:.2f} s (limit {EXPORT_LIMIT_SECONDS})")
    for size, seconds in zip(GROWTH_SIZES, (small, large), strict=True):
        print(f"Export of {size:,} steps:          {seconds:.2f} s")
    print(f"Growth for four times the steps: {growth:.1f} (limit {GROWTH_LIMIT})")
    return int(step_ms >= STEP_LIMIT_MS or first >= EXPORT_LIMIT_SECONDS or growth >= GROWTH_LIMIT)


if __name__ == "__main__":
    sys.exit(main())
