"""Writes constraints.txt and the npm lock files. A pin that still fits stays, unless an upgrade is asked for."""

import shutil
import sys
import tomllib
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import CONSTRAINTS, NPM_FOLDERS, PYTHON, ROOT, install

_ONLY_THE_LOCK = ("--package-lock-only", "--ignore-scripts", "--no-audit", "--no-fund")
_HEADER = "# The version of each Python package that the tasks install. Written by: python tasks.py pin\n"


def refresh(arguments: list[str]) -> int:
    parser = ArgumentParser(prog="python tasks.py pin", description=__doc__)
    parser.add_argument("--upgrade", action="store_true", help="take the newest versions that are allowed")
    upgrade = parser.parse_args(arguments).upgrade
    _python(upgrade)
    for folder in NPM_FOLDERS:
        action = "update" if upgrade else "install"
        install.run(install.npm(), action, *_ONLY_THE_LOCK, folder=folder)
    return 0


def _python(upgrade: bool) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    with TemporaryDirectory() as folder:
        build, pinned = Path(folder, "build.in"), Path(folder, CONSTRAINTS.name)
        # Hatchling asks for editables when it makes an editable install.
        build.write_text("\n".join([*project["build-system"]["requires"], "editables"]), encoding="utf-8")
        if not upgrade:
            shutil.copy(CONSTRAINTS, pinned)
        # For every platform and every supported Python, not only this one.
        scope = ["--all-extras", "--universal", "--python-version", project["project"]["requires-python"].lstrip(">=")]
        output = ["--quiet", "--no-header", "--no-annotate", "--output-file", str(pinned)]
        install.run(_uv(), "pip", "compile", "pyproject.toml", build, *scope, *output)
        CONSTRAINTS.write_text(_HEADER + pinned.read_text(encoding="utf-8"), encoding="utf-8", newline="\n")


def _uv() -> str:
    """Installs nothing where it is there already, since the old pins may contradict a changed pyproject.toml."""
    if not shutil.which("uv", path=PYTHON.parent):
        install.python_packages("dev")
    return shutil.which("uv", path=PYTHON.parent) or sys.exit("uv is missing from .venv.")
