"""The files in version_1 were written by the first release. They are never edited, and go on passing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from atest.site.server import PASSWORD
from atest.site.Site import Site

FOLDER = Path(__file__).with_name("version_1")
SUITES = ["plain.robot", "bdd.robot", "native_browser.robot", "native_selenium.robot"]


def orders_of(project, suite):
    """Runs the suite as a user does, and returns the orders that the shop got."""
    command = [sys.executable, "-m", "robot", "--parser", "rf_kernel.NotebookParser", suite]
    with Site() as site:
        environment = os.environ | {"SITE": site.url, "PASSWORD": PASSWORD, "PYTHONPATH": os.pathsep.join(sys.path)}
        run = subprocess.run(command, cwd=project.directory, env=environment, capture_output=True, text=True)
        assert (run.returncode, run.stderr) == (0, ""), run.stdout
        return [request["body"] for request in site.get_site_requests("POST", "/order")], run.stdout


@pytest.mark.parametrize("name", [*SUITES, "notebook.ipynb"])
def test_it_passes_unchanged(project, name):
    (order,), _ = orders_of(project, FOLDER / name)
    assert "name=Ada+Lovelace" in order
    assert "gift=" in order


@pytest.mark.parametrize("name", SUITES)
def test_it_can_be_appended_to(project, name):
    shutil.copy(FOLDER / name, project.export)
    steps = """
        Start Step Recording    Greet
        Execute Step    Should Be Equal    ${CUSTOMER}    Grace    bdd_group=I am logged in
        Build Test Suite    export.robot    append=True    bdd_style=True
    """
    project.passing(steps, "*** Variables ***\n${CUSTOMER}    Grace")
    (order,), console = orders_of(project, project.export)
    assert "name=Ada+Lovelace" in order
    assert "3 tests, 3 passed" in console
