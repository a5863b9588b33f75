"""``fill``, ``type`` and ``clear``."""

from contextlib import suppress
from itertools import groupby

from IntentLibrary import secrets
from IntentLibrary.engine import messages, timing
from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Typing
from IntentLibrary.steps.keys import KEYLESS, NAMED, key_for
from IntentLibrary.steps.values import is_kept
from IntentLibrary.transports.faults import Closed, DialogOpen, FrameGone
from IntentLibrary.transports.inputs import Input, Text, holding, strokes
from IntentLibrary.web.attempt import Attempt, armed
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.evidence import Unconfirmed
from IntentLibrary.web.obstacles import Restless

_MAX_ENTRIES = 4
# Where text cannot be inserted along with keys, up to this many keys cost less than a script does.
_FEW_KEYS = 40


def perform(context: ActionContext) -> None:
    step = context.step
    text = step.values[0].replace("\r\n", "\n") if step.values else ""
    by_keys = step.action == "type" or not step.options.verify
    for entry in range(1, _MAX_ENTRIES + 1):
        attempt = enter(context, text, by_keys)
        verdict = attempt.evidence.verdict
        wanted = attempt.result["made"] or ("" if step.options.clear_first else attempt.result["before"]) + text
        found = _found(attempt, wanted)
        if found is None or _is_kept(attempt, wanted, found):
            return _finish(attempt, wanted, found)
        # A field is filled afresh, key by key, where the page took it away meanwhile or works on keys alone.
        was_whole = "entered" in verdict and _is_kept(attempt, wanted, verdict["entered"])
        is_disturbed = verdict.get("disturbed") or verdict.get("ending") == "gone"
        wants_keys = not (by_keys or was_whole or attempt.result["made"] or context.report.delivered_by)
        can_repeat = step.options.clear_first and not attempt.evidence.interruption and not context.page.deadline.passed
        if entry == _MAX_ENTRIES or not (can_repeat and (is_disturbed or wants_keys)):
            raise messages.not_kept(wanted, found, context.report.facts.typed_secret)
        by_keys = True
        context.give_up_keyword("the page disturbed the field while it typed")
    return None


def enter(context: ActionContext, text: str, by_keys: bool) -> Attempt[Typing]:
    options = context.step.options
    args: protocol.TypeArgs = {
        "text": text,
        "replace": options.clear_first,
        "follow": not options.verify,
        "awaitsFocus": context.step.settle,
    }

    def once() -> Attempt[Typing]:
        try:
            with armed(context, context.query(), protocol.TYPE, args, keyword=True) as attempt:
                if attempt.result["made"] is not None:
                    attempt.deliver(lambda: attempt.apply(attempt.result["made"] or ""), KeywordRequest("type"))
                elif text or (options.clear_first and not attempt.result["empty"]):
                    _allow_for(attempt, text)
                    attempt.deliver(lambda: _send(attempt, text, by_keys), KeywordRequest("type", values=[text]))
                return attempt
        except Restless:
            args["awaitsFocus"] = False
            raise

    return context.until(once)


def _allow_for(attempt: Attempt[Typing], text: str) -> None:
    deadline, needed = attempt.page.deadline, len(text) * timing.KEY
    if not attempt.context.step.has_timeout and needed > deadline.left:
        deadline.seconds += needed
        attempt.limit()


def _send(attempt: Attempt[Typing], text: str, by_keys: bool) -> None:
    page, options = attempt.page, attempt.context.step.options
    is_editor = attempt.found["control"] == "editor"
    if is_editor and options.clear_first and not attempt.result["empty"]:
        # A rich editor keeps a selection of its own, which only its own shortcut is sure to set.
        page.send(holding([NAMED["Meta" if attempt.result["mac"] else "Control"]], strokes(key_for("a"))))
        attempt.give_turn("frame")
    if not text:
        page.send(strokes(NAMED["Backspace"]))
    elif not options.verify:
        # One-time-code boxes may pass the focus on from a timer.
        for char in text:
            _send_text(attempt, char, {0})
            attempt.give_turn()
    elif by_keys:
        _send_text(attempt, text, set(range(len(text))))
    else:
        is_short = not page.inserts_text and len(text) <= _FEW_KEYS
        keyed = {len(text) - 1} if is_editor else set(range(len(text))) if is_short else _samples(text)
        _send_text(attempt, text, {at for at in keyed if text[at] != "\n"})


