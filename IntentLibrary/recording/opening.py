"""How the browser or app came to be where the first recorded step found it."""

import re
from contextlib import suppress

from IntentLibrary.backends.discovery import ADAPTERS, keyword_table
from IntentLibrary.engine.runner import Runner
from IntentLibrary.errors import Refusal, StepError
from IntentLibrary.recording.arguments import STEP_KEYWORDS
from IntentLibrary.recording.model import RecordedStep, Usage

# The keywords of any backend that configure it, and need nothing to be open.
_CONFIGURING = re.compile(
    r"Set .*(Timeout|Speed|Implicit Wait|Mode|Directory|Prefix|Assertions For)|Register Keyword To Run On Failure"
)


def nesting(usage: Usage) -> int | None:
    """For a backend's keyword that opens something: 0 for a browser or an app, more for what opens inside that."""
    openers = keyword_table(usage.library).openers if usage.library in ADAPTERS else ()
    return next((level for level, names in enumerate(openers) if usage.keyword in names), None)


def uses_a_screen(usage: Usage) -> bool:
    if usage.library in ADAPTERS:
        return not _CONFIGURING.fullmatch(usage.keyword)
    return usage.is_own(*STEP_KEYWORDS, "Get Semantic Surface")


def navigates(usage: Usage) -> bool:
    if usage.library in ADAPTERS:
        return usage.keyword == keyword_table(usage.library).go_to
    return bool(usage.step and usage.step.action == "navigate")


class Opening:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        # By session: the unrecorded calls that opened what it started with, and the address that it showed.
        self.calls: dict[str | None, list[RecordedStep]] = {}
        self.urls: dict[str | None, str | None] = {}
        self.backends: dict[str | None, str] = {}
        self._settled: set[str | None] = set()
        # By session: the first call on its screen in the running step.
        self._looked_at: dict[str | None, Usage] = {}
        self._open: list[tuple[int, RecordedStep]] = []

    def note_opened(self, usage: Usage, step: RecordedStep) -> None:
        level = nesting(usage) or 0
        self._open = [*(entry for entry in self._open if entry[0] < level), (level, step)]

    def note_closed(self) -> None:
        self._open = []

    def begin_step(self) -> None:
        self._looked_at = {}

    def look_before(self, usage: Usage, session_id: str | None) -> None:
        """Called before each call that uses a screen. Looks once a step, until a step on that screen is recorded."""
        sessions = self.runner.sessions
        with suppress(StepError, Refusal):
            session = sessions.name_for(session_id)
            if session in self._settled or session in self._looked_at:
                return
            self._looked_at[session] = usage
            self.calls[session], self.urls[session] = [], None
            if session:
                self.backends[session] = sessions.named[session].backend.name
            level = nesting(usage)
            if level is not None:
                self.calls[session] = [step for at, step in self._open if at < level and not session]
            elif sessions.enter(session)[1].is_open():
                self.calls[session] = [step for _, step in self._open if not session]
                if not navigates(usage):
                    self.urls[session] = self.runner.look("read the address", lambda screen: screen.url(), session, 1)

    def settle(self) -> None:
        """The step has been recorded, so what it found is what an export must begin with."""
        self._settled.update(self._looked_at)
        # That a step navigates is known only once it has run.
        self.urls.update({session: None for session, usage in self._looked_at.items() if navigates(usage)})

    def forget(self, session: str | None) -> None:
        self._settled = self._settled - {session} if session else set()
