from pathlib import Path

import pytest
from robot.api import TestSuite

NAMES = [test.name for test in TestSuite.from_file_system(Path(__file__).with_name("remote.robot")).tests]


@pytest.mark.parametrize("name", NAMES)
def test_a_browser_elsewhere(run_suite, name):
    assert run_suite("remote.robot", "--test", name) == {}
