"""Gives an export the browser or app that its first step found open, and closes it at the end."""

from dataclasses import replace

from IntentLibrary.backends.own_keywords import OWN_KEYWORDS
from IntentLibrary.recording.model import OWN_LIBRARY, Line, RecordedStep, Usage
from IntentLibrary.recording.opening import Opening, navigates, nesting
from IntentLibrary.recording.values import text_cell
from IntentLibrary.targets import as_cell

# The test name of the steps that make up the suite's setup.
SETUP = ""
_BLANK = ("about:blank", "data:,")


def opens(step: RecordedStep) -> bool:
    return any(nesting(usage) is not None or usage.is_own("New Intent Session") for usage in step.usages())


def with_opening(
    steps: list[RecordedStep], opening: Opening, session_id: str | None, native: str | None, default: list[Line]
) -> list[RecordedStep]:
    """``default`` opens a blank page with the keywords of ``native``."""
    steps = _at_their_addresses(steps, opening, names_sessions=session_id is None)
    on_screen = [step for step in steps if step.uses_a_screen or opens(step)]
    if not on_screen:
        return steps
    first = on_screen[0]
    setup = [replace(step) for step in opening.calls.get(session_id, [])]
    if session_id is None:
        setup += _unopened_sessions(steps, opening)
    is_foreign = native is not None and any(
        nesting(usage) is not None and usage.library != native for step in (*setup, first) for usage in step.usages()
    )
    later = [step for step in on_screen if step.test != first.test]
    reopening = [step for step in on_screen if _found_nothing_open(step)]
    if any(step in reopening or opens(step) for step in later) and not setup and not is_foreign:
        # Each test had a browser of its own, and the replay must not let them share cookies.
        for step in reopening if native else ():
            step.lines = [*default, *step.lines]
        return steps
    if is_foreign or (native and not setup and not opens(first)):
        setup = [RecordedStep(list(default))] if default else []
    elif later:
        # Browser closes a page with the test that opened it.
        count = next((at for at, step in enumerate(on_screen) if not opens(step)), len(on_screen))
        setup += on_screen[:count] if on_screen[:count] == steps[:count] else []
        steps = steps[count:] if on_screen[:count] == steps[:count] else steps
    if not setup and not opens(first) and (later or not any(map(navigates, first.usages()))) and not native:
        setup = [_navigation("about:blank", None)]
    return [*(replace(step, test=SETUP, bdd_group=None) for step in setup), *steps]


def closing(lines: list[Line], aliases: dict[str, str]) -> list[Line]:
    """The suite's teardown. IntentLibrary itself closes what it opened."""
    opened = {line.usage.library: None for line in lines if line.usage and nesting(line.usage) is not None}
    calls = []
    for library in map(str, opened):
        keyword, *args = OWN_KEYWORDS[library].close_all
        calls.append((f"{aliases.get(library, library)}.{keyword}", *args))
    if len(calls) > 1:
        return [Line("Suite Teardown", ("Run Keywords", *[cell for call in calls for cell in ("AND", *call)][1:]))]
    return [Line("Suite Teardown", call) for call in calls]


def _found_nothing_open(step: RecordedStep) -> bool:
    return any(usage.facts and usage.facts.opened_browser for usage in step.usages())


def _at_their_addresses(steps: list[RecordedStep], opening: Opening, names_sessions: bool) -> list[RecordedStep]:
    waiting = {session: url for session, url in opening.urls.items() if url and url not in _BLANK}
    placed = []
    for step in steps:
        if step.uses_a_screen and (url := waiting.pop(step.session, None)):
            navigation = _navigation(url, step.session if names_sessions else None)
            placed.append(replace(navigation, test=step.test, bdd_group=step.bdd_group, bdd_intent=step.bdd_intent))
        placed.append(step)
    return placed


def _navigation(url: str, session: str | None) -> RecordedStep:
    args = ("navigate", as_cell(url), *([f"session_id={as_cell(session)}"] if session else []))
    line = Line("Intent", args, usage=Usage("Intent", OWN_LIBRARY, ("navigate", url)))
    return RecordedStep([line], session=session, uses_a_screen=True)


def _unopened_sessions(steps: list[RecordedStep], opening: Opening) -> list[RecordedStep]:
    """Opens the sessions that were already open when the recording began."""
    firsts = {step.session: step for step in reversed(steps) if step.session}
    setup = []
    for session, step in reversed(firsts.items()):
        if not opens(step):
            backend = [f"backend={opening.backends[session]}"] if session in opening.backends else []
            usage = Usage("New Intent Session", OWN_LIBRARY)
            setup.append(RecordedStep([Line(usage.keyword, (text_cell(session), *backend), usage=usage)]))
    return setup
