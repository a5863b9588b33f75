"""The results of all cells, kept on disk until a log is asked for."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from robot import result
from robot.api import ResultWriter

from rf_kernel.display.pictures import masked_html

# Robot's own vocabulary, which a password such as "PASS" must not change.
_VERBATIM = {"type", "status", "level", "timestamp", "start_time", "flavor", "owner"}


class Journal:
    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._path = directory / "cells.jsonl"
        self._file = self._path.open("w", encoding="utf-8")

    def add(self, test: result.TestCase) -> None:
        _fail_unfinished(test)
        self._file.write(json.dumps(_mapped(test.to_dict(), self._masked), default=str) + "\n")

    def write_log(self, name: str, path: Path) -> int:
        """Returns the number of cells and tests in the log."""
        self._file.flush()
        with self._path.open(encoding="utf-8") as lines:
            # Masked again, for the secrets that became known later.
            tests = [_mapped(json.loads(line), self._masked) for line in lines]
        suite = result.TestSuite.from_dict({"name": name, "tests": tests})
        ResultWriter(result.Result(suite=suite)).write_results(log=str(path), report=None)
        return len(tests)

    def close(self) -> None:
        self._file.close()

    def _masked(self, text: str) -> str:
        return masked_html(text, self._directory)


def _fail_unfinished(parent: Any) -> None:
    """``sys.exit`` leaves the keywords that it cuts short without a status, and a log cannot show that."""
    for item in getattr(parent, "body", ()):
        if getattr(item, "status", None) == result.Keyword.NOT_SET:
            item.status = result.Keyword.FAIL
            _fail_unfinished(item)


def _mapped(data: Any, change: Callable[[str], str]) -> Any:
    if isinstance(data, dict):
        return {key: value if key in _VERBATIM else _mapped(value, change) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_mapped(item, change) for item in data]
    return change(data) if isinstance(data, str) else data
