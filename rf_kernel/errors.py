"""How a cell or a notebook fails."""

from collections.abc import Iterable


class CellError(Exception):
    """A cause, the line of the cell where it arose, and what to try."""

    def __init__(
        self, message: str, hints: Iterable[str] = (), *, line: int | None = None, name: str = "Failed"
    ) -> None:
        super().__init__(message)
        self.message = message
        self.hints = list(hints)
        self.line = line
        # Jupyter's "ename".
        self.name = name
        # The line as it may be shown, where its own text may hold a password.
        self.source: str | None = None


class NotebookError(Exception):
    """A notebook cannot be read, or written as a suite. The message names the file."""
