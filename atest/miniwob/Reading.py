"""Reads a task as a person would: its instruction, and what the page shows."""

import re

from robot.api.deco import keyword, library
from robot.libraries.BuiltIn import BuiltIn


@library(scope="GLOBAL")
class Reading:
    @keyword
    def read_instruction(self, wording: str = "{}") -> str | tuple[str, ...]:
        """What stands for each ``{}`` of the wording, in which ``...`` stands for anything."""
        instruction = BuiltIn().run_keyword("Intent", "extract", "id=query")
        pattern = re.escape(wording).replace(re.escape("{}"), "(.+?)").replace(re.escape("..."), ".*?")
        match = re.fullmatch(pattern, " ".join(instruction.split()))
        assert match, f"The instruction does not read '{wording}': {instruction}"
        return match[1] if len(match.groups()) == 1 else match.groups()

    @keyword
    def read_each(self, target: str) -> list[str]:
        """The text of every match, in document order."""
        run = BuiltIn().run_keyword
        count = run("Intent", "extract", target, "mode=count")
        return [run("Intent", "extract", target, f"nth={index}") for index in range(count)]
