"""Fails if the committed bundle is not what the TypeScript gives."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import ROOT, jobs

BUNDLE = ROOT / "IntentLibrary" / "page" / "bundle.js"


def main() -> int | str:
    with TemporaryDirectory() as folder:
        fresh = Path(folder, BUNDLE.name)
        # Of two --outfile options, esbuild takes the last.
        if status := jobs.call(jobs.npm("run", "--silent", "bundle", "--", f"--outfile={fresh}")):
            return status
        if BUNDLE.exists() and BUNDLE.read_bytes() == fresh.read_bytes():
            return 0
    return f"{BUNDLE.relative_to(ROOT)} is stale. Run: python tasks.py bundle"


if __name__ == "__main__":
    sys.exit(main())
