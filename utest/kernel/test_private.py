"""Fails, by name, when an upgrade moves something that rf_kernel/private.py relies on."""

import importlib
import inspect
import re

import pytest
from kernel.client import Kernel

from rf_kernel.private import HANDOVERS

# Evaluated inside a running kernel.
CONTEXT = "robot.running.context.EXECUTION_CONTEXTS.current"
ATTRIBUTES = [
    "robot.output.LOGGER._log_message_parents",
    "robot.running.signalhandler.STOP_SIGNAL_MONITOR._signal_count",
    "robot.running.namespace.IMPORTER._resource_cache",
    "robot.running.namespace.IMPORTER._library_cache._keys",
    "robot.running.namespace.IMPORTER._library_cache._items",
    "robot.running.suiterunner.SuiteRunner._clear_result",
    *(f"{CONTEXT}.{name}" for name in ("steps", "timeouts", "timeout_occurred", "output.output_file.errors")),
    *(f"{CONTEXT}.variables.{name}" for name in ("_scopes", "_test", "_suite.store.data", "_variables_set._test")),
    *(f"{CONTEXT}.namespace._import_{kind}" for kind in ("library", "resource", "variables")),
    *(f"{CONTEXT}.namespace._kw_store.{name}" for name in ("libraries", "resources")),
    "Browser.Browser()._auto_closing_level.__class__.MANUAL",
]


@pytest.mark.parametrize("attribute", ATTRIBUTES)
def test_attribute_exists(kernel: Kernel, attribute: str) -> None:
    kernel.passes(f"Evaluate    type({attribute})")


@pytest.mark.parametrize(("module", "function"), HANDOVERS.items())
def test_handover_exists(module: str, function: str) -> None:
    source = inspect.getsource(importlib.import_module(module))
    assert re.search(r"lambda: runnable\(" if function == "<lambda>" else rf"def {function}\(", source)
