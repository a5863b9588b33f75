"""The conditions of ``wait_for``."""

import re
from dataclasses import dataclass

from robot.utils import timestr_to_secs

from IntentLibrary.errors import UsageError
from IntentLibrary.targets import Query, parse_target

KINDS = ("selector", "selector_hidden", "text", "text_hidden", "url", "predicate", "network_idle")
_CONDITION = re.compile(rf"({'|'.join(KINDS)}):(.*)|network_idle", re.DOTALL)


@dataclass(frozen=True)
class Condition:
    source: str
    kind: str
    text: str = ""
    # For selector and selector_hidden.
    query: Query | None = None
    # For network_idle.
    quiet_seconds: float = 0.5


def parse_condition(source: str) -> Condition:
    match = _CONDITION.fullmatch(source)
    kind, text = (match[1] or "network_idle", (match[2] or "").strip()) if match else ("selector", source)
    if kind.startswith("selector"):
        return Condition(source, kind, query=Query(parse_target(text, "target of wait_for")))
    if kind == "network_idle":
        try:
            # A bare number is milliseconds: nobody means 500 seconds.
            seconds = int(text) / 1000 if text.isdecimal() else timestr_to_secs(text or "500ms")
        except ValueError:
            raise UsageError(f"'{text}' in '{source}' is not a time.", ["network_idle:500ms"]) from None
        return Condition(source, kind, quiet_seconds=seconds)
    if not text:
        raise UsageError(f"The condition '{source}' needs something after the colon.")
    return Condition(source, kind, text)
