"""A library that notes what it is given, so that a replay can be compared with the live run."""

from typing import Any

from robot.api.deco import keyword, library

noted: list[Any] = []
supply: list[Any] = []


@library(scope="GLOBAL")
class Probe:
    @keyword
    def note(self, *values: Any) -> Any:
        noted.append(values[0] if len(values) == 1 else list(values))
        return noted[-1]

    @keyword
    def take_supplied(self) -> Any:
        return supply.pop(0)

    @keyword
    def note_named(self, first: Any = None, *, second: Any = None) -> None:
        noted.append({"first": first, "second": second})

    @keyword
    def get_colour(self, assertion_operator: str | None = None, assertion_expected: str | None = None) -> str:
        assert assertion_expected in (None, "red")
        return "red"

    @keyword
    def log_in(self) -> None:
        noted.append("logged in")

    @keyword("Note ${thing} twice")
    def note_twice(self, thing: Any) -> None:
        noted.extend([thing, thing])
