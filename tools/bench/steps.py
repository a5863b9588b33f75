"""Times each case beside its peer, turn by turn, and checks that every timed step had its effect."""

import sys
from itertools import count
from statistics import median, quantiles

from tools.bench.cases import CASES, FRAMEWORKS, SHOP, TODO, Case
from tools.bench.runners import Run, Setup, timed

HEADER = f"{'':24}{'ours':>8}{'p95':>8}{'peer':>9}{'p95':>8}{'ratio':>8}{'goal':>7}"
_WARM_UP = 3
# The goals hold up to this size. Larger pages show how the time grows.
_GOAL_ELEMENTS = 5_000
_turns = count()


def say(text: str) -> None:
    print(text, file=sys.__stdout__, flush=True)


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def compare(run: Run, setup: Setup, case: Case, rounds: int, site: str, with_goal: bool) -> None:
    if case.effect:
        run(f"Intent    wait_for    predicate:effects.{case.effect} = 0, true")
    times: dict[str, list[float]] = {case.ours: [], case.peers[setup.backend]: []}
    for _ in range(_WARM_UP + rounds):
        for lines, taken in times.items():
            turn = next(_turns)
            ms, value = timed(
                run, lines.format(side=("left", "right")[turn % 2], text=f"note number {turn:08}", site=site)
            )
            if case.value and str(value).replace("\xa0", " ") != case.value:
                sys.exit(f"{lines} gave {value!r}, not {case.value!r}.")
            taken.append(ms)
    if case.effect:
        run(f"Intent    wait_for    predicate:effects.{case.effect} === {2 * (_WARM_UP + rounds)}    timeout=1s")
    ours, peer = (taken[_WARM_UP:] for taken in times.values())
    ratio = median(peer) / median(ours)
    goal = dict(zip(("Browser", "SeleniumLibrary"), case.goals, strict=True)).get(setup.backend) if with_goal else None
    verdict = f"{goal:6.2g}x{'' if ratio >= goal else '  missed'}" if goal else ""
    say(f"{case.name:24}{median(ours):8.1f}{_p95(ours):8.1f}{median(peer):9.1f}{_p95(peer):8.1f}{ratio:7.2f}x{verdict}")


def run_cases(run: Run, setup: Setup, site: str, sizes: list[int], rounds: int, only: list[str], goals: bool) -> None:
    def chosen(case: Case) -> bool:
        return setup.backend in case.peers and (not only or any(word in case.name for word in only))

    for size in sizes:
        say(f"\n  {f'{size:,} elements' if size else 'small page'}, ms\n{HEADER}")
        run(f"Intent    navigate    {site}/bench?elements={size}")
        for case in filter(chosen, CASES):
            large = size > _GOAL_ELEMENTS
            compare(run, setup, case, max(3, rounds // 5) if large else rounds, site, goals and not large)
    if chosen(SHOP) and setup.browser == "chromium":
        say("")
        compare(run, setup, SHOP, max(3, rounds // 2), site, goals)
    for framework in FRAMEWORKS if chosen(TODO) and setup.browser == "chromium" else ():
        run(f"Intent    navigate    {site}/app/todo-{framework}")
        compare(run, setup, TODO._replace(name=f"ten steps, {framework}"), max(3, rounds // 2), site, goals)
