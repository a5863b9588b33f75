"""Keeps secrets out of what Robot and the backends log about a step."""

import html
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from robot.variables import is_variable

from IntentLibrary import private
from IntentLibrary.recording.arguments import STEP_KEYWORDS, peek, typed_positions, verb_of
from IntentLibrary.recording.model import OWN_LIBRARY, RecordedStep
from IntentLibrary.recording.surroundings import library_name
from IntentLibrary.secrets import MASK, known, redact, remember
from IntentLibrary.targets import as_cell

_WITHHELD = "<withheld>"
_NAMES_A_PASSWORD = re.compile(r"pass[ _-]?(word|wd|phrase|code)|pwd", re.IGNORECASE)
_is_muted = False


@contextmanager
def muted() -> Iterator[None]:
    """Drops what is logged in the block: the library's own look at a page is no part of the user's step."""
    global _is_muted
    was_muted, _is_muted = _is_muted, True
    try:
        yield
    finally:
        _is_muted = was_muted


def withheld(keyword: str, cells: Sequence[Any]) -> list[Any]:
    """The arguments of a call that did not pass, without the text to type: its field may be one for a password."""
    typed = typed_positions(keyword, cells)
    return [_WITHHELD if at in typed and _is_plain_text(cell) else cell for at, cell in enumerate(cells)]


def shown(step: RecordedStep, passed: bool = True) -> str:
    """The step as it was written, with its passwords masked."""
    rows = []
    for line in step.lines:
        passwords = line.usage.passwords if line.usage else {}
        args = [MASK if at in passwords and "${" not in cell else cell for at, cell in enumerate(line.args)]
        args = args if passed else withheld(line.name, args)
        rows.append("    " * line.depth + "    ".join(map(_masked_cell, (*line.assignment, line.name, *args))))
    return "\n".join(rows)


class MaskingListener:
    ROBOT_LISTENER_API_VERSION = 3
    # Before any other listener sees a message.
    ROBOT_LISTENER_PRIORITY = 1_000_000

    def __init__(self) -> None:
        self._last_step_passed = True

    def log_message(self, message: Any) -> None:
        if _is_muted:
            message.message = None
        elif message.level == "TRACE" and message.message.startswith("Arguments: [") and _may_type():
            # Robot logs this before the field has been found.
            message.message = "Arguments: left out, as they may hold a password."
        elif message.message and known():
            mask = html.escape(MASK) if message.html else MASK
            message.message = redact(message.message, mask, sure=not _is_in_own_keyword())

    def end_library_keyword(self, data: Any, implementation: Any, result: Any) -> None:
        """The log shows a call's arguments as they were written, and Robot writes them when the call ends."""
        if typed := typed_positions(implementation.name, result.args):
            self._withhold(typed, implementation, result)
        if not known():
            return
        args = [_masked_cell(cell) if isinstance(cell, str) else cell for cell in result.args]
        is_step = implementation.name in (*STEP_KEYWORDS, "Execute Step") and _is_own(implementation)
        if is_step and implementation.owner.instance.runner.last_facts.typed_secret:
            for at in [at for at, cell in enumerate(args) if str(cell) in known()][-1:]:
                args[at] = MASK
        result.args = tuple(args)
        if result.failed and _is_in_own_keyword():
            result.message = redact(result.message, sure=True)

    end_user_keyword = end_library_keyword

    def _withhold(self, typed: range, implementation: Any, result: Any) -> None:
        if implementation.name in STEP_KEYWORDS and not result.not_run:
            self._last_step_passed = result.passed
            if result.failed and _NAMES_A_PASSWORD.search(str(peek(result.args[typed.start - 1]))):
                # The keywords around this one have it among their arguments.
                text = peek(result.args[typed.start])
                remember(text if isinstance(text, str) and "{" not in text else "")
        # A keyword that runs the step may pass though the step did not.
        if not (result.passed and self._last_step_passed):
            result.args = tuple(withheld(implementation.name, result.args))


def _is_plain_text(cell: object) -> bool:
    return isinstance(cell, str) and cell != MASK and not is_variable(cell)


def _masked_cell(cell: str) -> str:
    return MASK if "\\" in cell and cell in map(as_cell, known()) else redact(cell, sure=True)


def _is_own(implementation: Any) -> bool:
    is_library = implementation is not None and implementation.type == implementation.LIBRARY_KEYWORD
    return is_library and library_name(implementation.owner) == OWN_LIBRARY


def _is_in_own_keyword() -> bool:
    return any(_is_own(implementation) for _, _, implementation in private.running_items())


def _may_type() -> bool:
    running = private.running_items()
    if any(_is_own(implementation) and implementation.name == "Execute Step" for _, _, implementation in running):
        return True
    return any(
        typed_positions(implementation.name, data.args) or (_is_own(implementation) and "{" in verb_of(data.args))
        for data, _, implementation in running[-1:]
        if implementation
    )
