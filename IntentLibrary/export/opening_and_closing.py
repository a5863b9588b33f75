"""Gives an export the browser or app that its first step found open, and closes it at the end."""

from dataclasses import replace
from itertools import takewhile

from IntentLibrary.backends.discovery import keyword_table
from IntentLibrary.recording.model import OWN_LIBRARY, Line, RecordedStep, Run, Usage
from IntentLibrary.recording.opening import Opening, navigates, nesting, uses_a_screen
from IntentLibrary.recording.values import text_cell
from IntentLibrary.result import Facts
from IntentLibrary.steps.options import Options
from IntentLibrary.steps.parsing import read_step
from IntentLibrary.targets import as_cell

# The test name of the steps that make up the suite's setup.
SETUP = ""
_BLANK = ("about:blank", "data:,")


def with_opening(
    steps: list[RecordedStep], opening: Opening, session_id: str | None, native: str | None, blank: list[Line]
) -> list[RecordedStep]:
    """``blank`` opens a blank page with the keywords of ``native``."""
    steps = _at_their_addresses(steps, opening, names_sessions=session_id is None)
    on_screen = [step for step in steps if _is_on_screen(step) or _opens(step)]
    if not on_screen:
        return steps
    first, later = on_screen[0], [step for step in on_screen if step.test != on_screen[0].test]
    setup = [*opening.calls.get(session_id, []), *([] if session_id else _unopened_sessions(steps, opening))]
    blank_page = [RecordedStep.of(line) for line in blank]
    if native and _openers([*setup, first]) - {native}:
        setup = blank_page
    elif not setup and any(_opens(step) or _found_nothing_open(step) for step in later):
        # Each test had a browser of its own, and the replay must not let them share cookies.
        for step in filter(lambda step: _found_nothing_open(step) or (step is first and not _opens(step)), on_screen):
            step.lines, step.calls = [*blank, *step.lines], (*(one.calls[0] for one in blank_page), *step.calls)
    elif later and _opens(first) and first is steps[0]:
        # Browser closes a page with the test that opened it, and later tests need it.
        leading = list(takewhile(lambda step: _opens(step) and len(step.calls) == 1, steps))
        setup, steps = setup + leading, steps[len(leading) :]
    elif not setup and not _opens(first):
        opens_by_itself = next(filter(uses_a_screen, first.calls)).is_own("Intent") and any(map(navigates, first.calls))
        if native:
            setup = blank_page
        elif later or not opens_by_itself:
            setup = [_navigation("about:blank", None, opening)]
    return [*(replace(step, test=SETUP, bdd_group=None) for step in setup), *steps]


def closing(steps: list[RecordedStep], native: str | None, aliases: dict[str, str]) -> list[Line]:
    """The suite's teardown. IntentLibrary itself closes what it opened."""
    calls = []
    for library in sorted(_openers(steps) & {native} if native else _openers(steps)):
        keyword, *args = keyword_table(library).close_all
        calls.append((f"{aliases.get(library, library)}.{keyword}", *args))
    if len(calls) > 1:
        return [Line("Suite Teardown", ("Run Keywords", *[cell for call in calls for cell in ("AND", *call)][1:]))]
    return [Line("Suite Teardown", call) for call in calls]


def _openers(steps: list[RecordedStep]) -> set[str]:
    """The backends whose own keywords open something."""
    return {str(usage.library) for step in steps for usage in step.calls if nesting(usage) is not None}


def _opens(step: RecordedStep) -> bool:
    return bool(_openers([step])) or any(usage.is_own("New Intent Session") for usage in step.calls)


def _is_on_screen(step: RecordedStep) -> bool:
    return any(map(uses_a_screen, step.calls))


def _found_nothing_open(step: RecordedStep) -> bool:
    return any(usage.facts and usage.facts.opened_browser for usage in step.calls)


def _at_their_addresses(steps: list[RecordedStep], opening: Opening, names_sessions: bool) -> list[RecordedStep]:
    waiting = {session: url for session, url in opening.urls.items() if url and url not in _BLANK}
    placed = []
    for step in steps:
        for session in (step.sessions or (None,)) if waiting and _is_on_screen(step) else ():
            if url := waiting.pop(session, None):
                visit = _navigation(url, session if names_sessions else None, opening)
                placed.append(replace(visit, test=step.test, bdd_group=step.bdd_group, bdd_intent=step.bdd_intent))
        placed.append(step)
    return placed


def _navigation(url: str, session: str | None, opening: Opening) -> RecordedStep:
    args = ("navigate", as_cell(url), *([f"session_id={as_cell(session)}"] if session else []))
    step = read_step("Intent", "navigate", [url], Options(), opening.runner.sessions.settings)
    line = Line("Intent", args, usage=Usage("Intent", OWN_LIBRARY, [Run(Facts(step))], address=url))
    return RecordedStep.of(line, sessions=(session,) if session else ())


def _unopened_sessions(steps: list[RecordedStep], opening: Opening) -> list[RecordedStep]:
    """Opens the sessions that were already open when the recording began."""
    setup = []
    for session in {session: None for step in steps for session in step.sessions}:
        if not _opens(next(step for step in steps if session in step.sessions)):
            backend = [f"backend={opening.backends[session]}"] if session in opening.backends else []
            usage = Usage("New Intent Session", OWN_LIBRARY)
            setup.append(RecordedStep.of(Line(usage.keyword, (text_cell(session), *backend), usage=usage)))
    return setup
