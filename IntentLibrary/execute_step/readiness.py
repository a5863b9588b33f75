"""The check before a backend's element action. The backend does the finding, so a locator means what it always does."""

from time import sleep

from IntentLibrary.backends.discovery import keyword_table
from IntentLibrary.engine import timing
from IntentLibrary.engine.backend import Backend
from IntentLibrary.errors import ErrorKind, StepError
from IntentLibrary.recording.arguments import option_cell, peek, runs_code
from IntentLibrary.recording.masking import muted


class NotReady(StepError):
    pass


def check_readiness(backend: Backend, keyword: str, args: tuple[object, ...], milliseconds: float) -> None:
    cells = [cell for cell in args if isinstance(cell, str)]
    is_forced = option_cell(cells, "force") is not None
    if not args or is_forced or not keyword_table(backend.name).element_actions.fullmatch(keyword):
        return
    cell = option_cell(cells, "selector") or option_cell(cells, "locator") or args[0]
    # Finding out such a locator would run its code twice.
    if isinstance(cell, str) and (runs_code(cell) or cell.startswith(("@{", "&{"))):
        return
    locator = peek(cell)
    if _fault(backend, locator, milliseconds / 1000):
        sleep(timing.RECHECK)
        if fault := _fault(backend, locator, milliseconds / 1000):
            kind, state, reason = fault
            raise NotReady(
                kind,
                f"{keyword} was not run: '{locator}' was not {state} within {milliseconds:g} ms, nor on a second try. "
                f"{backend.name} said: {reason}",
                [f"pre_validate_timeout_ms={max(2000, milliseconds * 4):g} for an element that is slow to get ready"],
            )


def _fault(backend: Backend, locator: object, seconds: float) -> tuple[ErrorKind, str, str] | None:
    calls = keyword_table(backend.name).readiness(locator, seconds)
    for call, kind, state in zip(calls, (ErrorKind.HIDDEN, ErrorKind.DISABLED), ("visible", "enabled"), strict=True):
        try:
            with muted(), backend.timeout(seconds):
                backend.run(call)
        # Each backend fails with errors of its own.
        except Exception as error:
            return kind, state, str(error).strip().partition("\n")[0]
    return None
