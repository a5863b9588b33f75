"""Keeps what the running test has logged."""

from robot import result, running
from robot.api.deco import keyword, library


@library(scope="GLOBAL", listener="SELF")
class Messages:
    def __init__(self) -> None:
        self._messages: list[str] = []

    def start_test(self, _data: running.TestCase, _result: result.TestCase) -> None:
        self._messages.clear()

    def log_message(self, message: result.Message) -> None:
        self._messages.append(f"{message.level} {message.message}")

    @keyword
    def take_log(self) -> str:
        """The messages since the start of the test or the last call, each after its level."""
        taken, self._messages = self._messages, []
        return "\n".join(taken)
