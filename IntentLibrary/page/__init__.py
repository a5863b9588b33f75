"""The code that runs in the page, and the protocol that it speaks."""

from functools import cache
from pathlib import Path


@cache
def runtime_source() -> str:
    """Statements that install the runtime, which finds elements and guards input."""
    return Path(__file__).with_name("bundle.js").read_text(encoding="utf-8")


@cache
def hook_source() -> str:
    """Statements that follow the page's timers and requests. They run among the page's own scripts."""
    return Path(__file__).with_name("hook.bundle.js").read_text(encoding="utf-8")
