"""The results of all cells, kept on disk until a log is asked for."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from robot import result
from robot.api import ResultWriter

from IntentLibrary.api import ResultMasker, write_atomically
from rf_kernel.display.pictures import masked_html
from rf_kernel.errors import CellError

# Robot's own vocabulary, which a password such as "PASS" must not change.
_VERBATIM = {"type", "status", "level", "timestamp", "start_time", "flavor", "owner"}
_LOG_MARK = b"<!-- Written by rf_kernel. %log may replace this file. -->"


class Journal:
    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._path = directory / "cells.jsonl"
        self._file = self._path.open("w", encoding="utf-8")

    def add(self, test: result.TestCase, hide: Callable[[str], str]) -> None:
        _fail_unfinished(test)
        masked = with_texts(test.to_dict(), lambda text: self._masked(hide(text)))
        self._file.write(json.dumps(masked, default=str) + "\n")

    def write_log(self, name: str, path: Path, overwrite: bool) -> None:
        """Replaces no file but a log that a kernel wrote, unless told to."""
        if not overwrite and path.exists() and (old := path.read_bytes()) and not old.rstrip().endswith(_LOG_MARK):
            message = f"'{path}' holds something other than a log from %log. It is unchanged."
            raise CellError(message, ["another path", "overwrite=True"])
        self._file.flush()
        with self._path.open(encoding="utf-8") as lines:
            # Masked again, for the secrets that became known later.
            tests = [with_texts(json.loads(line), self._masked) for line in lines]
        for test in tests:
            ResultMasker().mask_tree(test)
        suite = result.TestSuite.from_dict({"name": name, "tests": tests})
        draft = self._directory / "log.html"
        ResultWriter(result.Result(suite=suite)).write_results(log=str(draft), report=None)
        write_atomically(path, draft.read_bytes() + _LOG_MARK)

    def close(self) -> None:
        self._file.close()

    def _masked(self, text: str) -> str:
        # Half of a surrogate pair cannot be written to a log.
        return masked_html(text, self._directory).encode(errors="replace").decode()


def _fail_unfinished(parent: Any) -> None:
    """``sys.exit`` leaves the keywords that it cuts short without a status, and a log cannot show that."""
    for item in getattr(parent, "body", ()):
        if getattr(item, "status", None) == result.Keyword.NOT_SET:
            item.status = result.Keyword.FAIL
            _fail_unfinished(item)


def with_texts(data: Any, change: Callable[[str], str]) -> Any:
    """A copy of nested lists and dictionaries in which each text is changed."""
    if isinstance(data, dict):
        return {key: value if key in _VERBATIM else with_texts(value, change) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [with_texts(item, change) for item in data]
    return change(data) if isinstance(data, str) else data
