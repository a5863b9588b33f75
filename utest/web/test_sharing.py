"""The library beside its backend: what it leaves alone, and when it hands a step to the backend's keyword."""

from pathlib import Path

import pytest

import IntentLibrary

PLUGIN = """\
from robot.api.deco import keyword
from {} import LibraryComponent
class Watcher(LibraryComponent):
    @keyword
    def extra(self): pass
"""
LISTENER = """\
from selenium.webdriver.support.events import AbstractEventListener
class Watcher(AbstractEventListener):
    def before_click(self, element, driver): print("The listener saw a click.")
"""
WATCHED = """\
*** Settings ***
Library    {backend}    {option}=${{CURDIR}}/Watcher.py
Library    IntentLibrary    headless=True
*** Test Cases ***
Watched
    Intent    navigate    data:text/html,<button onclick="document.title += 'x'">Save</button>
    ${{default}}=    Intent    click    Save
    ${{forced}}=    Intent    click    Save    atomic=True
    ${{title}}=    Intent    extract    mode=title
    Should Be Equal    ${{default.delivery}} ${{forced.delivery}} ${{title}}    keyword input xx
"""
EXTENSION = """\
exports.askDirectly = async function askDirectly(path, page) {
  const line = require(path).directLine(await page.context().newCDPSession(page));
  const heard = new Promise((hear) => line.events.on("event", hear));
  await line.send("Runtime.enable");
  const { result } = await line.send("Runtime.evaluate", { expression: "6 * 7" });
  return `${(await heard).method} ${result.value}`;
};
"""
EXTENDED = """\
*** Settings ***
Library    Browser    jsextension=${CURDIR}/extension.js
Library    IntentLibrary    headless=True
*** Test Cases ***
Direct Line
    [Timeout]    1 minute
    Intent    navigate    data:text/html,Text
    ${answer}=    Ask Directly    ${PRIVATE}
    Should Be Equal    ${answer}    Runtime.executionContextCreated 42
"""


@pytest.mark.parametrize(("backend", "other"), [("Browser", "SeleniumLibrary"), ("SeleniumLibrary", "Browser")])
def test_steps_beside_the_backend(run_suite, backend, other):
    assert run_suite("sharing.robot", "--exclude", other, BACKEND=backend) == {
        "Timing Out": "Test timeout 1 second exceeded. Input was on its way, and may have arrived."
    }


@pytest.mark.parametrize(
    ("backend", "option", "source"),
    [
        ("Browser", "plugins", PLUGIN.format("Browser.base.librarycomponent")),
        ("SeleniumLibrary", "plugins", PLUGIN.format("SeleniumLibrary.base")),
        ("SeleniumLibrary", "event_firing_webdriver", LISTENER),
    ],
    ids=["browser-plugin", "selenium-plugin", "selenium-listener"],
)
def test_a_watched_backend_delivers_by_its_keyword(run_suite, tmp_path, backend, option, source):
    (tmp_path / "Watcher.py").write_text(source)
    (tmp_path / "watched.robot").write_text(WATCHED.format(backend=backend, option=option))
    assert run_suite(tmp_path / "watched.robot") == {}
    assert (tmp_path / "output.xml").read_text("utf-8").count("The listener saw a click.") == (source == LISTENER)


def test_playwrights_private_api_gives_a_direct_line(run_suite, tmp_path):
    (tmp_path / "extension.js").write_text(EXTENSION)
    (tmp_path / "extended.robot").write_text(EXTENDED)
    private = Path(IntentLibrary.__file__).parent / "transports" / "playwright" / "private.js"
    assert run_suite(tmp_path / "extended.robot", PRIVATE=private.as_posix()) == {}
