"""Looks at what the library must leave alone: the process, and the objects of the backend."""

import inspect
import logging
import socket
from shutil import which

from robot.api.deco import keyword, library
from robot.libraries.BuiltIn import BuiltIn
from selenium import webdriver
from urllib3 import Retry

from IntentLibrary.backends.launch import installed_path


@library(scope="GLOBAL")
class Onlooker:
    @keyword
    def get_chromium_path(self):
        return installed_path("chromium")

    @keyword
    def get_chromium_settings(self):
        options = webdriver.ChromeOptions()
        options.binary_location = installed_path("chromium")
        options.arguments.extend(["--headless", "--no-sandbox", "--disable-dev-shm-usage"])
        return options, webdriver.ChromeService(which("chromedriver"))

    @keyword
    def get_process_settings(self):
        names = ["", "urllib3", "urllib3.connectionpool", "selenium", "selenium.webdriver.remote.remote_connection"]
        loggers = [logging.getLogger(name) for name in names]
        return {
            "logging": [(one.level, one.disabled, one.propagate, [*one.filters], [*one.handlers]) for one in loggers],
            "logging.disable": logging.root.manager.disable,
            "retries": (Retry.DEFAULT, dict(vars(Retry.DEFAULT))),
            "sockets": socket.getdefaulttimeout(),
        }

    @keyword
    def get_patched_methods(self, backend):
        """The methods of the backend's objects that are not those of their classes."""
        instance = BuiltIn().get_library_instance(backend)
        if backend == "Browser":
            owners = [instance.playwright]
        else:
            owners = [instance.driver.command_executor, instance.driver.command_executor._conn]
        return [
            name
            for owner in owners
            for name, method in inspect.getmembers(type(owner), inspect.isfunction)
            if name in vars(owner) and vars(owner)[name] != method.__get__(owner)
        ]

    @keyword
    def close_intent_library(self):
        """As Robot does when the library goes out of scope."""
        listeners = BuiltIn().get_library_instance("IntentLibrary").ROBOT_LIBRARY_LISTENER
        for listener in listeners if isinstance(listeners, list | tuple) else [listeners]:
            if hasattr(listener, "close"):
                listener.close()
