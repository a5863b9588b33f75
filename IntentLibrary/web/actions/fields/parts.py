"""A field in parts: the boxes of a one-time code, or the segments of a date or a time."""

import re
from contextlib import suppress

from IntentLibrary.engine import messages, timing
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import FieldPart, Typing
from IntentLibrary.steps.dates import ISO_DATE
from IntentLibrary.transports.faults import Closed, DialogOpen, FrameGone
from IntentLibrary.web.actions.fields.typist import Typist
from IntentLibrary.web.attempt import Attempt
from IntentLibrary.web.evidence import Unconfirmed
from IntentLibrary.web.survey import FrameQuery

# A segment may give up one digit for each Backspace.
_LONGEST_SEGMENT = 4


class Parts:
    """Each part is typed into under a guard of its own, wherever the page passes the focus meanwhile."""

    def __init__(self, attempt: Attempt[Typing], text: str) -> None:
        self._context, self._frame, self._text = attempt.context, attempt.place.frame, text
        self._parts = attempt.result["parts"]
        self._are_boxes = attempt.result["kind"] == "boxes"

    def fill(self) -> Attempt[Typing] | None:
        """Returns the attempt that typed into the last part."""
        pieces, last = self._pieces(), None
        # An old code goes first, or the page would send each mixture of the old and the new.
        for at in reversed(range(len(pieces))) if self._are_boxes or not self._text else ():
            for _ in range(_LONGEST_SEGMENT):
                if not _holds(self._parts[at], ""):
                    self._type(at, "")
        for at, piece in enumerate(pieces):
            last = self._type(at, piece) if piece else last

        def is_kept() -> bool:
            self._read()
            return all(map(_holds, self._parts, pieces))

        if self._context.step.options.verify and not self._context.comes_true(is_kept, timing.ANSWER):
            found = ("" if self._are_boxes else " ").join(part["text"] for part in self._parts)
            raise messages.not_kept(self._text, found, self._context.report.facts.typed_secret)
        return last

    def _pieces(self) -> list[str]:
        count = len(self._parts)
        if self._are_boxes:
            pieces = list(re.sub(r"[\s-]", "", self._text))
        elif count == 1:
            pieces = [self._text]
        else:
            pieces = self._in_order_of_segments(re.findall(r"\d+|[^\W\d_]{2,}", self._text))
        if len(pieces) > count or (self._text and not self._are_boxes and len(pieces) < count):
            cause = f"the field has {count} {'boxes' if self._are_boxes else 'parts'}, and the text fills {len(pieces)}"
            raise Refusal(ErrorKind.VALUE_NOT_KEPT, cause)
        return pieces + [""] * (count - len(pieces))

    def _in_order_of_segments(self, pieces: list[str]) -> list[str]:
        """An ISO date suits a field of any locale: the greatest value of each segment tells what it is for."""
        limits = [part["max"] or 0 for part in self._parts[:3]]
        if not ISO_DATE.match(self._text) or 12 not in limits:
            return pieces
        year, month, day, *time = pieces
        return [month if limit == 12 else day if 28 <= limit <= 31 else year for limit in limits] + time

    def _type(self, at: int, piece: str) -> Attempt[Typing]:
        part = self._parts[at]
        # AM and PM are chosen by their first letter.
        keys = piece[:1] if piece.isalpha() else piece
        attempt = Typist(self._context, keys, True, FrameQuery.of(self._frame, part["id"])).enter()
        verdict = attempt.evidence.verdict
        held = verdict.get("value", verdict.get("entered"))
        if held is None and verdict["state"] != "armed":
            raise Unconfirmed("the field went away as it was typed into")
        self._parts[at] = part | {"text": held or "", "number": None}
        with suppress(FrameGone, DialogOpen, Closed):
            attempt.await_answer()
        self._read()
        return attempt

    def _read(self) -> None:
        """A part that has gone counts with what it last held, as in a form that moves on by itself."""
        with suppress(FrameGone, DialogOpen, Closed):
            latest = self._context.page.call(self._frame, protocol.READ_PARTS, [part["id"] for part in self._parts])
            self._parts = [now or before for now, before in zip(latest, self._parts, strict=True)]


def _holds(part: FieldPart, piece: str) -> bool:
    text = part["text"]
    if not piece:
        # An empty segment shows a placeholder.
        return not text if part["max"] is None else part["number"] is None
    if piece.isdecimal():
        return int(piece) == (int(text) if text.isdecimal() else part["number"])
    return text.casefold() == piece.casefold()
