"""All that a host, such as the Jupyter kernel, may import. Every other module of the library is internal."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from importlib.util import find_spec
from typing import Any, cast

from robot.libraries.BuiltIn import BuiltIn
from robot.model import BodyItem
from robot.running import TestSuite
from robot.running.resourcemodel import Import

from IntentLibrary import IntentLibrary, __version__
from IntentLibrary.backends.discovery import ADAPTERS, backend_name
from IntentLibrary.engine.surface import Surface
from IntentLibrary.errors import ErrorKind, Refusal, StepError, did_you_mean
from IntentLibrary.execute_step.scenario import installed_web_backend
from IntentLibrary.export.files import write_atomically
from IntentLibrary.patching import replaced
from IntentLibrary.private import running_items
from IntentLibrary.processes import Descendants
from IntentLibrary.recording.arguments import STEP_KEYWORDS, option_cell, peek_option
from IntentLibrary.recording.gate import RECORDING_KEYWORDS
from IntentLibrary.recording.masking import muted, withheld
from IntentLibrary.recording.model import OWN_LIBRARY, FinishedStep
from IntentLibrary.recording.references import names_in, names_set, normalised
from IntentLibrary.recording.source import lines_of
from IntentLibrary.result import StepResult
from IntentLibrary.secrets import redact, remember
from IntentLibrary.secrets.results import ResultMasker
from IntentLibrary.steps.conditions import KINDS as CONDITIONS
from IntentLibrary.steps.options import BddIntent
from IntentLibrary.steps.verbs import VERBS, Verb
from IntentLibrary.targets import PREFIXES, as_cell

# fmt: off
__all__ = [  # noqa: RUF022
    # The running library, and what its steps give.
    "Host", "FinishedStep", "StepError", "StepResult", "Surface", "__version__",
    # Its vocabulary.
    "BACKENDS", "CONDITIONS", "OWN_LIBRARY", "PREFIXES", "VERBS", "BddIntent", "Verb",
    "RECORDING_KEYWORDS", "SCREEN_KEYWORDS", "STEP_KEYWORDS", "backend_name", "missing_backends",
    # Reading and writing Robot's source as the recorder does.
    "as_cell", "names_in", "normalised", "option_cell", "peek_option", "variables_set_by",
    # Secrets.
    "ResultMasker", "muted", "redact", "remember", "withheld",
    # Plumbing that a host would otherwise write again.
    "Descendants", "did_you_mean", "replaced", "running_items", "write_atomically",
]
# fmt: on

BACKENDS = tuple(ADAPTERS)
# The keywords that need a backend.
SCREEN_KEYWORDS = (*STEP_KEYWORDS, "New Intent Session", "Resolve Intent", "Get Semantic Surface")
# After these there is no page, or asking for a picture would hang or dismiss a dialog.
_NOTHING_TO_SEE = (ErrorKind.USAGE, ErrorKind.NO_BACKEND, ErrorKind.DIALOG, ErrorKind.UNRESPONSIVE, ErrorKind.CLOSED)


class Host:
    """A host's handle on the library that the running suite has imported."""

    def __init__(self) -> None:
        self._library = cast(IntentLibrary, BuiltIn().get_library_instance(OWN_LIBRARY))
        self._runner, self._recorder = self._library.runner, self._library.recorder
        self._sessions = self._library.sessions

    def keyword(self, name: str) -> Callable[..., Any]:
        """A keyword by its method's name. Calling it is no step, so nothing is recorded."""
        method: Callable[..., Any] = self._library.keywords[name]
        return method

    def configure_like(self, other: IntentLibrary) -> None:
        """Takes the import arguments of another instance, and keeps the browsers and the recording."""
        self._sessions.settings = other.sessions.settings

    @property
    def session_names(self) -> list[str]:
        return list(self._sessions.named)

    @property
    def last_step(self) -> StepResult | None:
        return self._runner.last

    def backends_to_import(self, args: Sequence[object]) -> list[str]:
        """What a keyword that needs a backend, and has these arguments, still lacks."""
        settings = self._sessions.settings
        imported = [backend.name for backend in self._sessions.backends.imported(settings)]
        return missing_backends(imported, [args], settings.backend)

    def targets(self, session_id: str | None, limit: int, seconds: float) -> list[str]:
        """A target for each control on the open page. Raises ``StepError``."""
        if not self._sessions.enter(session_id)[1].is_open():
            return []
        targets = self._runner.look("suggest targets", lambda screen: screen.suggest(limit), session_id, seconds)
        return [target for target in targets if redact(target) == target]

    def screenshot(self, session_id: str | None) -> bytes:
        """The open page as a PNG. Raises ``StepError``."""
        with muted():
            backend = self._sessions.enter(session_id)[1]
            if not backend.is_open():
                raise StepError(ErrorKind.CLOSED, "No page is open.", ["Intent    navigate    https://example.com"])
            try:
                return backend.screenshot()
            except Refusal as refusal:
                raise StepError(refusal.kind, f"Could not take a screenshot: {refusal.cause}.", refusal.hints) from None

    def screenshot_of_failure(self) -> bytes | None:
        """The page on which the last step failed, if it did and there is one to see. Raises ``StepError``."""
        result, facts = self._runner.last, self._runner.last_facts
        if result is None or result.success or not facts.backend or result.error_kind in _NOTHING_TO_SEE:
            return None
        return self.screenshot(facts.session)

    def start_recording(self, test_name: str | None = None) -> None:
        self._recorder.start(test_name)

    def pause_recording(self) -> None:
        """The named test goes on when recording starts again."""
        test_name = self._recorder.test_name
        self._recorder.stop()
        self._recorder.test_name = test_name

    def capturing(self, origin: str | None) -> AbstractContextManager[list[FinishedStep]]:
        """Yields a list of the steps that end in the block. They replace those that ``origin`` recorded before."""
        return self._recorder.capturing(origin)

    def group_steps(self, intent: str, name: str) -> None:
        """Puts the rest of the steps that are being captured into a BDD group."""
        if capture := self._recorder.capture:
            self._recorder.capture = replace(capture, bdd_group=name, bdd_intent=intent)

    def drop_steps(self, origin: str) -> None:
        self._recorder.drop_origin(origin)

    def note_unrecorded_change(self) -> None:
        """Says that a variable which recorded steps have used may have another value now."""
        self._recorder.gaps += 1

    def declare(self, suite: TestSuite) -> None:
        """Lets exports hold the variables, keywords, documentation and metadata of a suite that is not running."""
        surroundings = self._recorder.surroundings
        for variable in suite.resource.variables:
            surroundings.add_variable(variable)
        for keyword in suite.resource.keywords:
            surroundings.add_keyword(keyword)
        if suite.doc:
            surroundings.add_setting("Documentation", *suite.doc.splitlines())
        for name, value in suite.metadata.items():
            surroundings.add_setting("Metadata", name, value)

    def declare_import(self, setting: Import) -> None:
        self._recorder.surroundings.add_import(setting)

    def declare_module(self, name: str, source: str) -> None:
        """A library that exists only as text. An export writes it beside the suite."""
        self._recorder.surroundings.add_module(name, source)


def missing_backends(imported: Sequence[str], calls: Iterable[Sequence[object]], default: str | None) -> list[str]:
    """The libraries to import for steps with these arguments. ``default`` is the library's own ``backend=``."""
    wanted = {option_cell([str(cell) for cell in args], "backend") or default for args in calls}
    spellings = {name.lower().removesuffix("library") for name in wanted if name}
    named = [name for name in BACKENDS if name.lower().removesuffix("library") in spellings]
    missing = [name for name in named if name not in imported and find_spec(name)]
    if None in wanted and not imported and not missing:
        return [installed] if (installed := installed_web_backend()) else []
    return missing


def variables_set_by(item: BodyItem) -> list[str]:
    """The bare names of the variables that a step or a control structure may set, judged from its source."""
    lines = list(lines_of(item, {}))
    by_option = [name for line in lines for name in (option_cell(line.args, "assign_to") or "").split(",")]
    return [*names_set(lines), *filter(None, (name.strip(" \\$@&{}") for name in by_option))]
