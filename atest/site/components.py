"""Bundles the pages that are built on npm packages."""

import shutil
import subprocess
from functools import cache
from pathlib import Path

_HERE = Path(__file__).parent
_BUILD = """require("esbuild").buildSync({
  entryPoints: [process.argv[1]], bundle: true, minify: true, jsx: "automatic", loader: {".css": "text"},
})"""


@cache
def bundle(name: str) -> str:
    """The script for ``components/<name>.js`` or ``.jsx``."""
    entry = {path.stem: path for path in (_HERE / "components").iterdir()}[name]
    command = [shutil.which("node") or "node", "-e", _BUILD, str(entry)]
    return subprocess.run(command, cwd=_HERE, stdout=subprocess.PIPE, check=True, encoding="utf-8").stdout
