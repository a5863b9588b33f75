"""Repeats each test for every seed."""

from robot import result, running
from robot.api.deco import keyword, library
from robot.libraries.BuiltIn import BuiltIn


@library(scope="GLOBAL", listener="SELF")
class Episodes:
    def __init__(self) -> None:
        self._episodes: dict[str, tuple[str, int]] = {}

    def start_suite(self, data: running.TestSuite, _: result.TestSuite) -> None:
        first, count = (int(BuiltIn().get_variable_value(name)) for name in ("${FIRST_SEED}", "${SEEDS}"))
        data.tests = [self._episode(test, seed) for test in data.tests for seed in range(first, first + count)]

    @keyword
    def get_task_and_seed(self, test_name: str) -> tuple[str, int]:
        return self._episodes[test_name]

    def _episode(self, test: running.TestCase, seed: int) -> running.TestCase:
        name = f"{test.name} (seed {seed})"
        self._episodes[name] = (test.name.lower().replace(" ", "-"), seed)
        # `Deliver` goes by this tag.
        return test.copy(name=name, tags=[*test.tags, f"delivery:{'default' if seed % 2 else 'atomic'}"])
