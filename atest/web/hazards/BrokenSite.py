"""A server whose answers make a browser show a page of its own."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from robot.api.deco import keyword, library


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        """``/500`` has that status and no body. Anything else gets no answer."""
        if self.path == "/500":
            self.send_response(500)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Length", "0")
            self.end_headers()

    def log_message(self, *_):
        """Silent."""


@library(scope="SUITE", listener="SELF")
class BrokenSite:
    def __init__(self):
        self._server = None

    @keyword
    def get_broken_site(self):
        if not self._server:
            self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
            Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return f"http://127.0.0.1:{self._server.server_port}"

    def close(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
