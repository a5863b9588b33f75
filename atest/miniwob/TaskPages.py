"""Serves the HTML of the installed ``miniwob`` package."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import distribution
from threading import Thread

from robot.api.deco import keyword, library


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        # Every task loads the same large scripts.
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


@library(scope="GLOBAL", listener="SELF")
class TaskPages:
    """Listens on a free loopback port from its first use until the run ends."""

    def __init__(self) -> None:
        self._server: ThreadingHTTPServer | None = None

    @keyword
    def get_task_url(self, task: str) -> str:
        if not self._server:
            # Importing the package would load Gymnasium and NumPy.
            folder = distribution("miniwob").locate_file("miniwob/html")
            self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
            Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return f"http://127.0.0.1:{self._server.server_port}/miniwob/{task}.html"

    def close(self) -> None:
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
