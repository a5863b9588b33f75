"""Runs the examples in the manual. One without a header is steps on the demo shop's product page."""

import re
import subprocess
import sys
from pathlib import Path
from textwrap import indent

from robot.libdocpkg import LibraryDocumentation

from atest.site.server import PASSWORD
from atest.site.Site import Site

ROOT = Path(__file__).parents[1]
# The example for native screens needs a device, and atest/native runs its steps on the simulated one.
PAGES = [ROOT / "README.md", *sorted(page for page in (ROOT / "docs").glob("*.md") if page.name != "native.md")]
AROUND_STEPS = """*** Settings ***
Library    Browser
Library    IntentLibrary

*** Test Cases ***
Example
    Intent    navigate    ${URL}/shop
"""


def test_the_examples_pass(tmp_path):
    folder = tmp_path / "examples"
    folder.mkdir()
    for page in PAGES:
        for number, example in enumerate(
            re.findall(r"```robotframework\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
        ):
            suite = example if example.startswith("***") else AROUND_STEPS + indent(example, "    ")
            (folder / f"{page.stem}_{number}.robot").write_text(suite, "utf-8")
    with Site() as site:
        command = [sys.executable, "-m", "robot", "-v", f"URL:{site.url}", "-v", f"PASSWORD:{PASSWORD}", folder]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert len(list(folder.glob("*.robot"))) >= 7


def test_each_link_leads_to_a_file():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"


def test_each_keyword_has_an_example():
    assert [one.name for one in LibraryDocumentation("IntentLibrary").keywords if "Example" not in one.doc] == []
