"""What is not a ratio: how soon a wait returns, the first step on a page, the import, and memory."""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, time
from typing import Any, cast

import psutil
from robot.libraries.BuiltIn import BuiltIn

from IntentLibrary.steps.options import DetailLevel
from tools.bench.runners import Run, timed
from tools.bench.steps import say

_IMPORT = """
import time, robot.running, robot.libraries.BuiltIn, robot.api
started = time.perf_counter()
import IntentLibrary
IntentLibrary.IntentLibrary()
print((time.perf_counter() - started) * 1000)
"""


def import_time() -> None:
    """With bytecode, as pip leaves it."""
    with TemporaryDirectory() as cache:
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        times = [float(subprocess.check_output([sys.executable, "-c", _IMPORT], env=environment)) for _ in range(8)][1:]
    say(f"Importing the library after Robot: {median(times):.0f} ms (limit 50)")


def _libraries() -> dict[str, Any]:
    return cast(dict[str, Any], BuiltIn().get_library_instance(all=True))


def _page_number(run: Run, name: str) -> float:
    if "Browser" in _libraries():
        return float(run(f"Evaluate JavaScript    ${{None}}    () => {name}"))
    return float(run(f"Execute Javascript    return {name}"))


def _tree_seconds() -> float:
    return process_time() + sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children(recursive=True))


def waits(run: Run, site: str, rounds: int) -> None:
    for size in (0, 5_000):
        run(f"Intent    navigate    {site}/bench?elements={size}")
        lags = []
        for _ in range(rounds):
            run("Atomic Interact    click    id=later    wait_for=Arrived")
            lags.append(time() * 1000 - _page_number(run, "shownAt"))
        started, used = perf_counter(), _tree_seconds()
        run("Run Keyword And Ignore Error    Intent    wait_for    text:Never shown    timeout=3s")
        share = (_tree_seconds() - used) / (perf_counter() - started)
        say(
            f"A wait on {size:,} elements returns after {median(lags):.1f} ms, at worst {max(lags):.1f} (limit 20), "
            f"using {share:.0%} of a core in all processes"
        )


def first_step(run: Run, site: str, rounds: int) -> None:
    first, second = [], []
    for _ in range(rounds):
        run(f"Intent    navigate    {site}/bench")
        first.append(timed(run, "Atomic Interact    click    Place order")[0])
        second.append(timed(run, "Atomic Interact    click    Place order")[0])
    say(f"After a navigation a click takes {median(first):.1f} ms, and the next {median(second):.1f} (limit +10)")


def memory(run: Run, site: str, steps: int) -> None:
    """Robot keeps the result of each keyword in a test, so the steps go straight to the library."""
    library = _libraries()["IntentLibrary"]
    run(f"Intent    navigate    {site}/bench?elements=500")

    def megabytes() -> str:
        browser = _libraries().get("Browser")
        node = f", Node {_megabytes(browser.playwright._playwright_process.pid)}" if browser else ""
        page = library.runner.look("read", _page_heap, None) / 2**20
        return f"Python {_megabytes(None)}{node}, page {page:.1f}"

    for done in range(0, steps + 1, 4):
        if done and done % (steps // 4) == 0:
            say(f"MB after {done:,} steps: {megabytes()}")
        quiet = {"detail_level": DetailLevel.minimal}
        library.intent("click", "Place order", atomic=True, **quiet)
        library.intent("fill", "Note", f"note {done}", atomic=True, **quiet)
        library.intent("click", "Add to cart", near="Item 5", atomic=True, **quiet)
        library.intent("extract", "css=#status", **quiet)


def _megabytes(pid: int | None) -> int:
    return psutil.Process(pid).memory_info().rss >> 20


def _page_heap(screen: Any) -> float:
    page = screen._page
    page.request("HeapProfiler.collectGarbage", {})
    return float(page.request("Runtime.getHeapUsage", {})["usedSize"])
