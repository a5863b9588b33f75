"""Finds or installs what a task needs, and puts it on this process's PATH for the commands that follow."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from atest.tools import PYTHON, ROOT, VENV

TOOLS = ROOT / ".tools"
OLDEST_ROBOT = TOOLS / "robot-7.4"
_ASK_SELENIUM = """import json, sys
from selenium.webdriver.common.selenium_manager import SeleniumManager
print(json.dumps(SeleniumManager().binary_paths(["--browser", sys.argv[1], "--avoid-stats"])))"""


def everything() -> None:
    python_packages("dev")
    oldest_robot()
    npm_packages()
    chromium()
    firefox()


def python_packages(*extras: str) -> None:
    if not PYTHON.exists():
        _run(sys.executable, "-m", "venv", VENV)
    _add_to_path(PYTHON.parent)
    stamp = _stamp(VENV, ROOT / "pyproject.toml")
    installed = set(stamp.read_text().split()) if stamp.exists() else set()
    if "dev" not in installed and not installed.issuperset(extras):
        _run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".[{','.join(extras)}]")
        stamp.write_text(" ".join(installed.union(extras)))


def oldest_robot() -> None:
    """Into a folder of its own, which a job puts first on the module search path."""
    if not OLDEST_ROBOT.exists():
        _run(PYTHON, "-m", "pip", "install", "--quiet", "--target", OLDEST_ROBOT, "robotframework==7.4.*")


def npm_packages() -> None:
    if not shutil.which("npm"):
        _from_conda_forge("nodejs")
    npm = shutil.which("npm") or sys.exit("The tests need Node.js 20 or newer, with npm, on PATH.")
    folder = ROOT / "atest"
    stamp = _stamp(folder / "node_modules", folder / "package.json")
    if not stamp.exists():
        _run(npm, "install", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", folder=folder)
        stamp.touch()


def chromium() -> None:
    def found() -> bool:
        browser = os.environ.get("INTENT_BROWSER_PATH") or _on_path("chromium", "chromium-browser", "google-chrome")
        return bool(browser) and _on_path("chromedriver")

    if not found():
        _from_debian("chromium", "chromium-driver")
    if not found():
        os.environ.setdefault("INTENT_BROWSER_PATH", str(_from_selenium("chrome")))


def firefox() -> None:
    if not _on_path("firefox", "firefox-esr"):
        _from_debian("firefox-esr")
    if not _on_path("geckodriver"):
        _from_conda_forge("geckodriver")
    if not (_on_path("firefox", "firefox-esr") and _on_path("geckodriver")):
        _add_to_path(_from_selenium("firefox").parent)


def _from_debian(*packages: str) -> None:
    """Does nothing where Debian's packages cannot be installed without asking."""
    if _on_path("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        _update_apt()
        _run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages, "fonts-dejavu-core")


@cache
def _update_apt() -> None:
    _run("apt-get", "update", "-qq")


def _from_conda_forge(package: str) -> None:
    """Does nothing where there is no micromamba."""
    prefix = TOOLS / package
    if not (prefix / "conda-meta").is_dir() and _on_path("micromamba"):
        _run("micromamba", "create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge", package)
    for folder in (prefix, prefix / "Library" / "bin", prefix / "bin"):
        if folder.is_dir():
            _add_to_path(folder)


def _from_selenium(browser: str) -> Path:
    """Selenium Manager finds the installed browser or downloads one, and fetches its driver. Returns the browser."""
    answer = subprocess.run([PYTHON, "-c", _ASK_SELENIUM, browser], capture_output=True, text=True, check=False)
    if answer.returncode:
        sys.exit(f"{answer.stderr}\nCould not find or download {browser} and its driver. Put both on PATH.")
    paths = json.loads(answer.stdout)
    _add_to_path(Path(paths["driver_path"]).parent)
    return Path(paths["browser_path"])


def _stamp(folder: Path, manifest: Path) -> Path:
    """A file that exists once this version of the manifest is installed in the folder."""
    return folder / f".installed-{hashlib.sha256(manifest.read_bytes()).hexdigest()[:16]}"


def _on_path(*programs: str) -> bool:
    return any(map(shutil.which, programs))


def _add_to_path(folder: Path) -> None:
    os.environ["PATH"] = os.pathsep.join([str(folder), os.environ["PATH"]])


def _run(*command: str | Path, folder: Path = ROOT) -> None:
    print("$", *command, flush=True)
    if subprocess.call(command, cwd=folder):
        sys.exit("Set-up failed: the command above gives the reason.")
