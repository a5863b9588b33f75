"""Keeps the text of a step that was not understood out of a cell's outputs.

Where the verb is mistyped, or single spaces have joined the cells, nothing tells a password from a target. So all that
follows the verb is withheld, unless the verb is one that types nothing.
"""

import re
from collections.abc import Sequence

from IntentLibrary.api import VERBS

_WITHHELD = "<withheld>"
_VERBS = [verb for verbs in VERBS.values() for verb in verbs.values()]
_TYPING = {verb.name for verb in _VERBS if "value" in verb.operands}
_HARMLESS = tuple({verb.name for verb in _VERBS} - _TYPING)
_OPTIONS = {option for verb in _VERBS for option in verb.options}
_STEP_KEYWORD = re.compile(r"\b(intent|atomic\sinteract)\s+", re.IGNORECASE)
# A verb after a mistyped keyword, or one of the backends' keywords that type.
_TYPES = re.compile(rf"(?<=\s)({'|'.join(_TYPING)})(?=\s)|(?i:\b(fill|type|input) (text|secret|password)(?=\s))")


class MisreadSteps:
    """Those of one cell. A later cell may well hold the same words, corrected."""

    def __init__(self) -> None:
        self._patterns: dict[str, None] = {}

    def __bool__(self) -> bool:
        return bool(self._patterns)

    def note_step(self, cells: Sequence[object]) -> None:
        """The arguments of `Intent` or `Atomic Interact`."""
        verb, *rest = [*map(str, cells)] or [""]
        operands = [cell for cell in rest if cell.partition("=")[0] not in _OPTIONS]
        is_understood = verb.lower() in _TYPING and not (len(operands) == 1 and " " in operands[0])
        if not is_understood and "{" not in verb.partition(" ")[0]:
            self._note_after_verb(" ".join([verb, *rest]))

    def note_unknown_keyword(self, name: str, cells: Sequence[object]) -> None:
        line = " ".join([name, *map(str, cells)])
        if keyword := _STEP_KEYWORD.search(line):
            self._note_after_verb(line[keyword.end() :])
        elif verb := _TYPES.search(line):
            self._note(verb[0], line[verb.end() :])

    def hide(self, text: str) -> str:
        for pattern in self._patterns:
            text = re.sub(pattern, rf"\1{_WITHHELD}", text)
        return text

    def _note_after_verb(self, step: str) -> None:
        if not step.lower().replace(" ", "_").startswith(_HARMLESS):
            verb, _, rest = step.partition(" ")
            self._note(verb, rest)

    def _note(self, verb: str, rest: str) -> None:
        # A message may quote only some of the words, space them otherwise, or have masked some already.
        if words := [rf"(?:{re.escape(word)}|{_WITHHELD}|<secret>)" for word in rest.split()]:
            others = "".join(rf"(?:[ \t]+{word})?" for word in words[1:])
            self._patterns[rf"({re.escape(verb)}[ \t]+){words[0]}{others}"] = None
