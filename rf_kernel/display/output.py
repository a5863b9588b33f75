"""The one way out of a cell: secrets are masked, and the amount is limited."""

import io
import sys
from collections import Counter
from typing import Any, Protocol

from IntentLibrary.api import redact

# A MIME bundle: the same thing in several forms.
Bundle = dict[str, Any]

MAX_TEXT = 100_000
MAX_STREAMED = 1_000_000
MAX_DISPLAYS = 50
MAX_DISPLAY_SIZE = 10_000_000
MAX_STEPS = 200


class Frontend(Protocol):
    def stream(self, name: str, text: str) -> None: ...

    def display(self, bundle: Bundle) -> None: ...


def shortened(text: str, limit: int = MAX_TEXT) -> str:
    """``text`` with secrets masked, then cut, so that no part of one survives."""
    text = redact(text)
    return text if len(text) <= limit else f"{text[:limit]}… ({len(text) - limit:,} more characters left out)"


class Output:
    def __init__(self, frontend: Frontend) -> None:
        self._frontend = frontend
        self._streamed = 0
        self._displays = 0
        self._left_out: Counter[str] = Counter()
        # A keyword's stderr, and a message with console=True, reach both the log and the console.
        self.just_logged: str | None = None

    def write(self, text: str, stream: str = "stdout") -> None:
        if self._streamed >= MAX_STREAMED:
            self._left_out["messages"] += 1
            return
        line = text.removesuffix("\n")
        text = shortened(line) + text[len(line) :]
        self._streamed += len(text)
        self._frontend.stream(stream, text)

    def show(self, bundle: Bundle, always: bool = False) -> None:
        """The bundle's text must be masked already: masking would corrupt its markup and pictures."""
        too_large = sum(len(data) for data in bundle.values()) > MAX_DISPLAY_SIZE
        if not always and (too_large or self._displays >= MAX_DISPLAYS):
            self._left_out["pictures or HTML messages"] += 1
            return
        self._displays += not always
        self._frontend.display(bundle)

    def end_cell(self) -> None:
        for what, count in self._left_out.items():
            self._frontend.stream("stderr", f"… {count:,} more {what} left out. %log has them.\n")
        self._streamed = self._displays = 0
        self._left_out.clear()


class Console(io.TextIOBase):
    """Stands in for a standard stream. ``Log To Console`` and libraries write to the ``sys.__stdout__`` kind."""

    encoding = "utf-8"

    def __init__(self, output: Output, name: str) -> None:
        self._output = output
        self._name = name
        self._original = getattr(sys, f"__{name}__")

    def write(self, text: str) -> int:
        if text.strip() == self._output.just_logged:
            self._output.just_logged = None
        else:
            self._output.write(text, self._name)
        return len(text)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        """A child process that is handed this stream writes to the server's terminal."""
        return int(self._original.fileno())
