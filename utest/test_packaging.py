"""The package as a user gets it: in a clean environment outside the checkout, with one extra at a time."""

import os
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest
from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
NAME = "robotframework-intentlibrary"


def run(*command, cwd, **environment):
    variables = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"} | environment
    done = subprocess.run(command, cwd=cwd, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(find_uv_bin(), "build", "--wheel", "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def install(folder, requirement):
    run(find_uv_bin(), "venv", "env", cwd=folder)
    run(find_uv_bin(), "pip", "install", "--python", "env", requirement, cwd=folder)
    python = folder / "env" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    return lambda *arguments: run(python, "-m", *arguments, cwd=folder)


def test_with_no_backend(wheel, tmp_path):
    files = ZipFile(wheel).namelist()
    assert {"IntentLibrary/py.typed", "rf_kernel/py.typed", "IntentLibrary/backends/relay.js"} <= set(files)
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
def test_the_main_job_runs_with_one_extra(wheel, tmp_path, extra, backend, source):
    python = install(tmp_path, f"{NAME}[{extra}] @ {f'git+{ROOT.as_uri()}' if source == 'git' else wheel.as_uri()}")
    shop = ROOT / "atest" / "web" / "shop.robot"
    assert "1 test, 1 passed" in python("robot", "-v", f"BACKEND:{backend}", "--test", "Order A Kettle", shop)
