"""``press`` and ``key``."""

from dataclasses import replace

from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.page import protocol
from IntentLibrary.steps.keys import Chord
from IntentLibrary.transports.inputs import holding, strokes
from IntentLibrary.web.attempt import Attempt, armed
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.survey import FrameQuery


def perform(context: ActionContext) -> None:
    assert context.step.chord
    press(context, context.step.chord)


def press(context: ActionContext, chord: Chord, place: FrameQuery | None = None, times: int = 1) -> Attempt[str | None]:
    """``place`` is for keys that are a part of another action. Only a key that types nothing may be repeated."""
    query = replace(context.query("focus"), want="keys")
    ahead, role = len(chord.modifiers) + times - 1, "" if place else "target"
    with armed(context, query, protocol.PRESS, ahead, place, role=role, keyword=not place) as attempt:
        if attempt.result is None:
            request = None if place else KeywordRequest("press", chord=chord)
            attempt.deliver(holding(chord.modifiers, strokes(chord.key) * times), request)
            return attempt
    context.give_up_keyword("the editor is in a frame of its own")
    return press(context, chord, attempt.place.inside(attempt.result))