def _samples(text: str) -> set[int]:
    """The last letter, the last digit and the last of each sign: as keys, they show what the field refuses."""
    return set(
        {"a" if char.isalpha() else "1" if char.isdigit() else char: at for at, char in enumerate(text)}.values()
    )


def _send_text(attempt: Attempt[Typing], text: str, keyed: set[int]) -> None:
    """Types the characters at the positions ``keyed``, and inserts the rest."""
    inputs: list[Input] = []
    for is_keyed, run in groupby(enumerate(text), lambda one: one[0] in keyed and not KEYLESS.match(one[1])):
        piece = "".join(char for _, char in run)
        if is_keyed:
            inputs += [stroke for char in piece for stroke in strokes(key_for(char))]
        elif attempt.page.inserts_text:
            inputs.append(Text(piece))
        else:
            attempt.page.send(inputs)
            attempt.apply(piece)
            inputs = []
    attempt.page.send(inputs)


def _is_kept(attempt: Attempt[Typing], wanted: str, found: str) -> bool:
    return found == wanted if attempt.found["control"] == "password" else is_kept(wanted, found)


def _found(attempt: Attempt[Typing], wanted: str) -> str | None:
    """What the field made of the text, after commit=. None where that is not to be checked."""
    verdict, interruption, options = (
        attempt.evidence.verdict,
        attempt.evidence.interruption,
        attempt.context.step.options,
    )
    is_typed = attempt.result["made"] is None and verdict["state"] != "armed"
    entered = verdict.get("entered") if is_typed else wanted
    if entered is None and (interruption or verdict["state"] != "done"):
        if interruption and verdict["state"] == "done":
            raise Unconfirmed(f"{interruption.cause}, so the field cannot be read")
        if interruption or verdict.get("ending") == "late" or not options.verify:
            kind = interruption.kind if interruption else ErrorKind.NOT_DELIVERED
            why = (
                interruption.cause
                if interruption
                else "the deadline passed"
                if verdict.get("ending") == "late"
                else "the field went"
            )
            raise Refusal(kind, f"only a part of the text was entered, because {why}")
    if wanted.endswith("\n") and entered is not None and _is_kept(attempt, wanted[:-1], entered):
        # A last Enter may send the form, and empty the field.
        return None
    if options.commit and attempt.result["made"] is None:
        _commit(attempt)
    if not options.verify:
        return None
    value = verdict.get("value")
    if value is not None and not options.commit and not verdict["deferred"] and _is_kept(attempt, wanted, value):
        return value
    seen = [value if value is not None else entered or ""]

    def is_wanted(holding: protocol.Holding) -> bool:
        seen.append(holding["value"] or "")
        return _is_kept(attempt, wanted, seen[-1])

    attempt.unless_holding(is_wanted, 0 if verdict.get("disturbed") else timing.ANSWER)
    # A field that has gone is judged by what it last held, as in a form that moves on by itself.
    return seen[-1]


def _commit(attempt: Attempt[Typing]) -> None:
    with suppress(FrameGone, DialogOpen, Closed):
        attempt.await_answer()
        if attempt.ask(protocol.COMMIT):
            return
    attempt.context.report.notes.append("The field was gone before its change could be committed.")


def _finish(attempt: Attempt[Typing], wanted: str, found: str | None) -> None:
    report, values = attempt.context.report, attempt.context.step.values
    if found is None or not values or found == values[0]:
        return
    if report.facts.typed_secret:
        secrets.remember(found)
    report.notes.append(f"The field holds {messages.shown(found)}.")
