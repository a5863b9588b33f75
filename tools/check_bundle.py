"""Fails if a committed bundle is not what the TypeScript gives."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import ROOT, jobs

PAGE = ROOT / "IntentLibrary" / "page"


def main() -> int | str:
    with TemporaryDirectory() as folder:
        # Of two --outdir options, esbuild takes the last.
        if status := jobs.call(jobs.npm("run", "--silent", "bundle", "--", f"--outdir={folder}")):
            return status
        stale = [fresh.name for fresh in Path(folder).iterdir() if not _is_committed(fresh)]
    return f"Stale: {', '.join(stale)}. Run: python tasks.py bundle" if stale else 0


def _is_committed(fresh: Path) -> bool:
    committed = PAGE / fresh.name
    return committed.exists() and committed.read_bytes() == fresh.read_bytes()


if __name__ == "__main__":
    sys.exit(main())
