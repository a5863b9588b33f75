"""All that the library uses of Selenium's private API. utest/test_backend_api.py watches it."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from selenium.webdriver.remote.remote_connection import LOGGER
from urllib3 import PoolManager, Retry

from IntentLibrary.patching import replaced

Execute = Callable[[str, dict[str, Any]], Any]
_ONCE = Retry(connect=False, read=False)


def intercept(driver: Any, watcher: Callable[[Execute, str, dict[str, Any]], Any]) -> ExitStack:
    """Until the result is closed, the driver's commands go through ``watcher``.

    This is below the driver's own ``execute``, which Set Selenium Speed replaces.
    """
    executor, patch = driver.command_executor, ExitStack()
    patch.enter_context(replaced(executor, "execute", partial(watcher, executor.execute)))
    return patch


def _trying_once(connect: Callable[[], PoolManager]) -> PoolManager:
    manager = connect()
    manager.connection_pool_kw["retries"] = _ONCE
    return manager


@contextmanager
def limited(driver: Any, seconds: float) -> Iterator[None]:
    """Gives each request this long and one try, and keeps typed text out of Selenium's debug log."""
    executor, thread = driver.command_executor, threading.get_ident()

    def is_foreign(record: logging.LogRecord) -> bool:
        return record.thread != thread

    with ExitStack() as patches:
        patches.enter_context(replaced(executor.client_config, "timeout", seconds))
        if executor.client_config.keep_alive:
            patches.enter_context(replaced(executor._conn, "urlopen", partial(executor._conn.urlopen, retries=_ONCE)))
        else:
            connect = partial(_trying_once, executor._get_connection_manager)
            patches.enter_context(replaced(executor, "_get_connection_manager", connect))
        LOGGER.addFilter(is_foreign)
        patches.callback(LOGGER.removeFilter, is_foreign)
        yield
