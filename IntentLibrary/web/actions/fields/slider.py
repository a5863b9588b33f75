"""A slider or a spin button that is no input: it is stepped to the value with its keys."""

from IntentLibrary.engine import messages, timing
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Typing
from IntentLibrary.steps.keys import NAMED, Chord
from IntentLibrary.web.actions.press import press
from IntentLibrary.web.attempt import Attempt
from IntentLibrary.web.evidence import Unconfirmed

_ARROWS = ("ArrowRight", "ArrowLeft"), ("ArrowUp", "ArrowDown")
_PAGES = "PageUp", "PageDown"
# The most keys that are sent before the value is read again.
_BATCH = 50
# Steps such as 0.1 add up with an error, which lies beyond these places.
_PLACES = 9


class Slider:
    """It learns from each key how far that moves the value, and which way."""

    def __init__(self, attempt: Attempt[Typing], text: str) -> None:
        self._context, self._place, self._text = attempt.context, attempt.place, text
        self._wanted = float(text)
        self._shown = attempt.result["before"]
        self._has_paged = False

    @property
    def _gap(self) -> float:
        return round(self._wanted - float(self._shown), _PLACES)

    def fill(self) -> None:
        any(self._approach(*keys) for keys in _ARROWS)
        if self._gap and self._context.step.options.verify:
            refusal = messages.not_kept(self._text, self._shown, secret=False)
            raise Refusal(refusal.kind, refusal.cause, ["a value that its arrow keys can reach"])

    def _approach(self, up: str, down: str) -> bool:
        """Goes as near as these keys can without passing the value. Returns whether they move it."""
        step, seen = 0.0, set[tuple[str, str]]()
        while (gap := self._gap) and (up, self._shown) not in seen:
            count = int(round(abs(gap) / step, _PLACES // 2)) if step else 1
            if count > _BATCH and not self._has_paged:
                self._has_paged = True
                self._approach(*_PAGES)
                continue
            seen.add((up, self._shown))
            count = min(count, _BATCH)
            if count:
                self._press(up if gap > 0 else down, count)
            if moved := gap - self._gap:
                step = abs(moved) / count
            if moved * gap < 0:
                up, down = down, up
        return bool(step)

    def _press(self, key: str, count: int) -> None:
        context, before = self._context, self._shown
        if context.page.deadline.passed:
            cause = f"the deadline passed with the value at {messages.shown(before)}"
            raise Refusal(ErrorKind.NOT_DELIVERED, cause, ["a longer timeout="])
        attempt = context.until(lambda: press(context, Chord((), NAMED[key]), self._place, count))
        attempt.unless_holding(lambda holding: holding["value"] != before, timing.ANSWER)
        holding = None if attempt.evidence.interruption else attempt.ask(protocol.INSPECT)
        if not holding or not holding["value"]:
            raise Unconfirmed("its value could not be read after the keys")
        self._shown = holding["value"]
