"""``select``."""

from IntentLibrary.engine import timing
from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.web.actions.popup import Popup, pick
from IntentLibrary.web.attempt import armed, find
from IntentLibrary.web.context import ActionContext


def perform(context: ActionContext) -> None:
    step = context.step
    place, found = find(context, context.query(), protocol.CHOICES, None)
    if found["control"] not in ("select", "multiselect"):
        Popup(context).select()
        return
    choices = found["result"]
    if len(step.values) > 1 and not choices["multiple"]:
        raise Refusal(ErrorKind.USAGE, f"it takes one option, and {len(step.values)} were given")
    indexes = sorted(set(pick(context, choices, step.values)))
    if indexes == [at for at, option in enumerate(choices["options"]) if option["selected"]]:
        context.report.notes.append("That was selected already.")
        return
    labels = [choices["options"][index]["label"] for index in indexes]
    args: protocol.SelectArgs = {"indexes": indexes, "labels": labels}
    with armed(context, context.query(), protocol.SELECT, args, place, keyword=True) as attempt:
        attempt.deliver(attempt.apply, KeywordRequest("select", values=[str(at) for at in indexes], match="index"))
    if step.options.verify and attempt.unless_holding(lambda now: now["selected"] == labels, timing.ANSWER):
        hint = "verify=False, if the page is meant to reset the choice"
        raise Refusal(ErrorKind.VALUE_NOT_KEPT, f"the page did not keep {', '.join(labels)} selected", [hint])
