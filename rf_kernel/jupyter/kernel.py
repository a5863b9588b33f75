"""Answers Jupyter's messages. What a cell does is the session's business."""

import asyncio
import json
import threading
from collections import deque
from collections.abc import Callable
from contextvars import copy_context
from typing import Any, TypeVar

from ipykernel import kernel_protocol_version
from ipykernel.iostream import OutStream
from ipykernel.kernelbase import Kernel
from robot.errors import DataError
from robot.version import get_version

from IntentLibrary.api import Descendants, __version__
from rf_kernel.cells.execution import Execution
from rf_kernel.cells.failures import error_content
from rf_kernel.cells.interrupts import Interrupts
from rf_kernel.cells.session import Session
from rf_kernel.display import bundles, pictures
from rf_kernel.display.output import Bundle
from rf_kernel.editor import completion, inspection
from rf_kernel.editor.completeness import completeness
from rf_kernel.errors import CellError

T = TypeVar("T")
# Jupyter kills a kernel that takes much longer.
_CLOSING_SECONDS = 2


class RobotKernel(Kernel):
    implementation = "rf_kernel"
    implementation_version = __version__
    banner = f"Robot Framework {get_version()} with IntentLibrary {__version__}. Type %help for the magics."
    language_info = {  # noqa: RUF012
        "name": "robotframework",
        "version": get_version(),
        "mimetype": "text/x-robotframework",
        "file_extension": ".robot",
        "pygments_lexer": "robotframework",
        "codemirror_mode": "robotframework",
    }

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self._streams = {
            name: OutStream(self.session, self.iopub_thread, name, watchfd=False) for name in ("stdout", "stderr")
        }
        self._last_stream = "stdout"
        self._silent = False
        self._waiting: deque[Callable[[], None]] = deque()
        self._closing = False
        self._closed = threading.Event()
        self._interrupts = Interrupts()
        self._cells = Session(self, self._interrupts)
        for message_type in ("comm_open", "comm_msg", "comm_close"):
            self.shell_handlers[message_type] = lambda *_: None

    def serve(self) -> None:
        """Alternates between the message loop and cells.

        A cell needs the main thread for timeouts and interrupts, and no running loop for async keywords.
        """
        self._interrupts.install()
        # A library that runs or closes "the" event loop must not get the kernel's.
        asyncio.set_event_loop(asyncio.new_event_loop())
        try:
            while not self._closing:
                self.io_loop.start()
                while self._waiting:
                    self._waiting.popleft()()
        finally:
            self._cells.close()
            self._closed.set()

    def stream(self, name: str, text: str) -> None:
        if name != self._last_stream:
            self._flush()
        self._last_stream = name
        if not self._silent:
            self._streams[name].write(_sendable(text))

    def display(self, bundle: Bundle) -> None:
        self._publish("display_data", {"data": bundle, "metadata": pictures.metadata(bundle), "transient": {}})

    @property
    def kernel_info(self) -> dict[str, Any]:
        # No subshells, since Robot runs on one thread, and no debugger.
        fields = ("implementation", "implementation_version", "language_info", "banner", "help_links")
        described = {name: getattr(self, name) for name in fields}
        return {"protocol_version": kernel_protocol_version, "supported_features": [], **described}

    def pre_handler_hook(self) -> None:
        self._interrupts.begin()

    def post_handler_hook(self) -> None:
        self._interrupts.end()

    async def interrupt_request(self, stream: Any, ident: Any, parent: dict[str, Any]) -> None:
        self._interrupts.request()
        self.send_response(stream, "interrupt_reply", {"status": "ok"}, ident=ident, channel="control")

    async def do_execute(  # type: ignore[override]
        self,
        code: str,
        silent: bool,
        *,
        user_expressions: dict[str, str] | None = None,
        cell_id: str | None = None,
        cell_meta: dict[str, Any] | None = None,
        **_: Any,
    ) -> dict[str, Any]:
        self._silent = silent
        for stream in self._streams.values():
            stream.set_parent(self.get_parent("shell"))
        for deleted in (cell_meta or {}).get("deletedCells") or ():
            self._cells.host.drop_steps(deleted)
        outcome = await self._outside_the_loop(lambda: Execution(self._cells, cell_id, self.execution_count).run(code))
        self._flush()
        reply = {"execution_count": self.execution_count}
        if isinstance(outcome, CellError):
            error = _sendable(error_content(outcome))
            self._publish("error", error)
            return {"status": "error", **reply, **error}
        if outcome:
            self._publish("execute_result", {**reply, "data": outcome, "metadata": pictures.metadata(outcome)})
        values = {name: self._evaluated(expression) for name, expression in (user_expressions or {}).items()}
        return {"status": "ok", **reply, "payload": [], "user_expressions": _sendable(values)}

    async def do_complete(self, code: str, cursor_pos: int | None) -> dict[str, Any]:
        cursor = len(code) if cursor_pos is None else cursor_pos
        start, choices = self._answer(completion.complete, code, cursor) or (cursor, [])
        kinds = [{"start": start, "end": cursor, "text": text, "type": kind} for text, kind in choices]
        return {
            "status": "ok",
            "matches": [text for text, _ in choices],
            "cursor_start": start,
            "cursor_end": cursor,
            "metadata": {"_jupyter_types_experimental": kinds},
        }

    async def do_inspect(self, code: str, cursor_pos: int, *_: Any) -> dict[str, Any]:
        bundle = self._answer(inspection.inspect, code, cursor_pos)
        return {"status": "ok", "found": bool(bundle), "data": bundle or {}, "metadata": {}}

    async def do_is_complete(self, code: str) -> dict[str, str]:
        return completeness(code)

    async def do_shutdown(self, restart: bool) -> dict[str, Any]:
        self.shut_down()
        return {"status": "ok", "restart": restart}

    def shut_down(self) -> None:
        """Lets the libraries close what they opened, and then ends whatever is left."""
        descendants = Descendants()
        self._closing = True
        self._interrupts.request()
        self.io_loop.add_callback(self.io_loop.stop)
        if threading.current_thread() is not threading.main_thread():
            self._closed.wait(_CLOSING_SECONDS)
        descendants.end()

    def _evaluated(self, expression: str) -> dict[str, Any]:
        try:
            return {"status": "ok", "data": bundles.value(self._cells.run.evaluate(expression)), "metadata": {}}
        except DataError as error:
            return {"status": "error", **error_content(CellError(str(error)))}

    def _answer(self, question: Callable[[Session, str, int], T], code: str, cursor: int) -> T | None:
        """A frontend waits for ever for a reply, so a library or a page that misbehaves must not prevent one."""
        try:
            return _sendable(question(self._cells, code, cursor))
        except Exception:
            self.log.exception("Could not answer a request.")
            return None

    def _outside_the_loop(self, work: Callable[[], T]) -> asyncio.Future[T]:
        future = asyncio.get_running_loop().create_future()
        # The context holds the request that outputs belong to.
        context = copy_context()
        self._waiting.append(lambda: future.set_result(context.run(work)))
        self.io_loop.stop()
        return future

    def _publish(self, message_type: str, content: dict[str, Any]) -> None:
        self._flush()
        if not self._silent:
            self.send_response(self.iopub_socket, message_type, _sendable(content))

    def _flush(self) -> None:
        self._streams[self._last_stream].flush()


def _sendable(content: T) -> T:
    """Half of a surrogate pair, as cutting a page's text may leave, cannot be put in a message."""
    whole: T = json.loads(json.dumps(content, ensure_ascii=False).encode(errors="replace"))
    return whole
