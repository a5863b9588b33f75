"""What tasks.py is made of. It runs before anything is installed, so it uses the standard library only."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Each has a package.json and its lock file.
NPM_FOLDERS = (ROOT, ROOT / "atest")
CONSTRAINTS = ROOT / "tools" / "constraints.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
