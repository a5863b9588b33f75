"""The backend that a notebook gets when it imports none. A kernel and an export choose alike."""

from collections.abc import Iterable, Sequence
from importlib.util import find_spec

from IntentLibrary.backends.discovery import ADAPTERS
from IntentLibrary.execute_step.scenario import installed_web_backend
from IntentLibrary.recording.arguments import STEP_KEYWORDS, option_cell

STEPS_ON_A_SCREEN = (*STEP_KEYWORDS, "New Intent Session", "Resolve Intent", "Get Semantic Surface")


def missing_backends(imported: Sequence[str], calls: Iterable[Sequence[object]], default: str | None) -> list[str]:
    """The libraries to import for steps with these arguments. ``default`` is the library's own ``backend=``."""
    wanted = {option_cell([str(cell) for cell in args], "backend") or default for args in calls}
    spellings = {name.lower().removesuffix("library") for name in wanted if name}
    named = [name for name in ADAPTERS if name.lower().removesuffix("library") in spellings]
    missing = [name for name in named if name not in imported and find_spec(name)]
    if None in wanted and not imported and not missing:
        return [installed] if (installed := installed_web_backend()) else []
    return missing
