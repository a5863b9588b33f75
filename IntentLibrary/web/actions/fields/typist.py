"""Entering a text, so that a page which listens for keys hears it."""

from itertools import groupby

from IntentLibrary.engine import timing
from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Typing
from IntentLibrary.steps.keys import KEYLESS, NAMED, key_for
from IntentLibrary.transports.inputs import Text, holding, strokes
from IntentLibrary.web.actions.fields.editor import copy_all, select_all
from IntentLibrary.web.attempt import Attempt, armed
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.obstacles import Restless
from IntentLibrary.web.survey import FrameQuery


class Typist:
    """Without ``by_keys``, the last character is a key and the rest is inserted, unless the field refuses some keys."""

    def __init__(self, context: ActionContext, text: str, by_keys: bool, place: FrameQuery | None = None) -> None:
        # A field other than the step's target, as the search box of a popup is.
        self._place, self._role = place, "" if place else "target"
        self._context, self._page, self._options = context, context.page, context.step.options
        self._text = text
        self._ends_in_a_key = bool(text) and text[-1] != "\n" and not KEYLESS.match(text[-1])
        self._awaits_focus = context.step.settle
        self._before: str | None = None
        self.by_keys = by_keys
        # Whether an editor gets the text as a paste. None until that has been decided.
        self.pastes: bool | None = None

    def enter(self) -> Attempt[Typing]:
        """Sends nothing to a control that is not typed into, such as a slider."""
        attempt = self._context.until(self._attempt)
        if attempt.result["kind"] == "frame":
            self._place, self._role = attempt.place.inside(attempt.result["id"]), ""
            return self.enter()
        if self._must_read(attempt):
            self._before = copy_all(attempt) or ""
            attempt = self.enter()
            attempt.result["before"] = self._before
        return attempt

    def _must_read(self, attempt: Attempt[Typing]) -> bool:
        """Whether the text is to follow what a drawn editor holds, which is not known yet."""
        return attempt.result["kind"] == "drawn" and not self._options.clear_first and self._before is None

    def _attempt(self) -> Attempt[Typing]:
        context, text, options = self._context, self._text, self._options
        args = protocol.TypeArgs(
            text=text,
            replace=options.clear_first,
            follow=not options.verify,
            awaitsFocus=self._awaits_focus,
            lastKeyOnly=self._ends_in_a_key and not (self.by_keys or context.by_keyword),
            isPart=self._place is not None,
        )
        try:
            with armed(
                context, context.query(), protocol.TYPE, args, self._place, role=self._role, keyword=True
            ) as attempt:
                kind = attempt.result["kind"]
                if kind != "plain":
                    context.give_up_keyword("backends differ on editors and on fields that are drawn")
                if kind not in ("plain", "editor", "drawn") or self._must_read(attempt):
                    return attempt
                if kind == "drawn" and self.pastes is None and not self.by_keys:
                    self.pastes = True
                if (made := attempt.result["made"]) is not None:
                    attempt.deliver(lambda: attempt.apply(made), KeywordRequest("type"))
                elif text or (options.clear_first and not attempt.result["empty"]):
                    self._type(attempt, args["lastKeyOnly"])
                return attempt
        except Restless:
            self._awaits_focus = False
            raise

    def _type(self, attempt: Attempt[Typing], last_key_only: bool) -> None:
        attempt.allow(len(self._text) * timing.KEY)
        try:
            attempt.deliver(lambda: self._send(attempt, last_key_only), KeywordRequest("type", values=[self._text]))
        finally:
            self.by_keys |= attempt.evidence.verdict.get("ending") == "keysOnly"

    def _send(self, attempt: Attempt[Typing], last_key_only: bool) -> None:
        text, is_editor = self._text, attempt.result["kind"] != "plain"
        if is_editor and self._options.clear_first and not attempt.result["empty"]:
            chord = select_all(attempt.result)
            self._page.send(holding(chord.modifiers, strokes(chord.key)))
            attempt.give_turn("frame")
        if not text:
            self._page.send(strokes(NAMED["Backspace"]))
        elif self.pastes:
            attempt.apply(text, paste=True)
        elif not self._options.verify:
            # One-time-code boxes may pass the focus on from a timer.
            for char in text:
                self._press(attempt, char)
                attempt.give_turn()
                if not attempt.evidence.has_begun():
                    break
        elif self.by_keys:
            self._press(attempt, text)
        elif not self._ends_in_a_key:
            self._insert(attempt, text)
        else:
            self._insert(attempt, text[:-1] if is_editor or not last_key_only else "")
            self._press(attempt, text[-1])

    def _press(self, attempt: Attempt[Typing], text: str) -> None:
        for is_keyless, run in groupby(text, lambda char: bool(KEYLESS.match(char))):
            if is_keyless:
                self._insert(attempt, "".join(run))
            else:
                self._page.send([stroke for char in run for stroke in strokes(key_for(char))])

    def _insert(self, attempt: Attempt[Typing], text: str) -> None:
        if text and self._page.inserts_text:
            self._page.send([Text(text)])
        elif text:
            attempt.apply(text)
