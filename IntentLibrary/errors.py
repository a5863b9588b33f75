"""How a step fails."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from enum import StrEnum

from IntentLibrary.secrets import redact


class ErrorKind(StrEnum):
    """The ``error_kind`` of a step result."""

    USAGE = "usage"
    NO_BACKEND = "no_backend"
    UNSUPPORTED = "unsupported"
    MISSING = "missing"
    AMBIGUOUS = "ambiguous"
    STALE = "stale"
    HIDDEN = "hidden"
    DISABLED = "disabled"
    NOT_EDITABLE = "not_editable"
    COVERED = "covered"
    NOT_DELIVERED = "not_delivered"
    UNCONFIRMED = "unconfirmed"
    VALUE_NOT_KEPT = "value_not_kept"
    CONDITION_NOT_MET = "condition_not_met"
    ASSERTION = "assertion"
    NAVIGATION = "navigation"
    DIALOG = "dialog"
    UNRESPONSIVE = "unresponsive"
    CLOSED = "closed"
    TIMEOUT = "timeout"
    KEYWORD_FAILED = "keyword_failed"


class StepError(AssertionError):
    """A failure that names its cause and what to try. Its text holds no secret."""

    ROBOT_SUPPRESS_NAME = True

    def __init__(self, kind: ErrorKind, message: str, hints: Iterable[str] = ()) -> None:
        self.kind = kind
        self.message = redact(message)
        self.hints = [redact(hint) for hint in hints]
        super().__init__("\n".join([self.message, *(f"Try: {hint}" for hint in self.hints)]))


class UsageError(StepError):
    """The step is wrong as written, so nothing was done."""

    def __init__(self, message: str, hints: Iterable[str] = ()) -> None:
        super().__init__(ErrorKind.USAGE, message, hints)


class Refusal(Exception):
    """Why a step cannot go on, as a clause that follows "Could not click X:"."""

    def __init__(self, kind: ErrorKind, cause: str, hints: Iterable[str] = ()) -> None:
        super().__init__(cause)
        self.kind = kind
        self.cause = cause
        self.hints = list(hints)


class NotYet(Refusal):
    """A refusal that may pass. Raise it only while another attempt cannot repeat an effect.

    ``explain`` builds the full diagnosis. It is called once, at the deadline, so that polling stays cheap.
    """

    def __init__(
        self,
        kind: ErrorKind,
        cause: str,
        hints: Iterable[str] = (),
        *,
        explain: Callable[[], Refusal] | None = None,
        at_once: bool = False,
    ) -> None:
        super().__init__(kind, cause, hints)
        self.explain = explain
        self.at_once = at_once

    @classmethod
    def of(cls, refusal: Refusal) -> "NotYet":
        return cls(refusal.kind, refusal.cause, refusal.hints)


class TimedOut(Refusal):
    """The last ``NotYet`` before the deadline."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing if no choice is close."""
    close = get_close_matches(word.lower(), list(choices), n=1)
    return f" Did you mean '{close[0]}'?" if close else ""
