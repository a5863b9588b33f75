"""Bundles the pages that are built on npm packages. A bundle is kept on disk until its sources change."""

import hashlib
import shutil
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

_HERE = Path(__file__).parent
_CACHE = _HERE.parent / "node_modules" / ".cache" / "site"
_BUILD = """require("esbuild").buildSync({
  entryPoints: {app: process.argv[1]}, outdir: process.argv[2], bundle: true, minify: true, jsx: "automatic",
  logLevel: "error", loader: JSON.parse(process.argv[3]),
  define: {"process.env.NODE_ENV": '"production"', "process.env": "{}"},
})"""
# A component takes its style sheet as text. A widget app gets one beside its script, with the fonts and images inside.
_LOADERS = {
    "components": '{".css": "text"}',
    "widgets": '{".ttf": "dataurl", ".woff": "dataurl", ".woff2": "dataurl", ".svg": "dataurl", ".png": "dataurl"}',
}


@cache
def bundle(folder: str, name: str) -> dict[str, str]:
    """What ``<folder>/<name>.js`` or ``.jsx`` builds to, by suffix: ``.js``, and ``.css`` if it has styles."""
    entry = {path.stem: path for path in (_HERE / folder).glob("*.js*")}[name]
    sources = [entry, *sorted(entry.parent.glob("shared/*")), Path(__file__), _HERE.parent / "package-lock.json"]
    built = _CACHE / f"{name}-{hashlib.sha256(b''.join(map(Path.read_bytes, sources))).hexdigest()[:16]}"
    if not built.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=_CACHE) as scratch:
            output = Path(scratch, "output")
            command = [shutil.which("node") or "node", "-e", _BUILD, str(entry), str(output), _LOADERS[folder]]
            subprocess.run(command, cwd=_HERE, check=True)
            try:
                output.rename(built)
            except OSError:
                # Another run has built the same meanwhile.
                if not built.exists():
                    raise
    return {path.suffix: path.read_text(encoding="utf-8") for path in built.iterdir()}
