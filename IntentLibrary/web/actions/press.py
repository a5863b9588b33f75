"""``press`` and ``key``."""

from dataclasses import replace

from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.page import protocol
from IntentLibrary.transports.inputs import holding, strokes
from IntentLibrary.web.attempt import armed
from IntentLibrary.web.context import ActionContext


def perform(context: ActionContext) -> None:
    chord = context.step.chord
    assert chord
    query = replace(context.query("focus"), want="keys")
    with armed(context, query, protocol.PRESS, len(chord.modifiers), keyword=True) as attempt:
        attempt.deliver(holding(chord.modifiers, strokes(chord.key)), KeywordRequest("press", chord=chord))
