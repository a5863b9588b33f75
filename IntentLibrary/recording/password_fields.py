"""Notices a password that is typed with a backend's own keyword."""

from typing import Any

from IntentLibrary import private
from IntentLibrary.backends.discovery import ADAPTERS, keyword_table
from IntentLibrary.engine import timing
from IntentLibrary.engine.runner import Runner
from IntentLibrary.recording.arguments import peek
from IntentLibrary.recording.masking import muted


def text_of(cell: object) -> object:
    """What a cell types. Browser's keywords for secrets also read ``$name`` as a variable."""
    value = private.variable(cell[1:]) if isinstance(cell, str) and cell.startswith("$") else None
    return value if isinstance(value, str) else peek(cell)


def is_password_field(data: Any, implementation: Any, runner: Runner) -> bool:
    """Whether the call that has just passed typed its second argument into a password field."""
    if len(data.args) < 2 or not any(implementation.name in keyword_table(name).typists for name in ADAPTERS):
        return False
    for backend in runner.sessions.backends.imported(runner.sessions.settings):
        if backend.library is getattr(implementation.owner, "instance", None):
            if implementation.name.endswith(("Password", "Secret")):
                # Browser reads %NAME from the environment.
                return not (implementation.name.endswith("Secret") and str(data.args[1]).startswith("%"))
            try:
                with muted(), backend.timeout(timing.PROBE):
                    answer = backend.run(keyword_table(backend.name).password_probe(peek(data.args[0])))
            # Each backend has its own errors for a field that has gone or has no such attribute.
            except Exception:
                return False
            return str(answer).lower() in ("password", "true")
    return False
