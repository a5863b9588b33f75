"""Runs one test through each way of delivering input, and examines steps that fail."""

import re
from typing import Any

from robot import result, running
from robot.api.deco import keyword, library
from robot.libraries.BuiltIn import BuiltIn

# A test with one of these tags is repeated once for each delivery listed, after its run with the default delivery.
EXTRA_DELIVERIES = {"each-delivery": "keyword", "typed-too": "typed"}
# The action of Atomic Interact that stands in for an intent.
ACTIONS = {"default": {}, "keyword": {}, "typed": {"fill": "type", "click": "click", "hover": "hover", "press": "key"}}


@library(scope="GLOBAL", listener="SELF")
class Steps:
    def __init__(self) -> None:
        self._delivery = "default"

    def start_suite(self, data: running.TestSuite, _: result.TestSuite) -> None:
        tests = []
        for test in data.tests:
            tests.append(test)
            for delivery in (delivery for tag, delivery in EXTRA_DELIVERIES.items() if tag in test.tags):
                tests.append(test.copy(name=f"{test.name} ({delivery})", tags=[*test.tags, f"delivery:{delivery}"]))
        data.tests = tests

    def start_test(self, data: running.TestCase, _: result.TestCase) -> None:
        self._delivery = next((name for name in ACTIONS if f"delivery:{name}" in data.tags), "default")

    @keyword
    def deliver(self, intent: str, *arguments: Any) -> Any:
        """Runs ``Intent`` or ``Atomic Interact``, whichever the running copy of the test stands for."""
        if action := ACTIONS[self._delivery].get(intent):
            return _run("Atomic Interact", action, *arguments)
        return _run("Intent", intent, *arguments, *(["atomic=False"] if self._delivery == "keyword" else []))

    @keyword
    def should_fail_with(self, kind: str, name: str, *arguments: Any) -> Any:
        """Runs a step that must fail with this ``error_kind``, or one of ``a|b``. Returns its result."""
        status, message = BuiltIn().run_keyword_and_ignore_error(name, *map(_escaped, arguments))
        assert status == "FAIL", f"The step passed, and should have failed with '{kind}'."
        step = _run("Get Last Step")
        assert not step.success and step.error in message, f"The last step does not report this failure: {message}"
        assert step.error_kind in kind.split("|"), f"Expected '{kind}', got '{step.error_kind}': {message}"
        return step

    @keyword
    def error_should_mention(self, *texts: str) -> None:
        step = _run("Get Last Step")
        message = "\n".join([step.error, *step.hints])
        for text in texts:
            assert text in message, f"'{text}' is not in: {message}"

    @keyword
    def follow_hint(self, hint: str) -> None:
        """Runs a hint as if it were pasted into a suite. One that is only a target is clicked."""
        cells = re.split(" {2,}", hint)
        BuiltIn().run_keyword(*(cells if cells[0] in ("Intent", "Atomic Interact") else ["Intent", "click", *cells]))

    @keyword
    def find_node(self, line: str, nth: int = 0) -> str:
        """The ``node=`` target of the surface line that starts with this text."""
        surface = _run("Get Semantic Surface")
        nodes = re.findall(rf"^ *{re.escape(line)}.*\[(node=\d+)\]$", surface, re.MULTILINE)
        assert len(nodes) > nth, f"No line {nth} starts with '{line}' in:\n{surface}"
        return nodes[nth]


def _run(name: str, *arguments: Any) -> Any:
    return BuiltIn().run_keyword(name, *map(_escaped, arguments))


def _escaped(argument: Any) -> Any:
    """Robot resolves the arguments again. ``=`` stays bare, so that ``near=Oak`` is still an option."""
    return re.sub(r"\\|[$@&%](?=\{)", r"\\\g<0>", argument) if isinstance(argument, str) else argument
