"""Reading an editor that draws only a part of its text, or none of it, as a person would: select all, and copy."""

from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Typing
from IntentLibrary.steps.keys import NAMED, Chord, key_for
from IntentLibrary.web.actions.press import press
from IntentLibrary.web.attempt import Attempt
from IntentLibrary.web.survey import FrameQuery


def select_all(typing: Typing) -> Chord:
    """An editor keeps a selection of its own, which only its own shortcut is sure to set."""
    return Chord((NAMED["Meta" if typing["mac"] else "Control"],), key_for("a"))


def copy_all(attempt: Attempt[Typing]) -> str | None:
    """The editor's whole text, if it gives that. It leaves the caret at the end, and the clipboard as it was."""
    context, place = attempt.context, FrameQuery.of(attempt.place.frame, attempt.result["id"])
    selecting = context.until(lambda: press(context, select_all(attempt.result), place))
    selecting.give_turn()
    text = selecting.ask(protocol.COPY)
    context.until(lambda: press(context, Chord((), NAMED["ArrowRight"]), place))
    return text
