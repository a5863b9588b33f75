"""Reads what the page's own handlers saw, through the backend and never through IntentLibrary."""

import json
from time import monotonic
from typing import Any

from robot.api.deco import keyword, library
from robot.libraries.BuiltIn import BuiltIn

PATIENCE_SECONDS = 10


@library(scope="GLOBAL")
class Witness:
    @keyword
    def page_saw(self, kind: str, *expected: str) -> None:
        """The page's list of this kind (``clicks``, ``presses``, ``changes`` or a scene's own) is exactly this."""
        _compare(f"The page's {kind}", _seen(kind), list(expected))

    @keyword
    def page_comes_to_see(self, kind: str, *expected: str) -> None:
        """`Page Saw` for entries that arrive later: from a frame, a timer or another task."""
        end = monotonic() + PATIENCE_SECONDS
        while len(_seen(kind)) < len(expected) and monotonic() < end:
            pass
        self.page_saw(kind, *expected)

    @keyword
    def page_value_should_be(self, expression: str, expected: Any) -> None:
        _compare(expression, _evaluate(expression), expected)

    @keyword
    def page_should_satisfy(self, expression: str) -> None:
        assert _evaluate(f"Boolean({expression})"), f"Not true in the page: {expression}"

    @keyword
    def field_should_hold(self, field_id: str, expected: str) -> None:
        """The field shows this text, and the page's last ``input`` event told it so."""
        field = f"document.getElementById({json.dumps(field_id)})"
        shown, heard = _evaluate(f"[{field}.value ?? {field}.innerText, seen['input:{field_id}'] ?? []]")
        _compare(f"The text of #{field_id}", shown, expected)
        _compare(f"The last input event of #{field_id}", heard[-1:], [expected])


def _evaluate(expression: str) -> Any:
    return BuiltIn().run_keyword("Evaluate In Page", expression.replace("\\", "\\\\"))


def _seen(kind: str) -> list[str]:
    return _evaluate(f"top.seen[{json.dumps(kind)}] ?? []")


def _compare(subject: str, actual: Any, expected: Any) -> None:
    assert actual == expected, f"{subject}: expected {expected!r}, got {actual!r}."
