"""The local site as a Robot library. From Python: ``with Site() as site: site.url``."""

import sys
from pathlib import Path
from threading import Thread
from typing import Any, Self

from robot.api.deco import keyword, library

# Robot imports this file by its path, which leaves the checkout off the module search path.
sys.path.append(str(Path(__file__).parents[2]))

from atest.site import components
from atest.site.server import Server


@library(scope="GLOBAL", listener="SELF")
class Site:
    """Serves the shop and the test pages on a free loopback port, until the run ends."""

    def __init__(self) -> None:
        self._server: Server | None = None

    def __enter__(self) -> Self:
        self.start_site()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def url(self) -> str:
        return self.start_site()

    @keyword
    def start_site(self) -> str:
        """Starts the site unless it runs, and returns its address with no trailing slash."""
        return f"http://localhost:{self._running().server_port}"

    @keyword
    def build_app(self, app: str) -> None:
        """Bundles an app of ``widgets`` ahead of its first request, which would otherwise wait for that."""
        components.bundle("widgets", app.partition(".")[0])

    @keyword
    def get_site_requests(self, method: str | None = None, path: str = "") -> list[dict[str, Any]]:
        """The ``method``, ``path`` and ``body`` of each request, oldest first. ``path`` is a prefix."""
        received = list(self._running().received)
        return [each for each in received if method in (None, each["method"]) and each["path"].startswith(path)]

    @keyword
    def clear_site_requests(self) -> None:
        self._running().received.clear()

    def close(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None

    def _running(self) -> Server:
        if not self._server:
            self._server = Server()
            Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self._server
