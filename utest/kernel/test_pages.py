"""The kernel with real browsers."""

import base64
import json
import re
from pathlib import Path
from urllib.parse import unquote

import psutil
import pytest
from kernel.client import Kernel

from rf_kernel.display.pictures import size_of

PAGE = """<title>{name}</title><h1>&lt;b&gt;{name}&lt;/b&gt;</h1>
<button style="position:fixed;left:100px;top:200px;width:300px;height:50px" onclick="this.textContent='Paid'">
Pay {name}</button><button>Costs ${{x}}</button><label>Password <input type="password"></label>
<button onclick="this.textContent=document.querySelector('input').value">Echo</button>"""


def page(directory: Path, name: str) -> str:
    path = directory / f"{name}.html"
    path.write_text(PAGE.format(name=name), "utf-8")
    return path.as_uri()


@pytest.fixture
def web(kernel: Kernel) -> Kernel:
    """No backend is imported: the first step gets one."""
    kernel.passes(f"Intent    navigate    {page(kernel.directory, 'Ann')}")
    return kernel


def test_completion_offers_the_page_s_targets_as_cells_that_work(web: Kernel) -> None:
    assert web.complete("Intent    click    Pay") == ["Pay Ann"]
    assert web.complete("Intent    click    Echo    near=Pay") == ["Pay Ann"]
    (escaped,) = web.complete("Atomic Interact    click    Costs")
    web.passes(f"Intent    assert_visible    {escaped}")


@pytest.mark.parametrize("code", ["%surface", "${outline}=    Get Semantic Surface"])
def test_a_surface_is_an_outline_beside_numbered_boxes(web: Kernel, code: str) -> None:
    result = web.passes(code)
    node = re.search(r'button "Pay Ann" \[node=(\d+)\]', result.value)[1]
    html = result.shown("text/html")[-1]
    assert "&lt;b&gt;Ann" in html
    assert re.search(
        rf'<rect x="100" y="200" width="300" height="50"[^>]*><rect[^>]*><text[^>]*>{node}<', unquote(html)
    )
    assert result.stream() == ""


def test_boxes_fit_a_screenshot_of_a_dense_display(web: Kernel) -> None:
    web.passes("New Context    deviceScaleFactor=2    viewport={'width': 640, 'height': 480}")
    web.passes(f"New Page    {page(web.directory, 'Ann')}")
    assert 'viewBox="0 0 640 480"' in unquote(web.passes("%surface").shown("text/html")[-1])
    web.passes("Close Context")


@pytest.mark.parametrize("code", ["%screenshot", "Take Screenshot", "Take Screenshot    EMBED"])
def test_screenshots_show_inline(web: Kernel, code: str) -> None:
    (picture,) = web.passes(code).shown("image/png")
    assert min(size_of(base64.b64decode(picture))) > 300


@pytest.mark.parametrize("on_failure", ["NONE", "Take Screenshot"])
def test_a_failed_step_shows_one_screenshot_and_hints(web: Kernel, on_failure: str) -> None:
    web.passes(f"Register Keyword To Run On Failure    {on_failure}")
    result = web.fails("Intent    click    Pay An    timeout=50ms")
    assert len(result.shown("image/png")) == 1
    assert re.match(
        r"Line 1: Intent    click    Pay An .*\nCould not click .*\nTry: .*Pay Ann", result.error, re.DOTALL
    )
    assert result.steps[0]["error_kind"] == "missing"
    assert web.fails("Fail    no page involved").shown("image/png") == []


def test_a_typed_password_is_in_no_output(web: Kernel) -> None:
    cells = ["Intent    fill    Password    c4nary-pw\nIntent    click    Echo", "%surface", "%steps", "%suite", "%log"]
    outputs = [web.passes(cell).outputs for cell in cells]
    outputs += [web.fails("Intent    click    c4nary-p    nth=3    timeout=50ms").reply["traceback"][2:]]
    outputs += [web.complete("Intent    click    ")]
    assert "c4nary-pw" not in json.dumps(outputs) + (web.directory / "log.html").read_text("utf-8")


def test_a_5000_row_table_is_capped(web: Kernel) -> None:
    path = web.directory / "table.html"
    path.write_text("<table>" + "<tr><td>Row<td><button>Open</button>" * 5000, "utf-8")
    result = web.passes(f"Intent    navigate    {path.as_uri()}\n%surface")
    assert len(result.value.splitlines()) == 401
    assert "more elements left out" in result.value.splitlines()[-1]


def test_the_page_outlives_interrupts_and_tests(web: Kernel) -> None:
    assert (
        web.interrupted("Log    started\nIntent    click    Later    timeout=1 hour", times=2).reply["ename"]
        == "Interrupted"
    )
    web.passes("Intent    click    Pay Ann")
    web.passes(f"*** Test Cases ***\nOpens A Page\n    New Page    {page(web.directory, 'Bob')}")
    assert web.passes("Intent    extract    mode=title").value == "Bob"


def test_two_sessions_on_two_backends_and_a_restart_that_leaves_no_process(new_kernel: Kernel) -> None:
    kernel = new_kernel
    for name, backend in {"Ann": "Browser", "Bob": "SeleniumLibrary"}.items():
        kernel.passes(f"New Intent Session    {name}    backend={backend}")
        kernel.passes(f"Intent    navigate    {page(kernel.directory, name)}    session_id={name}")
    assert "Try: session_id=Ann" in kernel.fails("%screenshot").error
    assert kernel.complete("Intent    click    Pay    session_id=") == ["Ann", "Bob"]
    for name, other in [("Ann", "Bob"), ("Bob", "Ann")]:
        assert kernel.complete(f"Intent    click    Pay‸    session_id={name}") == [f"Pay {name}"]
        assert f"Pay {name}" in kernel.passes(f"%surface session_id={name}").value
        assert len(kernel.fails(f"Intent  click  Nothing  timeout=50ms  session_id={name}").shown("image/png")) == 1
        suite = kernel.passes(f"%suite session_id={name}").value
        assert f"{name}.html" in suite
        assert f"{other}.html" not in suite
    children = psutil.Process(kernel.manager.provisioner.pid).children(recursive=True)
    assert any("chromedriver" in child.name() for child in children)
    kernel.manager.restart_kernel()
    assert [child for child in children if child.is_running() and child.status() != psutil.STATUS_ZOMBIE] == []
