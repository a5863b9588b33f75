"""A recording: its steps, and the controls that keywords and hosts such as the kernel use."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from robot.utils import DotDict

from IntentLibrary import private
from IntentLibrary.engine.runner import Runner
from IntentLibrary.errors import UsageError, did_you_mean
from IntentLibrary.recording.masking import shown
from IntentLibrary.recording.model import FinishedStep, Ledger, RecordedStep
from IntentLibrary.recording.opening import Opening
from IntentLibrary.recording.surroundings import Surroundings

DEFAULT_TEST = "Recorded Test"
_LISTED = ("test", "session", "origin", "bdd_group", "bdd_intent")


@dataclass(frozen=True)
class Capture:
    """What a host has said about the steps that it is running."""

    depth: int
    finished: list[FinishedStep]
    origin: str | None = None
    bdd_group: str | None = None
    bdd_intent: str | None = None


class Recorder:
    """Found on the library as ``library.recorder``.

    Imports, variables and user keywords that do not come from the running suite are told to ``surroundings``.
    A test that starts inside ``capturing`` is recorded under its own name, with its settings.
    """

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.surroundings = Surroundings()
        self.opening = Opening(runner)
        self.enabled = False
        # Execute Step records without being asked, until recording is stopped.
        self.stopped = False
        self.test_name: str | None = None
        # How deep the steps that count are nested.
        self.level = 0
        self.capture: Capture | None = None
        # Called with each step that ends at that level, recorded or not.
        self.on_step: Callable[[FinishedStep], None] | None = None
        # Counts the times when something may have run unrecorded.
        self.gaps = 0
        # Steps in runs of one origin. An origin keeps its place when it is run again.
        self._runs: dict[object, list[RecordedStep]] = {}
        self._origin_tests: dict[str, str | None] = {}
        self.ledger = Ledger()

    def start(self, test_name: str | None = None) -> None:
        """Records from now on, at the level of the caller. Without a name, an open named test goes on."""
        if test_name is not None:
            self.test_name = " ".join(test_name.split()) or None
        self.enabled, self.stopped = True, False
        self.level = max(len(private.running_items()), self.capture.depth if self.capture else 1)
        self.gaps += 1

    def stop(self) -> None:
        """Stops recording and closes the named test. The steps are kept."""
        self.enabled, self.stopped, self.test_name = False, True, None

    @contextmanager
    def capturing(
        self, origin: str | None = None, bdd_group: str | None = None, bdd_intent: str | None = None
    ) -> Iterator[list[FinishedStep]]:
        """Declares that the body items run in the block are the steps that count.

        Yields a list that grows by one ``FinishedStep`` for each, whether or not recording is on. While it is on,
        the steps that ``origin`` recorded before are replaced in place, under the test name that they had: call
        ``start(name)`` inside the block to change that. ``bdd_group`` and ``bdd_intent`` are defaults for the steps.
        """
        outer, outer_level, open_test = self.capture, self.level, self.test_name
        self.capture = Capture(len(private.running_items()) + 1, [], origin, bdd_group, bdd_intent)
        self.level = self.capture.depth
        is_earlier = origin in self._runs and origin != next(reversed(self._runs))
        if self.enabled and origin is not None and origin in self._runs:
            self._runs[origin] = []
            self.test_name = self._origin_tests[origin] if is_earlier else open_test
        try:
            yield self.capture.finished
        finally:
            self.capture, self.level = outer, outer_level
            if is_earlier and self.enabled:
                self.test_name = open_test

    def add(self, step: RecordedStep) -> None:
        capture = self.capture
        if capture and not step.bdd_group:
            step.bdd_group, step.bdd_intent = capture.bdd_group, step.bdd_intent or capture.bdd_intent
        if capture and capture.origin is not None:
            step.origin = capture.origin
            self._origin_tests[capture.origin] = self.test_name
        self._runs.setdefault(step.origin or object(), []).append(step)

    def recorded(self, session_id: str | None = None) -> list[RecordedStep]:
        """The steps in order. Those of one session come with those that belong to none."""
        steps = [step for run in self._runs.values() for step in run]
        if session_id is None:
            return steps
        sessions = {*self.runner.sessions.named, *(name for step in steps for name in step.sessions)}
        if session_id not in sessions:
            raise UsageError(f"No session is named '{session_id}'.{did_you_mean(session_id, sessions)}")
        return [step for step in steps if session_id in step.sessions or not step.sessions]

    def steps(self, session_id: str | None = None) -> list[dict[str, Any]]:
        """For each step: ``index``, ``text``, ``test``, ``session``, ``origin``, ``bdd_group``, ``bdd_intent``."""
        return [
            DotDict(index=index, text=shown(step), **{name: getattr(step, name) for name in _LISTED})
            for index, step in enumerate(self.recorded(session_id))
        ]

    def drop(self, index: int = -1, session_id: str | None = None) -> dict[str, Any]:
        """Drops the step with this index in ``steps``, and returns its entry."""
        steps = self.recorded(session_id)
        if not -len(steps) <= index < len(steps):
            held = f"The steps are numbered 0 to {len(steps) - 1}." if steps else "The recording is empty."
            raise UsageError(f"There is no recorded step {index}. {held}")
        entry = self.steps(session_id)[index]
        self._keep(lambda step: step is not steps[index])
        return entry

    def drop_origin(self, origin: str) -> None:
        self._runs.pop(origin, None)

    def clear(self, session_id: str | None = None) -> None:
        """Drops the steps of one session, or begins a new recording."""
        if session_id is None:
            self._runs.clear()
            self.ledger.files.clear()
            self.ledger.tests.clear()
            self.surroundings.forget_suites()
        else:
            self.recorded(session_id)
            self._keep(lambda step: session_id not in step.sessions)
            # No later export has these steps, so none may replace the tests that do.
            for written in self.ledger.tests.values():
                written.pop(session_id, None)
                written.pop(None, None)
        self.opening.forget(session_id)

    def _keep(self, is_kept: Callable[[RecordedStep], bool]) -> None:
        for run in self._runs.values():
            run[:] = filter(is_kept, run)
