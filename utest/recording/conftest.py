from types import SimpleNamespace

import pytest
from recording import Probe
from recording.project import Project

from IntentLibrary import secrets
from IntentLibrary.engine import runner
from IntentLibrary.engine.sessions import Sessions
from IntentLibrary.result import Element
from IntentLibrary.secrets import registry
from IntentLibrary.targets import Durable


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Secrets are remembered for the life of a process, so each test starts without any."""
    monkeypatch.setattr(registry, "current", registry.Registry())
    monkeypatch.chdir(tmp_path)
    return Project(tmp_path)


@pytest.fixture
def screenless(monkeypatch):
    """Steps that note their values instead of using a screen. A target named Password is a password field."""

    def perform(step, backend, report, result):
        Probe.noted.append([step.action, *step.values])
        if step.query:
            control = {"field": "text", "checkable": "checkbox", "select": "select"}.get(step.query.want, "other")
            report.facts.elements["target"] = Element(
                Durable("role=button", near="Kettle"), control=control, links=[["xpath=//seen"]]
            )
        if step.query and step.query.target.source == "Password":
            secrets.remember(step.values[0])
            report.facts.typed_secret = True
        return "read"

    backend = SimpleNamespace(
        name="SeleniumLibrary", alias="SeleniumLibrary", is_open=lambda: True, is_watched=lambda: False
    )
    monkeypatch.setattr(runner, "perform", perform)
    monkeypatch.setattr(Sessions, "enter", lambda self, session_id: (None, backend))
    monkeypatch.setattr(runner.Runner, "look", lambda *arguments: None)
