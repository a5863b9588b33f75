"""``upload``: to a file input, through the chooser that a button opens, or by a drop."""

import base64
import mimetypes
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from IntentLibrary.engine import timing
from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.transports.faults import FrameGone
from IntentLibrary.transports.page import Frame
from IntentLibrary.web.actions.click import click
from IntentLibrary.web.attempt import Attempt, armed
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.evidence import Unconfirmed
from IntentLibrary.web.survey import FrameQuery

MAX_SENT_BYTES = 50 * 2**20
_COMPRESSED = {"gzip": "application/gzip", "bzip2": "application/x-bzip2", "xz": "application/x-xz"}


def perform(context: ActionContext) -> None:
    attempt = _give_to_input(context)
    way = attempt.result["way"]
    if way == "cover":
        _give_to_input(context, FrameQuery.of(attempt.place.frame, attempt.result["id"]))
    elif way != "input":
        context.give_up_keyword("backends differ on file choosers and drop zones")
        with _catching_choosers(context) as frames:
            # A file that is too large to drop by script may still go through the zone's chooser.
            drops_first = way == "zone" and not _is_large(context.step.values)
            if drops_first and _drop(context):
                return
            if way == "zone" and context.page.deadline.spent < timing.HEADING and not context.page.deadline.passed:
                # Plain words may be the heading of an input that is yet to come.
                raise NotYet(ErrorKind.NOT_EDITABLE, f"{context.report.element} takes no dropped files")
            if not (_choose(context, frames) or (not drops_first and _drop(context))):
                hint = "the button that opens the chooser, the drop zone, or css=input[type=file]"
                cause = f"a click on {context.report.element} opened no file chooser, and it takes no dropped files"
                raise Refusal(ErrorKind.NOT_EDITABLE, cause, [hint])


def _is_large(paths: Iterable[str | Path]) -> bool:
    return sum(Path(path).stat().st_size for path in paths) > MAX_SENT_BYTES


def _give_to_input(context: ActionContext, place: FrameQuery | None = None) -> Attempt[protocol.Uploading]:
    """Does nothing if the element is no file input."""
    paths, role = context.step.values, "" if place else "target"
    if not context.page.reads_files() and _is_large(paths):
        context.by_keyword = context.misses == 0
    with armed(context, context.query(), protocol.UPLOAD, len(paths), place, role=role, keyword=True) as attempt:
        if attempt.result["way"] != "input":
            return attempt
        if not attempt.result["attached"]:
            context.give_up_keyword("the file input is not in the document")
        if context.by_keyword and attempt.result["filled"]:
            # Backends differ on whether files replace those that are there.
            attempt.apply(files=[])
        attempt.deliver(lambda: _send(attempt, paths), KeywordRequest("upload", values=paths))
        return attempt


@contextmanager
def _catching_choosers(context: ActionContext) -> Iterator[list[Frame]]:
    """In every frame, because a button in one may open the chooser of another."""
    page = context.page
    frames = context.finder.frames(())
    try:
        for frame in frames:
            with suppress(FrameGone):
                page.call(frame, protocol.CATCH_CHOOSER, page.deadline.for_input * 1000)
        yield frames
    finally:
        for frame in frames:
            page.tell(frame, protocol.CATCH_CHOOSER, 0)


def _choose(context: ActionContext, frames: list[Frame]) -> bool:
    """Clicks the target once. Returns whether that opened a chooser, which then has the files."""
    caught: list[FrameQuery] = []

    def has_opened() -> bool:
        for frame in frames:
            with suppress(FrameGone):
                if element := context.page.call(frame, protocol.CAUGHT_INPUT, None):
                    caught.append(FrameQuery.of(frame, element))
        return bool(caught)

    def has_answered() -> bool:
        busy = context.page.call(clicked.place.frame, protocol.BUSY, None)
        return has_opened() or not busy or busy["overdue"]

    clicked = click(context, context.query())
    context.comes_true(has_answered)
    if not (caught or context.comes_true(has_opened, timing.ANSWER)):
        return False
    context.until(lambda: _give_to_input(context, caught[0]))
    return True


def _drop(context: ActionContext) -> bool:
    """Returns whether the page took the files."""
    report, files = context.report, _contents([Path(path) for path in context.step.values])
    before = report.input

    def drop() -> bool:
        with armed(context, context.query(), protocol.DROP_FILES, None) as attempt:
            is_taken = attempt.deliver(lambda: attempt.apply(files=files))["state"] == "done"
            if not is_taken and attempt.evidence.interruption:
                raise Unconfirmed(attempt.evidence.interruption.cause)
            return is_taken

    if not context.until(drop):
        report.input = before
        return False
    report.notes.append("The files were dropped on it by script.")
    return True


def _send(attempt: Attempt[protocol.Uploading], paths: tuple[str, ...]) -> None:
    # A driver refuses an element that is not in the document.
    if not (attempt.page.reads_files() and (attempt.result["attached"] or "cdp" in attempt.page.capabilities)):
        return attempt.apply(files=_contents([Path(path) for path in paths]))
    if attempt.result["filled"]:
        attempt.apply(files=[])
    return attempt.page.set_files(attempt.place.frame, attempt.result["id"], paths)


def _contents(paths: list[Path]) -> list[protocol.UploadedFile]:
    if _is_large(paths):
        cause = f"a script must carry these files to the page, and takes at most {MAX_SENT_BYTES >> 20} MB"
        raise Refusal(ErrorKind.UNSUPPORTED, cause, ["one file at a time"])
    return [
        {
            "name": path.name,
            "type": _type_of(path),
            "lastModified": path.stat().st_mtime_ns // 1_000_000,
            "base64": base64.b64encode(path.read_bytes()).decode(),
        }
        for path in paths
    ]


def _type_of(path: Path) -> str:
    """As a browser tells it, by the last suffix alone."""
    kind, encoding = mimetypes.guess_type(path)
    return _COMPRESSED.get(encoding, "") if encoding else kind or ""
