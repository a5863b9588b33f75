import pytest
from AppiumLibrary import AppiumLibrary
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from IntentLibrary.backends.appium.adapter import Adapter
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.settings import Settings


class Driver:
    def __init__(self, platform, context):
        self.capabilities, self.current_context = {"platformName": platform}, context
        config = ClientConfig("http://127.0.0.1:1")
        self.command_executor = RemoteConnection(client_config=config)


@pytest.fixture
def backend():
    return Adapter(AppiumLibrary(timeout=5), "AppiumLibrary", Settings())


def test_the_library_timeout_is_set_for_a_block_and_restored(backend):
    with backend.timeout(2):
        assert backend.library.get_appium_timeout() == "2 seconds"
    assert backend.library.get_appium_timeout() == "5 seconds"


@pytest.mark.parametrize(
    ("platform", "context", "named"), [("Windows", None, "windows"), ("Android", "FLUTTER", "FLUTTER")]
)
def test_other_platforms_and_contexts_are_refused_by_name(backend, platform, context, named):
    backend.library._cache.register(Driver(platform, context))
    with pytest.raises(Refusal, match=named) as caught:
        backend.view(Deadline(1))
    assert caught.value.kind is ErrorKind.UNSUPPORTED
