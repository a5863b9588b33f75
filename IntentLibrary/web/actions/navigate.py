"""``navigate``."""

from contextlib import suppress
from urllib.parse import unquote, urlsplit

from IntentLibrary.engine import timing
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Location
from IntentLibrary.patching import replaced
from IntentLibrary.transports.faults import DialogOpen, FrameGone, StillLoading, Unresponsive
from IntentLibrary.transports.page import Page
from IntentLibrary.web.context import ActionContext


def perform(context: ActionContext) -> None:
    page, url = context.page, context.step.values[0]
    before, failure = _leave(page), None
    context.report.input = "sent"
    try:
        (_load_from_error_page if before and before["failed"] else _load)(context, url)
    except BaseException as error:
        if not isinstance(error, Refusal) or isinstance(error, StillLoading | Unresponsive):
            # It would load later, under another step.
            page.stop_loading()
            raise
        if error.kind is not ErrorKind.NAVIGATION:
            raise
        failure = error
    finally:
        context.report.input = "none"
    with suppress(DialogOpen):
        after = context.until(lambda: page.call((), protocol.LOCATION, None))
        context.report.status = _status(page, url, before, after, failure)


def _leave(page: Page) -> Location | None:
    """Where the page is, if it says. One that hangs would never let go, so its script is ended."""
    if page.is_navigating():
        return None
    try:
        with replaced(page, "deadline", Deadline(min(timing.HANG, page.deadline.left))):
            return page.call((), protocol.LOCATION, None)
    except Unresponsive:
        page.stop_script()
    except (FrameGone, StillLoading):
        pass
    return None


def _load_from_error_page(context: ActionContext, url: str) -> None:
    """Chromium's error page reloads itself now and then, which cancels a navigation that has just begun."""
    try:
        _load(context, url)
    except Refusal as error:
        if "ABORTED" not in error.cause and "interrupted" not in error.cause:
            raise
        _load(context, url)


def _load(context: ActionContext, url: str) -> None:
    page = context.page
    context.backend.await_input(page.deadline)
    own_way = not context.by_keyword or (page.answer and not page.answers_in_background)
    # Only the backend's keyword takes the backend out of a selected frame.
    if not (own_way and not page.root and page.go_to(url)):
        if context.by_keyword and "cdp" in page.capabilities:
            # A driver would wait for what the old page is still loading.
            page.stop_loading()
            page.flush()
        context.report.delivered_by = context.backend.navigate(url, page.deadline)
        page.root = ()


def _status(page: Page, url: str, before: Location | None, after: Location, failure: Refusal | None) -> int | None:
    """Backends differ on which answers are failures, so it is judged by where the page has ended up."""
    stayed = before is not None and before["document"] == after["document"]
    is_jump = "#" in url and unquote(urlsplit(url).fragment) == unquote(urlsplit(after["url"]).fragment) and not failure
    if stayed and not is_jump and not url.startswith("javascript:"):
        if failure and "Download" not in failure.cause and "ABORTED" not in failure.cause:
            raise failure
        why = "it was told to stay" if page.dialogs else "the address gave a download, or no content"
        raise Refusal(ErrorKind.NAVIGATION, f"the page is as it was: {why}")
    status = page.status() or after["status"]
    # For an error status with an empty body, the browser shows a page of its own.
    if (failure or after["failed"]) and (status or 0) < 400:
        raise failure or Refusal(ErrorKind.NAVIGATION, "the browser shows its own error page")
    return status
