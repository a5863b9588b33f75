import pytest
from page.harness import Page


@pytest.fixture(scope="session")
def page():
    with Page.opened() as opened:
        yield opened
