"""Fails when an upgrade moves the private API that each backend's private.py uses."""

import inspect
import logging
import socket
from types import SimpleNamespace

import pytest
from AppiumLibrary import AppiumLibrary
from Browser import Browser
from Browser.generated.playwright_pb2 import DESCRIPTOR
from Browser.playwright import Playwright
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.command import Command
from selenium.webdriver.remote.remote_connection import RemoteConnection
from SeleniumLibrary import SeleniumLibrary
from urllib3.exceptions import ReadTimeoutError

from IntentLibrary.backends.browser import private as browser_private
from IntentLibrary.backends.browser.private import MOVING_CALLS
from IntentLibrary.backends.selenium import private as selenium_private
from IntentLibrary.transports.webdriver import private as webdriver_private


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


@pytest.mark.parametrize(
    ("library", "base", "private"),
    [
        (Browser, "Browser.base.librarycomponent", browser_private),
        (SeleniumLibrary, "SeleniumLibrary.base", selenium_private),
    ],
)
@pytest.mark.parametrize(
    "body",
    [
        "@keyword\n    def extra(self): pass",
        "def __init__(self, library): library.run_keyword = library.run_keyword",
    ],
    ids=["a keyword", "a wrapper"],
)
def test_plugins_are_noticed(tmp_path, library, base, private, body):
    plugin = tmp_path / "Plugin.py"
    imports = f"from robot.api.deco import keyword\nfrom {base} import LibraryComponent\n"
    plugin.write_text(f"{imports}class Plugin(LibraryComponent):\n    {body}\n")
    assert not private.has_plugins(library())
    assert private.has_plugins(library(plugins=str(plugin)))


@pytest.mark.parametrize("keep_alive", [True, False])
def test_a_limited_command_is_sent_once_unlogged_and_the_driver_is_left_as_it_was(caplog, keep_alive):
    caplog.set_level(logging.DEBUG, "selenium")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        config = ClientConfig(f"http://127.0.0.1:{silent.getsockname()[1]}", keep_alive=keep_alive, timeout=30)
        executor = RemoteConnection(client_config=config)
        driver, commands = SimpleNamespace(command_executor=executor), []
        before = executor.execute, executor._get_connection_manager, keep_alive and executor._conn.urlopen

        def watcher(execute, command, params):
            commands.append(command)
            return execute(command, params)

        with (
            webdriver_private.intercept(driver, watcher),
            webdriver_private.limited(driver, 0.05),
            pytest.raises(ReadTimeoutError),
        ):
            # A GET, which urllib3 would try again.
            executor.execute(Command.GET_TIMEOUTS, {"sessionId": "unlogged"})
    assert commands == [Command.GET_TIMEOUTS]
    assert "unlogged" not in caplog.text
    after = executor.execute, executor._get_connection_manager, keep_alive and executor._conn.urlopen
    assert (after, config.timeout) == (before, 30)
