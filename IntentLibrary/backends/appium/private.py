"""All that the library uses of AppiumLibrary's private API. utest/test_backend_api.py watches it."""

from contextlib import AbstractContextManager
from typing import Any

from IntentLibrary.patching import replaced


def current_driver(library: Any) -> Any | None:
    return library._cache.current or None


def switch_to(library: Any, driver: Any) -> bool:
    """Whether the driver's application is still open."""
    cache = library._cache
    is_open = driver in cache.get_open_browsers()
    if is_open and cache.current is not driver:
        cache.switch(cache.applications.index(driver) + 1)
    return is_open


def with_timeout(library: Any, seconds: float) -> AbstractContextManager[None]:
    return replaced(library, "_timeout_in_secs", seconds)


def without_run_on_failure(library: Any) -> AbstractContextManager[None]:
    return replaced(library, "_run_on_failure_keyword", None)


def run_on_failure(library: Any) -> None:
    library._run_on_failure()
