"""Keeps secrets out of what Robot and the backends log."""

import html
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from robot import result as results
from robot import running
from robot.api import logger
from robot.variables import is_variable

from IntentLibrary import private
from IntentLibrary.errors import ErrorKind
from IntentLibrary.recording import typed_text
from IntentLibrary.recording.arguments import STEP_KEYWORDS
from IntentLibrary.recording.model import OWN_LIBRARY, RecordedStep
from IntentLibrary.recording.references import names_set
from IntentLibrary.recording.surroundings import library_name
from IntentLibrary.result import StepResult
from IntentLibrary.secrets.output import mask_output
from IntentLibrary.secrets.registry import (
    MASK,
    WITHHELD,
    hidden,
    is_hidden,
    known,
    note_carrier,
    only_carried,
    redact,
    withhold,
)
from IntentLibrary.secrets.results import ResultMasker
from IntentLibrary.targets import as_cell

# A step that fails with one of these has typed, so it knows its field.
_AFTER_TYPING = (ErrorKind.VALUE_NOT_KEPT, ErrorKind.CONDITION_NOT_MET)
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


def withheld(keyword: str, cells: Sequence[Any], passed: bool = False) -> list[Any]:
    """The arguments of a call without the passwords that it types. Unless it passed, any text may have been one."""
    shown = list(cells)
    for at in (at for typing in typed_text.typings(keyword, cells) for at in typing.positions):
        if isinstance(cell := cells[at], str) and cell != MASK and not is_variable(cell):
            text = "".join(typed_text.texts_in(cell))
            shown[at] = WITHHELD if not passed else _mask_of(text) if is_hidden(text) else cell
    return shown


def shown(step: RecordedStep, passed: bool = True) -> str:
    """The step as it was written, with its passwords masked."""
    rows, carried = [], {as_cell(text): _mask_of(text) for text in only_carried()}
    for line in step.lines:
        passwords = typed_text.passwords_in(line)
        args = [
            _mask_of(passwords[at]) if at in passwords and "${" not in cell else cell
            for at, cell in enumerate(line.args)
        ]
        if carried and any(names_set([line])):
            args = [carried.get(cell) or carried.get(cell.partition("=")[2], cell) for cell in args]
        cells = typed_text.without_embedded(line, (line.name, *args), _mask_of)
        cells[1:] = cells[1:] if passed else withheld(line.name, cells[1:])
        rows.append("    " * line.depth + "    ".join(map(_masked_cell, (*line.assignment, *cells))))
    return "\n".join(rows)


class MaskingListener:
    ROBOT_LISTENER_API_VERSION = 3
    # Before any other listener sees a message.
    ROBOT_LISTENER_PRIORITY = 1_000_000

    def log_message(self, message: Any) -> None:
        if _is_muted:
            message.message = None
        elif message.level == "TRACE" and message.message.startswith("Arguments: [") and _may_type():
            # Robot logs this before the field has been found.
            message.message = "Arguments: left out, as they may hold a password."
        elif message.message and known():
            mask = html.escape(MASK) if message.html else MASK
            message.message = redact(message.message, mask, sure=not _is_in_own_keyword())

    def end_library_keyword(self, data: running.Keyword, implementation: Any, result: results.Keyword) -> None:
        """The log shows a call's arguments as they were written, and Robot writes them when the call ends."""
        if typings := typed_text.typings(implementation.name, data.args):
            is_step = implementation.name in STEP_KEYWORDS and _is_own(implementation)
            runner = implementation.owner.instance.runner if is_step else None
            has_typed = runner is not None and _has_typed(runner.last, result)
            is_ordinary = runner is not None and has_typed and not runner.last_facts.typed_secret
            for typing in typings:
                typed_text.learn(typing, is_ordinary=is_ordinary, has_failed=is_step and result.failed)
            result.args = tuple(withheld(implementation.name, result.args, has_typed or result.passed))
        if known():
            result.args = tuple(_masked_cell(cell) if isinstance(cell, str) else cell for cell in result.args)
            if result.failed and _is_in_own_keyword():
                result.message = redact(result.message, sure=True)

    def end_user_keyword(self, data: running.Keyword, implementation: Any, result: results.Keyword) -> None:
        # It may not have got as far as its steps.
        for text in () if result.passed else typed_text.password_arguments(data, implementation):
            withhold(text)
            note_carrier(text, private.running_id())
        self.end_library_keyword(data, implementation, result)

    def end_invalid_keyword(self, data: running.Keyword, implementation: Any, result: results.Keyword) -> None:
        """The call may be a step whose keyword is misspelt, or has a single space after it."""
        rest = (data.name or "").partition(" ")[2].removeprefix("Interact").strip()
        cells = [*filter(None, [rest]), *data.args]
        if cells and typed_text.is_typing_verb(cells[0]):
            for typing in typed_text.typings("Intent", cells):
                typed_text.learn(typing, is_ordinary=False, has_failed=result.failed)
            result.args = tuple(withheld("Intent", cells)[bool(rest) :])

    def end_test(self, data: object, result: results.TestCase | results.TestSuite) -> None:
        """The console shows the message next."""
        if result.message and hidden():
            masker = ResultMasker()
            masker.enter(result.id)
            result.config(**masker.changes({"message": result.message}))

    end_suite = end_test

    def close(self) -> None:
        if hidden():
            private.after_output(_mask_run)


def _mask_run(output: Path | None, suite: results.TestSuite) -> None:
    ResultMasker().mask_model(suite)
    try:
        if output and output.is_file():
            mask_output(output)
    except OSError as error:
        logger.error(f"Could not mask '{output}', so it and the log may hold passwords: {error}")


def _has_typed(last: StepResult | None, result: results.Keyword) -> bool:
    # Where Robot rejects the arguments, the last result is an earlier step's.
    error = last.error if last and last.error_kind in _AFTER_TYPING else None
    return result.passed or bool(error and result.message.startswith(error))


def _mask_of(text: str) -> str:
    return MASK if text in known() else WITHHELD


def _masked_cell(cell: str) -> str:
    return MASK if "\\" in cell and cell in map(as_cell, known()) else redact(cell, sure=True)


def _is_own(implementation: Any) -> bool:
    is_library = implementation is not None and implementation.type == implementation.LIBRARY_KEYWORD
    return is_library and library_name(implementation.owner) == OWN_LIBRARY


def _is_in_own_keyword() -> bool:
    return any(_is_own(implementation) for _, _, implementation in private.running_items())


def _may_type() -> bool:
    items = private.running_items()
    if any(_is_own(implementation) and implementation.name == "Execute Step" for _, _, implementation in items):
        return True
    return any(called and typed_text.typings(called.name, data.args) for data, _, called in items[-1:])
