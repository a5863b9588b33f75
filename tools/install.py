"""Finds or installs what a task needs, and puts it on this process's PATH for the commands that follow."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from tools import CONSTRAINTS, NPM_FOLDERS, PYTHON, ROOT, VENV

TOOLS = ROOT / ".tools"
# The pins of what is in neither constraints.txt nor a lock file.
_OLDEST_ROBOT_VERSION = "7.4.2"
_CONDA_VERSIONS = {"geckodriver": "0.37.1", "nodejs": "22.22.3"}
OLDEST_ROBOT = TOOLS / f"robot-{_OLDEST_ROBOT_VERSION}"
_PIP = (str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
_ASK_SELENIUM = """import json, sys
from selenium.webdriver.common.selenium_manager import SeleniumManager
print(json.dumps(SeleniumManager().binary_paths(["--browser", sys.argv[1], "--avoid-stats"])))"""


def everything() -> None:
    python_packages("dev")
    oldest_robot()
    npm_packages(*NPM_FOLDERS)
    chromium()
    firefox()


def python_packages(*extras: str) -> None:
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", VENV)
    _add_to_path(PYTHON.parent)
    stamp = _stamp(VENV, ROOT / "pyproject.toml", CONSTRAINTS)
    installed = set(stamp.read_text().split()) if stamp.exists() else set()
    if "dev" not in installed and not installed.issuperset(extras):
        # Variables, unlike options, reach the environment in which pip builds. Newer pips read the second there.
        pinned = dict.fromkeys(("PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"), CONSTRAINTS.as_uri())
        run(*_PIP, "-e", f".[{','.join(extras)}]", variables=pinned)
        stamp.write_text(" ".join(installed.union(extras)))


def oldest_robot() -> None:
    """Into a folder of its own, which a job puts first on the module search path."""
    if not OLDEST_ROBOT.exists():
        run(*_PIP, "--target", OLDEST_ROBOT, f"robotframework=={_OLDEST_ROBOT_VERSION}")


def npm() -> str:
    if not shutil.which("npm"):
        _from_conda_forge("nodejs")
    return shutil.which("npm") or sys.exit("This task needs Node.js 20 or newer, with npm, on PATH.")


def npm_packages(*folders: Path) -> None:
    program = npm()
    for folder in folders:
        stamp = _stamp(folder / "node_modules", folder / "package.json", folder / "package-lock.json")
        if not stamp.exists():
            run(program, "ci", "--no-audit", "--no-fund", "--ignore-scripts", folder=folder)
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
        run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages, "fonts-dejavu-core")


@cache
def _update_apt() -> None:
    run("apt-get", "update", "-qq")


def _from_conda_forge(package: str) -> None:
    """Does nothing where there is no micromamba."""
    prefix, version = TOOLS / package, _CONDA_VERSIONS[package]
    if not any(prefix.glob(f"conda-meta/{package}-{version}-*")) and _on_path("micromamba"):
        wanted = f"{package}=={version}"
        run("micromamba", "create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge", wanted)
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


def _stamp(folder: Path, *manifests: Path) -> Path:
    """A file that exists once this version of the manifests is installed in the folder."""
    return folder / f".installed-{hashlib.sha256(b''.join(map(Path.read_bytes, manifests))).hexdigest()[:16]}"


def _on_path(*programs: str) -> bool:
    return any(map(shutil.which, programs))


def _add_to_path(folder: Path) -> None:
    os.environ["PATH"] = os.pathsep.join([str(folder), os.environ["PATH"]])


def run(*command: str | Path, folder: Path = ROOT, variables: dict[str, str] | None = None) -> None:
    print("$", *command, flush=True)
    if subprocess.call(command, cwd=folder, env=os.environ | (variables or {})):
        sys.exit("Set-up failed: the command above gives the reason.")
