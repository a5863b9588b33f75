"""Fails when an upgrade moves the private API that each backend's private.py uses."""

import inspect

import pytest
from AppiumLibrary import AppiumLibrary
from Browser import Browser
from Browser.generated.playwright_pb2 import DESCRIPTOR
from Browser.playwright import Playwright
from selenium.webdriver.remote.command import Command
from SeleniumLibrary import SeleniumLibrary

from IntentLibrary.backends.browser.private import MOVING_CALLS


@pytest.mark.parametrize(
    ("library", "paths"),
    [
        (Browser, "_running_on_failure_keyword _playwright _playwright_state.browser_arg_mapping _execution_stack"),
        (
            SeleniumLibrary,
            "_running_on_failure_keyword _drivers._closed _drivers._no_current _drivers.active_driver_ids",
        ),
        (AppiumLibrary, "_cache.get_open_browsers _run_on_failure _run_on_failure_keyword _timeout_in_secs"),
    ],
)
def test_members(library, paths):
    instance = library()
    for path in paths.split():
        owner, _, name = path.rpartition(".")
        assert hasattr(getattr(instance, owner) if owner else instance, name), path


def test_browsers_process_and_catalog():
    assert hasattr(Playwright, "_playwright_process")
    assert "include_page_details" in inspect.signature(Browser()._playwright_state._get_browser_catalog).parameters


def test_every_call_that_can_change_the_active_page_is_watched():
    calls = [method.name for method in DESCRIPTOR.services_by_name["Playwright"].methods]
    about_pages = {name for name in calls if name.endswith(("Page", "Context", "Browser", "Browsers"))}
    assert {name for name in about_pages if not MOVING_CALLS.match(name)} == {"SetRFContext"}


def test_the_webdriver_commands_that_are_sent_or_watched_by_name():
    names = """switchToWindow switchToFrame switchToParentFrame close quit w3cAcceptAlert w3cDismissAlert
    w3cGetAlertText w3cSetAlertValue w3cExecuteScript actions getTimeouts setTimeouts
    w3cGetCurrentWindowHandle w3cGetWindowHandles sendKeysToElement"""
    assert set(names.split()) <= {value for value in vars(Command).values() if isinstance(value, str)}
