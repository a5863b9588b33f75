"""A real JupyterLab on a free loopback port, which asks nothing of the internet."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from threading import Thread
from urllib.request import Request, urlopen

SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "statusbar-extension/plugin": {"visible": False},
    "completer-extension/manager": {"providerTimeout": 30_000},
}


@contextmanager
def jupyter_lab(root: Path, notebook: str, theme: str = "JupyterLab Light") -> Iterator[str]:
    """Yields the address of the notebook."""
    token, private = token_hex(), root / ".lab"
    for name, values in (SETTINGS | {"apputils-extension/themes": {"theme": theme}}).items():
        path = private / "@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values), "utf-8")
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--LabApp.extension_manager=readonly"]
    environment = {
        "JUPYTER_TOKEN": token,
        "JUPYTERLAB_SETTINGS_DIR": str(private),
        "JUPYTERLAB_WORKSPACES_DIR": str(private),
    }
    command = [sys.executable, "-m", "jupyterlab", *options, "--ServerApp.jpserver_extensions=jupyter_lsp=False"]
    with subprocess.Popen(command, cwd=root, env=os.environ | environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = next(
                found[0] for line in server.stderr if (found := re.search(r"http://127.0.0.1:[1-9]\d*", line))
            )
            Thread(target=server.stderr.read, daemon=True).start()
            yield f"{address}/doc/tree/{notebook}?token={token}"
        finally:
            try:
                # Unlike a signal, this lets the server shut its kernels down on Windows too.
                urlopen(Request(f"{address}/api/shutdown?token={token}", method="POST"), timeout=30).close()
                server.wait(30)
            finally:
                server.kill()
