"""The recorded steps as plain data."""

from typing import Any

from robot.utils import DotDict

from IntentLibrary.recording.masking import shown
from IntentLibrary.recording.model import RecordedStep

_FIELDS = ("test", "session", "origin", "bdd_group", "bdd_intent")


def listed(steps: list[RecordedStep]) -> list[dict[str, Any]]:
    return [
        DotDict(index=index, text=shown(step), **{name: getattr(step, name) for name in _FIELDS})
        for index, step in enumerate(steps)
    ]
