"""``fill``, ``type`` and ``clear``: enter the text, and check what the field has made of it."""

from contextlib import suppress

from IntentLibrary import secrets
from IntentLibrary.engine import messages, timing
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Typing
from IntentLibrary.steps.dates import iso_date, looks_like_date
from IntentLibrary.steps.values import adds_country_code, is_kept, is_kept_by_editor
from IntentLibrary.transports.faults import Closed, DialogOpen, FrameGone
from IntentLibrary.web.actions.fields.calendar import Picker
from IntentLibrary.web.actions.fields.editor import copy_all
from IntentLibrary.web.actions.fields.parts import Parts
from IntentLibrary.web.actions.fields.slider import Slider
from IntentLibrary.web.actions.fields.typist import Typist
from IntentLibrary.web.attempt import Attempt
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.evidence import Unconfirmed

_MAX_ENTRIES = 4


def perform(context: ActionContext) -> None:
    step = context.step
    text = step.values[0].replace("\r\n", "\n") if step.values else ""
    typist = Typist(context, text, by_keys=step.action == "type" or not step.options.verify)
    attempt = typist.enter()
    day = iso_date(text)
    match attempt.result["kind"]:
        case "slider":
            Slider(attempt, text).fill()
        case "boxes" | "segments":
            if (last := Parts(attempt, text).fill()) and step.options.commit:
                _commit(last)
        case "picker" if day:
            Picker(attempt).pick(day)
        case "picker":
            raise Refusal(ErrorKind.USAGE, f"there is no such day as {text}")
        case _:
            _verify(typist, attempt, text)


def _verify(typist: Typist, attempt: Attempt[Typing], text: str) -> None:
    """Enters the text again, in another way, for as long as the field has not kept it and that is safe."""
    context, report = attempt.context, attempt.context.report
    for entry in range(1, _MAX_ENTRIES + 1):
        wanted = attempt.result["made"] or ("" if context.step.options.clear_first else attempt.result["before"]) + text
        is_date = _has_calendar(attempt, text)
        found = _found(attempt, wanted, commit=context.step.options.commit or is_date)
        if found is None or _is_kept(attempt, wanted, found):
            if is_date:
                Picker(attempt).close()
            break
        if is_date and (day := iso_date(text)):
            # The field is typed in a format of its own.
            return Picker(attempt).pick(day)
        if entry == _MAX_ENTRIES or not _may_enter_again(attempt, wanted, found, typist):
            raise messages.not_kept(wanted, found, report.facts.typed_secret)
        # What an editor did to typed text, it leaves undone in a pasted one.
        typist.pastes = attempt.result["kind"] != "plain" and typist.pastes is None
        typist.by_keys |= not typist.pastes
        context.give_up_keyword("the page disturbed the field while it typed")
        attempt = typist.enter()
    if found is not None and found != text:
        if report.facts.typed_secret:
            secrets.remember(found)
        report.notes.append(f"The field holds {messages.shown(found)}.")
    return None


def _has_calendar(attempt: Attempt[Typing], text: str) -> bool:
    """A date picker takes what is typed only when it is left. The start of a range must keep its calendar open."""
    result, step = attempt.result, attempt.context.step
    is_typed = step.action == "fill" and result["kind"] == "plain" and result["made"] is None
    if not (is_typed and step.options.verify and looks_like_date(text)) or attempt.evidence.interruption:
        return False
    with suppress(FrameGone, DialogOpen, Closed):
        attempt.await_answer()
        calendar = Picker(attempt).look()
        return calendar["shows"] and not calendar["startsRange"]
    return False


def _is_kept(attempt: Attempt[Typing], wanted: str, found: str) -> bool:
    result = attempt.result
    if attempt.found["control"] == "password":
        return found == wanted
    if result["kind"] != "plain":
        return is_kept_by_editor(wanted, found)
    return is_kept(wanted, found) or adds_country_code(wanted, found, result["phone"])


def _may_enter_again(attempt: Attempt[Typing], wanted: str, found: str, typist: Typist) -> bool:
    """A field that never held the whole text is filled afresh, if the page took it away or may work on keys alone."""
    context, verdict = attempt.context, attempt.evidence.verdict
    if not context.step.options.clear_first or attempt.evidence.interruption or context.page.deadline.passed:
        return False
    if attempt.result["kind"] == "editor" and found and typist.pastes is None and not typist.by_keys:
        return True
    if "entered" in verdict and _is_kept(attempt, wanted, verdict["entered"]):
        return False
    is_disturbed = bool(verdict.get("disturbed")) or verdict.get("ending") == "gone"
    if attempt.result["kind"] != "plain" and not is_disturbed:
        # Enter may send what an editor holds.
        return typist.pastes is None or not (typist.by_keys or "\n" in wanted)
    return is_disturbed or not (typist.by_keys or attempt.result["made"] or context.report.delivered_by)


def _found(attempt: Attempt[Typing], wanted: str, commit: bool) -> str | None:
    """What the field made of the text, after commit=. None where that is not to be checked."""
    verdict, options = attempt.evidence.verdict, attempt.context.step.options
    was_set = attempt.result["made"] is not None
    entered = wanted if was_set or verdict["state"] == "armed" else verdict.get("entered")
    if entered is None:
        _refuse_a_part(attempt)
    elif wanted.endswith("\n") and _is_kept(attempt, wanted[:-1], entered):
        # A last Enter may send the form, and empty the field.
        return None
    copied = _copied(attempt, wanted) if options.verify else None
    if commit and not was_set:
        _commit(attempt)
    if not options.verify or copied is not None:
        return copied
    value = verdict.get("value")
    if value is not None and not commit and not verdict["deferred"] and _is_kept(attempt, wanted, value):
        return value
    # A field that has gone is judged by what it last held, as in a form that moves on by itself.
    held = [(entered or "") if value is None else value]

    def is_wanted(holding: protocol.Holding) -> bool:
        held.append(holding["value"] or "")
        return _is_kept(attempt, wanted, held[-1])

    attempt.unless_holding(is_wanted, 0 if verdict.get("disturbed") else timing.ANSWER)
    return held[-1]


def _copied(attempt: Attempt[Typing], wanted: str) -> str | None:
    """An editor's text by its own account, where the document does not show all of it."""
    kind = attempt.result["kind"]

    def is_shown(text: str | None) -> bool:
        return _is_kept(attempt, wanted, text or "")

    if kind == "plain":
        return None
    if kind == "editor":
        if is_shown(attempt.evidence.verdict.get("value")) or not attempt.unless_holding(
            lambda now: is_shown(now["value"]), 0
        ):
            return None
        copied = copy_all(attempt)
        return copied if copied and is_shown(copied) else None
    copied = None if attempt.evidence.interruption else copy_all(attempt)
    if copied is None:
        raise Unconfirmed("the editor draws its text itself, and does not give it to be read")
    # With nothing to select, an editor copies its empty line.
    return copied if wanted or copied.strip("\r\n") else ""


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
