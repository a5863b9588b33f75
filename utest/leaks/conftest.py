import pytest

from IntentLibrary.secrets import registry


@pytest.fixture(autouse=True)
def no_secrets(monkeypatch):
    """Secrets are remembered for the life of a process."""
    monkeypatch.setattr(registry, "current", registry.Registry())
