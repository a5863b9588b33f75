"""The routes of the local site."""

import base64
import hashlib
import json
import mimetypes
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from atest.site import apps, components, scenes

USERNAME = "demo"
PASSWORD = "tea-for-2"
PAGES = Path(__file__).parent / "pages"
STRICT_POLICY = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'"
_WEBSOCKET_GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
_LONGEST_HOLD_SECONDS = 60


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.received: list[dict[str, Any]] = []
        self.stopping = Event()

    def stop(self) -> None:
        self.stopping.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser drops its connections whenever it leaves a page.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    """``/name/rest`` goes to ``route_name(rest)``, or else to a file in ``pages``."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        self.query = dict(parse_qsl(url.query))
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode(errors="replace")
        if url.path == "/favicon.ico":
            return self.reply("", status=204)
        self.server.received.append({"method": self.command, "path": self.path, "body": self.body})
        name, _, rest = url.path[1:].partition("/")
        route = getattr(self, f"route_{name}", None)
        return route(rest) if route else self.send_page(name or "login")

    do_POST = do_PUT = do_DELETE = do_GET

    def route_session(self, _: str) -> None:
        form = dict(parse_qsl(self.body))
        known = (form.get("username"), form.get("password")) == (USERNAME, PASSWORD)
        self.reply("", status=303, headers={"Location": "/shop" if known else "/?refused"})

    def route_order(self, _: str) -> None:
        self.reply("", status=303, headers={"Location": "/thanks"})

    def route_api(self, name: str) -> None:
        """Echoes the request, with the status in ``?status=``, after ``?ms=``."""
        self.hold(int(self.query.get("ms", 0)) / 1000)
        echo = {"name": name, "method": self.command, "query": self.query, "body": self.body}
        self.reply(json.dumps(echo), "application/json", int(self.query.get("status", 200)))

    def route_slow(self, _: str) -> None:
        self.hold(int(self.query.get("ms", 300)) / 1000)
        self.reply("<!doctype html><title>Slow</title><h1>Worth the wait</h1>")

    def route_events(self, _: str) -> None:
        self.start(200, {"Content-Type": "text/event-stream", "Connection": "close"})
        self.wfile.write(b"data: open\n\n")
        self.hold_until_closed()

    def route_socket(self, _: str) -> None:
        digest = hashlib.sha1(f"{self.headers['Sec-WebSocket-Key']}{_WEBSOCKET_GUID}".encode()).digest()
        accept = base64.b64encode(digest).decode()
        self.start(101, {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Accept": accept})
        self.hold_until_closed()

    def route_download(self, _: str) -> None:
        self.reply("Kettle,24.00\n", "text/csv", headers={"Content-Disposition": 'attachment; filename="prices.csv"'})

    def route_strict(self, _: str) -> None:
        self.send_page("strict", {"Content-Security-Policy": STRICT_POLICY})

    def route_scene(self, name: str) -> None:
        other_host = "127.0.0.1" if self.headers["Host"].startswith("localhost") else "localhost"
        page = scenes.render(name, f"http://{other_host}:{self.server.server_port}")
        self.reply(page or f"No scene is named {name}.", status=200 if page else 404)

    def route_promise(self, _: str) -> None:
        """Answers after ``?ms=``, with its script inline so that the page is whole at once."""
        self.hold(int(self.query.get("ms", 0)) / 1000)
        script = (PAGES / "promise.js").read_text(encoding="utf-8")
        self.reply(f"<!doctype html><title>Promise</title><main></main><script>{script}</script>")

    def route_bundle(self, name: str) -> None:
        self.reply(components.bundle("components", name)[".js"], "text/javascript")

    def route_app(self, name: str) -> None:
        """Answers after ``?ms=``."""
        self.hold(int(self.query.get("ms", 0)) / 1000)
        self.reply(apps.render(name))

    def route_built(self, name: str) -> None:
        path = Path(name)
        text = components.bundle("widgets", path.stem).get(path.suffix, "")
        self.reply(text, "text/css" if path.suffix == ".css" else "text/javascript")

    def send_page(self, name: str, headers: dict[str, str] | None = None) -> None:
        page = next((page for page in PAGES.iterdir() if page.name in (name, f"{name}.html")), None)
        if not page:
            return self.reply("<!doctype html><title>Not found</title><h1>Not found</h1>", status=404)
        kind = "text/javascript" if page.suffix == ".js" else mimetypes.types_map[page.suffix]
        return self.reply(page.read_text(encoding="utf-8"), kind, headers=headers)

    def reply(
        self, text: str, kind: str = "text/html", status: int = 200, headers: dict[str, str] | None = None
    ) -> None:
        body = text.encode()
        content = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
        self.start(status, content | {"Cache-Control": "no-store"} | (headers or {}))
        self.wfile.write(body)

    def start(self, status: int, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def hold(self, seconds: float) -> None:
        self.server.stopping.wait(min(seconds, _LONGEST_HOLD_SECONDS))

    def hold_until_closed(self) -> None:
        self.close_connection = True
        self.rfile.read(1)

    def log_message(self, format: str, *args: Any) -> None:
        """Silent: the server keeps its own list of requests."""
