"""Runs trials through the library, and reads the page through the backend."""

import json
import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from time import monotonic, sleep, time
from typing import Any

from robot.api import logger
from robot.api.deco import keyword, library
from robot.errors import ExecutionFailed
from robot.libraries.BuiltIn import BuiltIn

# Robot imports this file by its path, which leaves the checkout off the module search path.
sys.path.append(str(Path(__file__).parents[2]))

from atest.promise.trials import Trial, trial
from atest.promise.verdicts import Event, Outcome, fault

_LATE_INPUT_SECONDS = 0.05
_PAGE_SECONDS = 10
_PAGES_A_DOCUMENT = 10
_SEEDS_SHOWN = 8
_UNREADABLE = "the page could not be opened or read"
# A browser that does not recover would take seconds over each of the remaining pages.
_MOST_UNREADABLE = 5


@library
class Promise:
    @keyword
    def promise_should_hold(self, site: str, first_seed: int, pages: int, repeat: int = 1) -> None:
        """Tries the pages of these seeds. Each fault is described on the console and in the log."""
        faults: dict[str, list[int]] = {}
        endings: Counter[str] = Counter()
        started, load = monotonic(), True
        for seed in (seed for seed in range(first_seed, first_seed + pages) for _ in range(repeat)):
            case = trial(seed)
            try:
                outcome, events, holds = _try(site, case, load)
            except (ExecutionFailed, TimeoutError) as error:
                if isinstance(error, ExecutionFailed) and (error.exit or error.test_timeout):
                    raise
                kind, details = _UNREADABLE, str(error)
                endings["unread"] += 1
            else:
                endings[outcome.error_kind or "passed"] += 1
                kind = fault(case, outcome, events, holds)
                seen = ", ".join(f"{event.kind}:{event.item}" for event in events) or "nothing"
                details = f"{outcome.error or 'Passed.'}\n  The page saw {seen}, and holds {holds!r}."
            load = kind is not None
            if kind:
                faults.setdefault(kind, []).append(seed)
                _describe(case, kind, details)
            if len(faults.get(_UNREADABLE, ())) == _MOST_UNREADABLE:
                break
        mean_ms = (monotonic() - started) * 1000 / endings.total()
        ended = ", ".join(f"{count} {ending}" for ending, count in endings.most_common())
        summary = f"{endings.total()} pages from seed {first_seed}, at {mean_ms:.0f} ms each: {ended}."
        lines = [f"{len(seeds)} times {kind}: seeds {seeds[:_SEEDS_SHOWN]}" for kind, seeds in faults.items()]
        assert not faults, "\n".join([summary, *lines])
        BuiltIn().set_test_message(summary)


def _try(site: str, case: Trial, load: bool) -> tuple[Outcome, list[Event], object]:
    # Loading a document costs more than all the rest, so most pages are drawn into the last one.
    if load or case.seed % _PAGES_A_DOCUMENT == 0:
        _run("Intent", "navigate", f"{site}/promise", "atomic=True")
    _run("Ask Page", f"start({json.dumps(asdict(case) | {'label': case.label})})")
    outcome = _step(case)
    if any(hazard.kind == "alert" for hazard in case.hazards):
        BuiltIn().run_keyword_and_ignore_error("Leave Dialog To Backend", "accept")
    report = _report()
    if case.hazards and not outcome.passed:
        # The page now has nothing in the way, so input that is still under way can land.
        sleep(_LATE_INPUT_SECONDS)
        report = _report()
    return outcome, [Event(*event) for event in report["events"]], report["values"].get(case.target)


def _step(case: Trial) -> Outcome:
    deadline_ms = time() * 1000 + case.timeout_ms
    status, error = BuiltIn().run_keyword_and_ignore_error("Intent", *case.cells)
    if status == "FAIL":
        return Outcome(False, _run("Get Last Step").error_kind, error, max(deadline_ms, time() * 1000))
    return Outcome(True, None, "", time() * 1000)


def _report() -> dict[str, Any]:
    """Ends the page's hazards. It has no answer while it is on its way to another document."""
    end = monotonic() + _PAGE_SECONDS
    while monotonic() < end:
        status, report = BuiltIn().run_keyword_and_ignore_error("Ask Page", "report()")
        if status == "PASS" and report:
            return json.loads(report)
    raise TimeoutError(f"The page gave no report within {_PAGE_SECONDS} s.")


def _describe(case: Trial, kind: str, details: str) -> None:
    lacking = f", no control in {', '.join(case.lacking)}" if case.lacking else ""
    parts = "".join(f"\n    {hazard}" for hazard in case.hazards)
    logger.info(
        f"\nSeed {case.seed}: {kind}. Run it alone with -v SEED:{case.seed} -v PAGES:1 -v REPEAT:20\n"
        f"  Page: {case.layout} of {', '.join(case.items)}{lacking}, mask {case.mask}{parts}\n"
        f"  Step: {'    '.join(['Intent', *case.cells])}\n  {details}",
        also_console=True,
    )


def _run(name: str, *cells: str) -> Any:
    return BuiltIn().run_keyword(name, *cells)
