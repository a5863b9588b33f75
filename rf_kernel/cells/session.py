"""The one long Robot run in which cells run. Knows nothing of Jupyter's messages."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from robot.running import TestDefaults, TestSuite

from IntentLibrary.api import OWN_LIBRARY, Host, replaced
from rf_kernel.cells.definitions import Definitions
from rf_kernel.cells.interrupts import Interrupts
from rf_kernel.cells.journal import Journal
from rf_kernel.cells.listener import CellListener
from rf_kernel.cells.reader import CellReader
from rf_kernel.display.output import Console, Frontend, Output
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
        self.host = Host()
        self.host.start_recording()
        self.definitions = Definitions(self.run, self.host, directory / "modules")
        self.listener.before_own_keyword = self.definitions.import_backend_for
        self.reader = CellReader(Path.cwd(), self.run.languages)
        self.test_defaults = TestDefaults()
        self.built_in_variables = set(self.run.variables)

    def close(self) -> None:
        self._exits.close()
