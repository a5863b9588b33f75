"""Runs cells in one long Robot run. Knows nothing of Jupyter's messages."""

import os
import sys
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from robot.libraries.BuiltIn import BuiltIn
from robot.running import TestDefaults, TestSuite

from IntentLibrary import IntentLibrary
from IntentLibrary.patching import replaced
from IntentLibrary.recording.model import OWN_LIBRARY
from rf_kernel.cells import CellReader
from rf_kernel.definitions import Definitions
from rf_kernel.errors import CellError
from rf_kernel.execution import Execution
from rf_kernel.interrupts import Interrupts
from rf_kernel.journal import Journal
from rf_kernel.listener import CellListener
from rf_kernel.output import Bundle, Console, Frontend, Output
from rf_kernel.private import Run


class Session:
    """What lasts from cell to cell."""

    def __init__(self, frontend: Frontend, interrupts: Interrupts) -> None:
        self._exits = exits = ExitStack()
        directory = Path(exits.enter_context(TemporaryDirectory(prefix="rf_kernel-", ignore_cleanup_errors=True)))
        self.output = Output(frontend)
        for name in ("stdout", "stderr"):
            console = Console(self.output, name)
            exits.enter_context(replaced(sys, name, console))
            exits.enter_context(replaced(sys, f"__{name}__", console))
        self.interrupts = interrupts
        self.listener = CellListener(self.output, interrupts, directory)
        self.journal = Journal(directory)
        exits.callback(self.journal.close)
        # Jupyter's server names the notebook in this variable.
        name = TestSuite.name_from_source(Path(os.environ.get("JPY_SESSION_NAME", "")).stem) or "Notebook"
        self.run = Run(name, Path.cwd(), directory, self.listener)
        exits.callback(self.run.close)
        interrupts.in_teardown = lambda: self.run.in_teardown
        self.run.import_library(OWN_LIBRARY)
        self.library = cast(IntentLibrary, BuiltIn().get_library_instance(OWN_LIBRARY))
        self.library.recorder.start()
        self.definitions = Definitions(self.run, self.library, directory / "modules")
        self.listener.before_own_keyword = self.definitions.import_backend_for
        self.reader = CellReader(Path.cwd(), self.run.languages)
        self.test_defaults = TestDefaults()
        self.built_in_variables = set(self.run.variables)

    def execute(self, code: str, cell_id: str | None, number: int) -> Bundle | CellError | None:
        """Returns the cell's value, or why it failed. Whatever happens in it, the session goes on."""
        return Execution(self, cell_id, number).run(code)

    def forget(self, cell_ids: Iterable[str]) -> None:
        """Drops the steps that deleted cells recorded."""
        for cell_id in cell_ids:
            self.library.recorder.drop_origin(cell_id)

    def close(self) -> None:
        self._exits.close()
