"""An export opens the browser that its steps need, once, and closes it."""

import pytest
from recording.project import formatter_changes

pytestmark = pytest.mark.usefixtures("screenless")
# It is taken for the backend by its name.
BACKEND = """
    class SeleniumLibrary:
        def open_browser(self, url): pass
        def go_to(self, url): pass
        def set_selenium_timeout(self, time): pass
        def close_all_browsers(self): pass
"""
NAVIGATE = "Intent    navigate    http://localhost"
CLOSE = "Suite Teardown    SeleniumLibrary.Close All Browsers"


@pytest.fixture
def fixtures_of(project):
    project.write("fake/SeleniumLibrary.py", BACKEND)

    def export(steps, after=""):
        project.passing(f"{steps}\nBuild Test Suite    export.robot", "Library    fake/SeleniumLibrary.py", after)
        assert formatter_changes(project.export) == []
        rows = project.export.read_text().splitlines()
        return [" ".join(row.split()) for row in rows if row.startswith("Suite ")]

    return export


@pytest.mark.parametrize(
    ("steps", "setup", "closes"),
    [
        (f"Start Step Recording\n{NAVIGATE}", None, False),
        (f"Start Step Recording\nSet Selenium Timeout    1\n{NAVIGATE}", None, False),
        ("Start Step Recording\nVisit", None, False),
        ("Start Step Recording\nGo To    x", "Intent navigate about:blank", False),
        (
            f"Start Step Recording    A\n{NAVIGATE}\nStart Step Recording    B\nGo To    x",
            "Intent navigate about:blank",
            False,
        ),
        ("Open Browser    x\nStart Step Recording\nGo To    y", "Open Browser x", True),
        ("Open Browser    x\nClose All Browsers\nStart Step Recording\nOpen Shop", None, True),
        (
            "Start Step Recording    A\nOpen Browser    x\nGo To    x\nStart Step Recording    B\nGo To    y",
            "Open Browser x",
            True,
        ),
        ("Start Step Recording    A\nOpen Shop\nStart Step Recording    B\nOpen Shop", None, True),
        ("Set Library Search Order    BuiltIn\nStart Step Recording\nVisit", "Set Library Search Order BuiltIn", False),
    ],
)
def test_setup_and_teardown(fixtures_of, steps, setup, closes):
    keywords = (
        f"*** Keywords ***\nVisit\n    {NAVIGATE}\n    Go To    x\nOpen Shop\n    Open Browser    x\n    Go To    y"
    )
    expected = [f"Suite Setup {setup}"] * bool(setup) + [" ".join(CLOSE.split())] * closes
    assert fixtures_of(steps, keywords) == expected
