"""What the open page looks like, for the outputs that show it."""

from IntentLibrary import IntentLibrary
from IntentLibrary.engine.surface import Surface
from IntentLibrary.errors import ErrorKind, Refusal, StepError
from IntentLibrary.recording.masking import muted
from rf_kernel import display, pictures
from rf_kernel.output import Bundle
from rf_kernel.private import interruptibly
from rf_kernel.surface_view import drawn

# After these there is no page, or asking for a picture would hang or dismiss a dialog.
_NOTHING_TO_SEE = (ErrorKind.USAGE, ErrorKind.NO_BACKEND, ErrorKind.DIALOG, ErrorKind.UNRESPONSIVE, ErrorKind.CLOSED)


def screenshot(library: IntentLibrary, session_id: str | None) -> bytes:
    with muted():
        backend = library.sessions.enter(session_id)[1]
        if not backend.is_open():
            raise StepError(ErrorKind.CLOSED, "No page is open.", ["Intent    navigate    https://example.com"])
        try:
            return interruptibly(backend.screenshot)
        except Refusal as refusal:
            raise StepError(refusal.kind, f"Could not take a screenshot: {refusal.cause}.", refusal.hints) from None


def surface(library: IntentLibrary, outline: Surface, session_id: str | None) -> Bundle:
    try:
        png = screenshot(library, session_id)
    except StepError:
        return display.value(outline)
    return drawn(outline, png)


def after_failure(library: IntentLibrary) -> Bundle | None:
    """The page on which the library's last step failed."""
    result, facts = library.runner.last, library.runner.last_facts
    if result is None or result.success or not facts.backend or result.error_kind in _NOTHING_TO_SEE:
        return None
    try:
        return pictures.screenshot(screenshot(library, facts.session))
    except StepError:
        return None
