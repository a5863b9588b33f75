"""``hover``."""

from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.transports.inputs import Mouse, holding
from IntentLibrary.web.attempt import armed
from IntentLibrary.web.context import ActionContext


def perform(context: ActionContext) -> None:
    step = context.step
    if "touch" in context.page.capabilities:
        raise Refusal(ErrorKind.UNSUPPORTED, "a touch screen has no hover", ["click"])
    offset = list(step.offset) if step.offset else None
    with armed(context, context.query(), protocol.HOVER, offset, keyword=True) as attempt:
        # Firefox sends nothing for a move to where it believes the pointer is.
        move = Mouse("move", attempt.point[0] + context.misses % 2, attempt.point[1])
        attempt.deliver(holding(step.modifiers, [move]), KeywordRequest("hover"))
