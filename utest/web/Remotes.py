"""Servers on loopback that stand in for other machines, and a look at which transport a step used."""

import socket
import subprocess
from pathlib import Path
from shutil import which

import BrowserBatteries
from robot.libraries.BuiltIn import BuiltIn
from selenium import webdriver

from IntentLibrary.backends import launch
from IntentLibrary.backends.selenium.launch import CHROMIUM_ARGUMENTS
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.screen import Report
from IntentLibrary.transports.cdp import wire
from IntentLibrary.transports.playwright import wires


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Remotes:
    ROBOT_LIBRARY_SCOPE = "GLOBAL"
    ROBOT_LISTENER_API_VERSION = 3

    def __init__(self):
        self.ROBOT_LIBRARY_LISTENER = self
        self._stops = []

    def _close(self):
        for stop in self._stops:
            stop()

    def chromium_path(self):
        return launch.installed_path("chromium")

    def start_remote_driver(self):
        service = webdriver.ChromeService(which("chromedriver"))
        service.start()
        self._stops.append(service.stop)
        return service.service_url

    def chromium_options(self):
        options = webdriver.ChromeOptions()
        options.binary_location = self.chromium_path()
        options.arguments.extend(["--headless", *CHROMIUM_ARGUMENTS, *["--no-sandbox"] * launch.is_root()])
        return options

    def start_playwright_process(self):
        home, port = Path(BrowserBatteries.__file__).parent / "bin", _free_port()
        command = [which("node", path=home), home / "wrapper" / "index.js", "127.0.0.1", str(port)]
        self._stops.append(subprocess.Popen(command, cwd=home / "wrapper", stdout=subprocess.DEVNULL).terminate)
        return port

    def put_driver_behind(self, front: str):
        """Makes the open driver look as it does through a ``grid``, or through a ``firewall`` that blocks DevTools."""
        capabilities = BuiltIn().get_library_instance("SeleniumLibrary").driver.capabilities
        devtools = wire.connect(BuiltIn().get_library_instance("SeleniumLibrary").driver)
        capabilities["se:cdp"] = devtools.wire.url if front == "grid" else f"ws://127.0.0.1:{_free_port()}/se/cdp"
        capabilities["goog:chromeOptions"]["debuggerAddress"] = f"127.0.0.1:{_free_port()}"
        devtools.close()

    def block_side_socket(self):
        """Sends the next connection to a port where nothing listens."""
        connect = wires.SocketWire.__init__
        wires.SocketWire.__init__ = lambda wire, port, token: connect(wire, _free_port(), token)

    def transport(self):
        backend = BuiltIn().get_library_instance("IntentLibrary").sessions.enter(None)[1]
        page = backend.screen(Report(), Deadline(5))._page
        return type(page.connection.wire if hasattr(page, "connection") else page).__name__

    def relay_skips_playwrights_client(self):
        """Fails when an upgrade moves the private members that relay.js uses for speed."""
        browser = BuiltIn().get_library_instance("Browser")
        token = browser.call_js_keyword("intentOpen", listen=False)["token"]
        assert browser.call_js_keyword("intentAttach", page=None, token=token, cdp=True)["direct"]

    def side_socket_answers(self):
        """What a new relay says to a client with a wrong token, to one with none, and to one with the right one."""
        browser = BuiltIn().get_library_instance("Browser")
        opened = browser.call_js_keyword("intentOpen", listen=True)
        request = '[{"id":1,"method":"Page.enable"}]'
        answers = []
        for greeting in ("0" * len(opened["token"]), request, opened["token"]):
            with socket.create_connection(("127.0.0.1", opened["port"]), 5) as client:
                client.sendall(f"{greeting}\n".encode())
                answers.append(client.recv(100).decode().strip() or "refused")
        return answers
