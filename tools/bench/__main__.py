"""Times each feature beside the backends' own keywords, in one interleaved run."""

import argparse
import subprocess
import sys
from functools import partial
from pathlib import Path

from atest.site.Site import Site
from tools.bench import overheads
from tools.bench.runners import Run, Setup, in_kernel, under_robot
from tools.bench.steps import run_cases, say

SETUPS = {
    "browser": Setup("Browser"),
    "selenium": Setup("SeleniumLibrary"),
    "firefox": Setup("SeleniumLibrary", "firefox"),
    "appium": Setup("AppiumLibrary"),
}
PARTS = ("robot", "cells", "overheads", "memory", "recording", "kernel")


def measure_overheads(run: Run, site: str, rounds: int) -> None:
    overheads.waits(run, site, rounds)
    overheads.first_step(run, site, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python tasks.py bench", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--on", nargs="+", choices=SETUPS, default=list(SETUPS))
    parser.add_argument("--sizes", nargs="+", type=int, default=[0, 5_000, 50_000], help="elements on the page")
    parser.add_argument("--only", nargs="+", default=[], help="words in the names of the cases")
    parser.add_argument("--rounds", type=int, default=20)
    chosen = parser.parse_args()
    with Site() as site:
        for name in chosen.on:
            setup, tuned = SETUPS[name], name in ("browser", "selenium")
            cases = partial(run_cases, setup=setup, site=site.url, rounds=chosen.rounds, only=chosen.only)
            sizes = chosen.sizes if tuned else chosen.sizes[:2]
            parts = {
                "robot": (under_robot, partial(cases, sizes=sizes, goals=tuned)),
                "cells": (in_kernel, partial(cases, sizes=sizes, goals=False)),
                "overheads": (under_robot, partial(measure_overheads, site=site.url, rounds=chosen.rounds)),
                "memory": (under_robot, partial(overheads.memory, site=site.url, steps=20_000)),
            }
            for part, (interface, work) in parts.items():
                if part in chosen.parts and (tuned or part == "robot"):
                    say(f"\n{name}: {part}")
                    interface(setup, work)
    if "overheads" in chosen.parts:
        overheads.import_time()
    for part in ("recording", "kernel"):
        if part in chosen.parts:
            say(f"\n{part}")
            subprocess.run([sys.executable, Path(__file__).with_name(f"{part}.py")], check=False)


main()
