"""An outline as text."""

import json

from IntentLibrary.engine.screen import Line, Outline
from IntentLibrary.secrets import redact

MAX_LINES = 20_000
MAX_TEXT = 200


def _text(text: str) -> str:
    # Masked before it is cut, or the start of a secret would survive.
    text = redact(text)
    return json.dumps(text if len(text) <= MAX_TEXT else text[:MAX_TEXT] + "…", ensure_ascii=False)


def describe(line: Line) -> str:
    """``textbox "Username" value="demo" [node=5]``"""
    words = [line.role]
    if line.name:
        words.append(_text(line.name))
    if line.value is not None:
        words.append(f"value={_text(line.value)}")
    words += line.states
    if line.node is not None:
        words.append(f"[node={line.node}]")
    return " ".join(words)


class Surface(str):
    """The text of an outline. It keeps the lines, so that a notebook can draw their boxes."""

    lines: list[Line]
    width: float | None

    @classmethod
    def of(cls, outline: Outline) -> "Surface":
        text = ["  " * line.depth + describe(line) for line in outline.lines]
        if outline.left_out:
            text.append(f"… {outline.left_out:,} more elements left out. Name a target, or raise max_lines.")
        surface = cls("\n".join(text))
        surface.lines, surface.width = outline.lines, outline.width
        return surface
