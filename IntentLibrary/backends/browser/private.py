"""All that the library uses of Browser's private API. utest/test_backend_api.py watches it."""

import json
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Any

from IntentLibrary.patching import replaced

# The gRPC calls after which Browser may have another page active.
MOVING_CALLS = re.compile(r"(Switch|New|Close(?!Trace)|Connect|Launch|RemoveFailed|SetPeer|SetStorage)")


def without_run_on_failure(library: Any) -> AbstractContextManager[None]:
    return replaced(library, "_running_on_failure_keyword", True)


def has_plugins(library: Any) -> bool:
    """Browser keeps no plugin that has no keyword, so one that only watches shows by what it has wrapped."""
    return bool(library._plugin_keywords) or "run_keyword" in vars(library)


def playwright_started(library: Any) -> bool:
    """Whether Browser has a live Node process. One that has died is forgotten, so that Browser starts another."""
    playwright = library._playwright
    if playwright is None or "_playwright_process" not in vars(playwright):
        return False
    if playwright._playwright_process and playwright._playwright_process.poll() is not None:
        library._playwright = None
        library._playwright_state.browser_arg_mapping.clear()
        return False
    return True


def browser_catalog(library: Any) -> list[dict[str, Any]]:
    """Without titles, which a hung page would never give."""
    return list(library._playwright_state._get_browser_catalog(include_page_details=False))


def call_extension(playwright: Any, name: str, **args: Any) -> Any:
    """As Browser's ``call_js_keyword``, which would log a line for each call."""
    from Browser.generated.playwright_pb2 import Request

    call = Request().KeywordCall(name=name, arguments=json.dumps({"arguments": list(args.items())}))
    with playwright.grpc_channel() as stub:
        body = "".join(response.bodyPart for response in stub.CallExtensionKeyword(call))
    return json.loads(body) if body else None


class MoveWatch:
    """Notices when Browser may have changed its active page. Asking would cost more than a whole step."""

    def __init__(self, playwright: Any) -> None:
        self.moved = True
        self._channel = playwright.grpc_channel
        self._patch = ExitStack()
        self._patch.enter_context(replaced(playwright, "grpc_channel", self._watched))

    def close(self) -> None:
        self._patch.close()

    @contextmanager
    def _watched(self, *args: Any, **kwargs: Any) -> Iterator[Any]:
        with self._channel(*args, **kwargs) as stub:
            yield _WatchedStub(stub, self)


class _WatchedStub:
    def __init__(self, stub: Any, watch: MoveWatch) -> None:
        self._stub, self._watch = stub, watch

    def __getattr__(self, name: str) -> Any:
        self._watch.moved |= MOVING_CALLS.match(name) is not None
        return getattr(self._stub, name)


def keep_from_auto_closing(library: Any, context_id: str) -> None:
    """Browser closes what a test or suite did not start with. This makes it believe that they started with this."""
    contexts = [one for browser in browser_catalog(library) for one in browser["contexts"] if one["id"] == context_id]
    for catalog in library._execution_stack:
        catalog.append({"contexts": contexts})
