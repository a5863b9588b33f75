"""``upload``."""

import base64
import mimetypes
from pathlib import Path

from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.web.attempt import Attempt, armed
from IntentLibrary.web.context import ActionContext

MAX_SENT_BYTES = 50 * 2**20
_COMPRESSED = {"gzip": "application/gzip", "bzip2": "application/x-bzip2", "xz": "application/x-xz"}


def perform(context: ActionContext) -> None:
    paths = context.step.values
    if not context.page.reads_files() and sum(Path(path).stat().st_size for path in paths) > MAX_SENT_BYTES:
        context.by_keyword = context.misses == 0
    with armed(context, context.query(), protocol.UPLOAD, len(paths), keyword=True) as attempt:
        if context.by_keyword and attempt.result["filled"]:
            # Backends differ on whether files replace those that are there.
            attempt.apply(files=[])
        attempt.deliver(lambda: _send(attempt, paths), KeywordRequest("upload", values=paths))


def _send(attempt: Attempt[protocol.Uploading], paths: tuple[str, ...]) -> None:
    if not attempt.page.reads_files():
        return attempt.apply(files=_contents([Path(path) for path in paths]))
    if attempt.result["filled"]:
        attempt.apply(files=[])
    return attempt.page.set_files(attempt.place.frame, attempt.result["id"], paths)


def _contents(paths: list[Path]) -> list[protocol.UploadedFile]:
    if sum(path.stat().st_size for path in paths) > MAX_SENT_BYTES:
        cause = (
            f"only the backend's keyword can take more than {MAX_SENT_BYTES >> 20} MB to a browser on another machine"
        )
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
