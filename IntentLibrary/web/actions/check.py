"""``check`` and ``uncheck``."""

from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.web.actions.click import click
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.evidence import Unconfirmed


def perform(context: ActionContext) -> None:
    action = context.step.action
    wanted = action == "check"
    attempt = click(context, context.query(), request=KeywordRequest(action), checked=wanted)
    if attempt.result["already"]:
        context.report.notes.append(f"It was {action}ed already.")
    elif (ending := attempt.evidence.verdict.get("ending")) in ("removed", "popup"):
        raise Unconfirmed(f"the press {'removed it' if ending == 'removed' else 'opened its popup'} before any click")
    elif attempt.result["mixed"] and attempt.unless_holding(lambda now: now["checked"] in (wanted, None), 0):
        raise NotYet(ErrorKind.VALUE_NOT_KEPT, "it was mixed, and one click gave the other state", at_once=True)
    elif attempt.unless_holding(lambda now: now["checked"] == wanted, None):
        raise Refusal(ErrorKind.VALUE_NOT_KEPT, f"it was clicked once, and is still {'un' * wanted}checked")
