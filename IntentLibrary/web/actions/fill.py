"""``fill``, ``type`` and ``clear``: enter the text, and check what the field has made of it."""

from contextlib import suppress

from IntentLibrary import secrets
from IntentLibrary.engine import messages, timing
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Typing
from IntentLibrary.steps.values import is_kept
from IntentLibrary.transports.faults import Closed, DialogOpen, FrameGone
from IntentLibrary.web.attempt import Attempt
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.evidence import Unconfirmed
from IntentLibrary.web.typist import Typist

_MAX_ENTRIES = 4


def perform(context: ActionContext) -> None:
    step, report = context.step, context.report
    text = step.values[0].replace("\r\n", "\n") if step.values else ""
    typist = Typist(context, text, by_keys=step.action == "type" or not step.options.verify)
    for entry in range(1, _MAX_ENTRIES + 1):
        attempt = typist.enter()
        wanted = attempt.result["made"] or ("" if step.options.clear_first else attempt.result["before"]) + text
        found = _found(attempt, wanted)
        if found is None or _is_kept(attempt, wanted, found):
            break
        if entry == _MAX_ENTRIES or not _may_enter_again(attempt, wanted, typist.by_keys):
            raise messages.not_kept(wanted, found, report.facts.typed_secret)
        typist.by_keys = True
        context.give_up_keyword("the page disturbed the field while it typed")
    if found is not None and found != text:
        if report.facts.typed_secret:
            secrets.remember(found)
        report.notes.append(f"The field holds {messages.shown(found)}.")


def _is_kept(attempt: Attempt[Typing], wanted: str, found: str) -> bool:
    return found == wanted if attempt.found["control"] == "password" else is_kept(wanted, found)


def _may_enter_again(attempt: Attempt[Typing], wanted: str, by_keys: bool) -> bool:
    """A field that never held the whole text is filled afresh, if the page took it away or may work on keys alone."""
    context, verdict = attempt.context, attempt.evidence.verdict
    if not context.step.options.clear_first or attempt.evidence.interruption or context.page.deadline.passed:
        return False
    if "entered" in verdict and _is_kept(attempt, wanted, verdict["entered"]):
        return False
    is_disturbed = bool(verdict.get("disturbed")) or verdict.get("ending") == "gone"
    return is_disturbed or not (by_keys or attempt.result["made"] or context.report.delivered_by)


def _found(attempt: Attempt[Typing], wanted: str) -> str | None:
    """What the field made of the text, after commit=. None where that is not to be checked."""
    verdict, options = attempt.evidence.verdict, attempt.context.step.options
    was_set = attempt.result["made"] is not None
    entered = wanted if was_set or verdict["state"] == "armed" else verdict.get("entered")
    if entered is None:
        _refuse_a_part(attempt)
    elif wanted.endswith("\n") and _is_kept(attempt, wanted[:-1], entered):
        # A last Enter may send the form, and empty the field.
        return None
    if options.commit and not was_set:
        _commit(attempt)
    if not options.verify:
        return None
    value = verdict.get("value")
    if value is not None and not options.commit and not verdict["deferred"] and _is_kept(attempt, wanted, value):
        return value
    # A field that has gone is judged by what it last held, as in a form that moves on by itself.
    held = [(entered or "") if value is None else value]

    def is_wanted(holding: protocol.Holding) -> bool:
        held.append(holding["value"] or "")
        return _is_kept(attempt, wanted, held[-1])

    attempt.unless_holding(is_wanted, 0 if verdict.get("disturbed") else timing.ANSWER)
    return held[-1]


def _refuse_a_part(attempt: Attempt[Typing]) -> None:
    """For typing whose end the guard did not see."""
    verdict, interruption = attempt.evidence.verdict, attempt.evidence.interruption
    part = "only a part of the text was entered, because"
    if interruption and verdict["state"] == "done":
        raise Unconfirmed(f"{interruption.cause}, so the field cannot be read")
    if interruption:
        raise Refusal(interruption.kind, f"{part} {interruption.cause}")
    if verdict.get("ending") == "late":
        raise Refusal(ErrorKind.NOT_DELIVERED, f"{part} the deadline passed", ["a longer timeout="])
    if verdict["state"] == "broken" and not attempt.context.step.options.verify:
        raise Refusal(ErrorKind.NOT_DELIVERED, f"{part} the field went away")


def _commit(attempt: Attempt[Typing]) -> None:
    # A dialog that opens now is the page's answer to the change.
    with suppress(DialogOpen):
        try:
            attempt.await_answer()
            is_committed = attempt.ask(protocol.COMMIT)
        except (FrameGone, Closed) as gone:
            raise Unconfirmed(f"{gone.cause} as the text was committed") from None
        if not is_committed:
            raise Refusal(ErrorKind.NOT_DELIVERED, "the field was gone before its change could be committed")
