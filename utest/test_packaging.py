"""The package as a user gets it: in a clean environment outside the checkout, with one extra at a time."""

import os
import re
import subprocess
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
CONSTRAINTS = ROOT / "tools" / "constraints.txt"
NAME = "robotframework-intentlibrary"


def run(*command, cwd, **environment):
    variables = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"} | environment
    variables |= dict.fromkeys(("UV_CONSTRAINT", "UV_BUILD_CONSTRAINT"), CONSTRAINTS.as_uri())
    done = subprocess.run(command, cwd=cwd, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(find_uv_bin(), "build", "--wheel", "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def path_with_broken_node(folder):
    """Node may share a folder with git and the browser, so it is shadowed and not taken off the path."""
    folder.mkdir()
    for name in ("node", "npm", "npx"):
        (folder / name).write_text("#!/bin/sh\nexit 1\n")
        (folder / name).chmod(0o755)
        (folder / f"{name}.cmd").write_text("@exit /b 1\n")
    return os.pathsep.join([str(folder), os.environ["PATH"]])


def install(folder, requirement, **environment):
    run(find_uv_bin(), "venv", "env", cwd=folder)
    run(find_uv_bin(), "pip", "install", "--python", "env", requirement, cwd=folder, **environment)
    python = folder / "env" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    return lambda *arguments: run(python, "-m", *arguments, cwd=folder, **environment)


def test_the_wheel_holds_what_runs_and_not_its_typescript(wheel):
    files = set(ZipFile(wheel).namelist())
    assert {"IntentLibrary/py.typed", "rf_kernel/py.typed", "IntentLibrary/page/bundle.js"} <= files
    assert any(name.endswith("/relay.js") for name in files)
    assert [name for name in files if name.endswith(".ts")] == []


@pytest.mark.parametrize("name", ["tools/constraints.txt", "package-lock.json", "atest/package-lock.json"])
def test_pins_name_no_registry_and_no_path(name):
    text = (ROOT / name).read_text(encoding="utf-8")
    assert not re.search(r'"resolved"|^-|file:| @ ', text, re.MULTILINE)
    assert ROOT.as_posix() not in text


def test_every_requirement_has_a_pin_that_fits():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    extras = project["project"]["optional-dependencies"].values()
    lists = [project["build-system"]["requires"], project["project"]["dependencies"], *extras]
    pins = dict(re.findall(r"^([\w.-]+)==(\S+)", CONSTRAINTS.read_text(encoding="utf-8"), re.MULTILINE))
    for wanted in (Requirement(line) for lines in lists for line in lines if not line.startswith(NAME)):
        pinned = pins.get(canonicalize_name(wanted.name))
        assert pinned and pinned in wanted.specifier, f"{wanted} has no pin that fits. Run: python tasks.py pin"


def test_with_no_backend(wheel, tmp_path):
    python = install(tmp_path, str(wheel))
    (tmp_path / "dry.robot").write_text(
        "*** Settings ***\nLibrary    IntentLibrary\n*** Test Cases ***\nDry\n    Intent    click    Log in    nth=0\n"
    )
    assert "1 test, 1 passed" in python("robot", "--dryrun", "dry.robot")
    assert "Atomic Interact" in python("robot.libdoc", "IntentLibrary", "list")
    assert str(tmp_path / "env") in python("jupyter_client.kernelspecapp", "list").partition("rf_kernel")[2]


@pytest.mark.parametrize(
    ("extra", "backend", "source"),
    [("browser", "Browser", "git"), ("selenium", "SeleniumLibrary", "wheel"), ("appium", "AppiumLibrary", "wheel")],
)
def test_the_main_job_runs_with_one_extra_and_no_node(wheel, tmp_path, extra, backend, source):
    requirement = f"{NAME}[{extra}] @ {f'git+{ROOT.as_uri()}' if source == 'git' else wheel.as_uri()}"
    # The Appium server, which the suite starts, is a Node program.
    environment = {} if extra == "appium" else {"PATH": path_with_broken_node(tmp_path / "broken")}
    python = install(tmp_path, requirement, **environment)
    shop = ROOT / "atest" / "web" / "shop.robot"
    assert "1 test, 1 passed" in python("robot", "-v", f"BACKEND:{backend}", "--test", "Order A Kettle", shop)
