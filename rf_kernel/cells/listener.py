"""Follows a running cell: passes on what it logs, and notes where it fails."""

import re
from collections.abc import Callable
from html import unescape
from pathlib import Path
from typing import Any

from robot import running
from robot.result import Keyword, Message

from IntentLibrary.api import OWN_LIBRARY, STEP_KEYWORDS, FinishedStep, running_items
from rf_kernel.cells.interrupts import Interrupts
from rf_kernel.cells.misread import MisreadSteps
from rf_kernel.display.output import MAX_TEXT, Output, shortened
from rf_kernel.display.pictures import masked_html, pictures_in
from rf_kernel.private import INTERRUPTED

# Robot logs each assignment. The last is the cell's value, and %vars has the rest.
_ASSIGNMENT = re.compile(r"[$@&]\{.+?\}(\[.*?\])* = ")
_TAG = re.compile(r"<[^>]*>")


class CellListener:
    ROBOT_LISTENER_API_VERSION = 3

    def __init__(self, output: Output, interrupts: Interrupts, output_directory: Path) -> None:
        self._output = output
        self._interrupts = interrupts
        self._directory = output_directory
        self.before_own_keyword: Callable[[running.Keyword, running.LibraryKeyword], None] = lambda *_: None
        self._last_message: object = None
        self.watch(None)

    def watch(self, finished: list[FinishedStep] | None) -> None:
        """Begins a cell whose steps will be added to ``finished``. Between cells, with None, nothing is shown."""
        self._finished = finished
        # The last message of each IntentLibrary step, which sums it up, by position in ``finished``.
        self.notes: dict[int, str] = {}
        self.misread = MisreadSteps()
        self.failed_line: int | None = None
        self.has_shown_a_picture = False
        # While definitions are read: the errors that Robot would report and go on from.
        self.errors: list[str] | None = None

    def start_body_item(self, data: Any, result: Any) -> None:
        self._output.just_logged = None
        if not result.not_run and not _is_in_a_user_keyword() and not _is_in_a_teardown():
            self.failed_line, self.has_shown_a_picture = None, False

    def start_library_keyword(
        self, data: running.Keyword, implementation: running.LibraryKeyword, result: Keyword
    ) -> None:
        self.start_body_item(data, result)
        if implementation.owner.real_name == OWN_LIBRARY:
            if implementation.name in STEP_KEYWORDS:
                self.misread.note_step(data.args)
            if not result.not_run:
                self.before_own_keyword(data, implementation)

    def start_invalid_keyword(self, data: running.Keyword, implementation: object, result: Keyword) -> None:
        self.start_body_item(data, result)
        self.misread.note_unknown_keyword(data.name or "", data.args)

    def end_body_item(self, data: Any, result: Any) -> None:
        if self.misread and isinstance(result, Keyword):
            result.name, *args = self.misread.hide("\t".join(map(str, [result.name, *result.args]))).split("\t")
            result.args = tuple(args)
        if self._interrupts.requested and result.type == "ITERATION" and result.passed and not _is_in_a_teardown():
            # Robot looks for a stop only before a library keyword, and a loop need not call one.
            result.config(status="FAIL", message=INTERRUPTED)
        if result.failed and self.failed_line is None and not _is_in_a_user_keyword():
            self.failed_line = data.lineno

    def log_message(self, message: Message) -> None:
        text, self._last_message = message.message, message
        if text and self.misread:
            text = message.message = self.misread.hide(text)
        if self._finished is None or text is None or message.level in ("FAIL", "SKIP"):
            return
        if message.level in ("WARN", "ERROR"):
            self._report(message)
        elif message.html:
            self._show_html(text)
        elif _is_about_an_own_step():
            self.notes[len(self._finished)] = shortened(text, 1000)
        elif not _is_an_assignment(text):
            self._output.write(f"{text}\n")
            self._output.just_logged = text.strip()

    def message(self, message: Message) -> None:
        """Robot's own messages. A warning that a keyword logs comes here too."""
        if self._finished is not None and message.level in ("WARN", "ERROR") and message is not self._last_message:
            self._report(message)

    def _report(self, message: Message) -> None:
        text = message.message or ""
        if message.level == "ERROR" and self.errors is not None:
            self.errors.append(text)
        else:
            self._output.write(f"[ {message.level} ] {without_file(text)[1]}\n", "stderr")

    def _show_html(self, html: str) -> None:
        if pictures := pictures_in(html, self._directory):
            self.has_shown_a_picture = True
            for picture in pictures:
                self._output.show(picture)
        else:
            text = {"text/plain": shortened(unescape(_TAG.sub("", html)))}
            # Markup cannot be cut.
            self._output.show(
                text | ({"text/html": masked_html(html, self._directory)} if len(html) <= MAX_TEXT else {})
            )


def without_file(message: str) -> tuple[int | None, str]:
    """The line and the cause in one of Robot's messages about a cell, which is no file."""
    match = re.match(r"Error in file '(.*?)'(?: on line (\d+))?: ", message)
    if not match or Path(match[1]).is_file():
        return None, message
    return int(match[2]) if match[2] else None, message[match.end() :]


def _is_in_a_user_keyword() -> bool:
    return any(keyword and keyword.type == keyword.USER_KEYWORD for _, _, keyword in running_items()[:-1])


def _is_in_a_teardown() -> bool:
    return any(result.type == "TEARDOWN" for _, result, _ in running_items())


def _is_about_an_own_step() -> bool:
    """Such messages go into the step list, and do not stream. So does a surface that the cell will draw."""
    own = [
        keyword.name if keyword and getattr(keyword.owner, "real_name", None) == OWN_LIBRARY else None
        for _, _, keyword in running_items()
    ]
    return own == ["Get Semantic Surface"] or own[-1:] == ["Execute Step"] or any(name in STEP_KEYWORDS for name in own)


def _is_an_assignment(text: str) -> bool:
    items = running_items()
    if not items or not _ASSIGNMENT.match(text):
        return False
    result = items[-1][1]
    return result.type == "VAR" or bool(getattr(result, "assign", None))
