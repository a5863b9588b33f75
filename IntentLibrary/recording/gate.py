"""Which steps belong in a recording."""

import re

from IntentLibrary.recording.model import OWN_LIBRARY, Line
from IntentLibrary.recording.references import names_set

RECORDING_KEYWORDS = (
    "Start Step Recording",
    "Stop Step Recording",
    "Get Recorded Steps",
    "Drop Recorded Step",
    "Clear Recorded Steps",
    "Build Test Suite",
)
# An export has these in its settings.
IMPORTING_KEYWORDS = ("Import Library", "Import Resource", "Import Variables")
_INSPECTION = re.compile(
    r"(Get|Log|List|Count) .*|Log|Comment|No Operation|Resolve Intent|Take Screenshot|Capture \w+ Screenshot"
)
# Named like getters, but they send a request or ask the user.
_HAS_EFFECT = ("Get On Session", "Get Request", "Get Selection From User", "Get Value From User")
_KNOWN_LIBRARIES = {
    *(OWN_LIBRARY, "Browser", "SeleniumLibrary", "AppiumLibrary"),
    *("BuiltIn", "Collections", "OperatingSystem", "String", "XML"),
}


def admits(lines: list[Line], record: bool | None, in_named_test: bool) -> bool:
    """The gate, for a step that passed."""
    if record is not None:
        return record
    return in_named_test or len(lines) > 1 or any(names_set(lines)) or not is_inspection(lines[0])


def is_inspection(line: Line) -> bool:
    usage = line.usage
    if usage is None or usage.library is None:
        return False
    if usage.inner and usage.is_own("Execute Step"):
        return is_inspection(line._replace(args=line.args[1:], usage=usage.inner))
    if usage.is_own("Intent"):
        return bool(usage.step and usage.step.action == "extract" and not usage.step.assertion)
    if not _INSPECTION.fullmatch(usage.keyword) or usage.keyword.title() in _HAS_EFFECT:
        return False
    # "Log In" of somebody's library is an action.
    if usage.keyword.startswith(("Log", "List", "Count")) and usage.library not in _KNOWN_LIBRARIES:
        return False
    return not usage.asserts
