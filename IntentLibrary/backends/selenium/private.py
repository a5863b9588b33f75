"""All that the library uses of SeleniumLibrary's private API. utest/test_backend_api.py watches it."""

from contextlib import AbstractContextManager, suppress
from typing import Any

from IntentLibrary.patching import replaced


def without_run_on_failure(library: Any) -> AbstractContextManager[None]:
    return replaced(library, "_running_on_failure_keyword", True)


def has_plugins(library: Any) -> bool:
    return bool(library._plugins)


def _unwrapped(driver: Any) -> Any:
    return getattr(driver, "wrapped_driver", driver)


def current_driver(library: Any) -> Any | None:
    return _unwrapped(library._drivers.current) if library._drivers.current else None


def driver_index(library: Any, driver: Any) -> int | None:
    """SeleniumLibrary's index for a driver that is still open."""
    drivers = library._drivers
    return next((at for at in drivers.active_driver_ids if _unwrapped(drivers.drivers[at - 1]) is driver), None)


def quit_driver(library: Any, index: int) -> None:
    """As ``Close Browser``, for any driver, and quiet about one that is already dead."""
    drivers = library._drivers
    driver = drivers.drivers[index - 1]
    with suppress(Exception):
        driver.quit()
    drivers._closed.add(driver)
    if drivers.current is driver:
        drivers.current = drivers._no_current
