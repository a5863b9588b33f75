"""What a step changed."""

from collections import Counter

from robot.utils import DotDict

from IntentLibrary.engine.screen import Line, Screen
from IntentLibrary.engine.surface import MAX_LINES, describe
from IntentLibrary.secrets import redact_all

MAX_ITEMS = 50
MAX_MESSAGE = 1000
UNAVAILABLE = "unavailable"


class Delta:
    """Made before the action, and asked for the changes after it."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._url = screen.url()
        self._before = screen.outline(None, False, MAX_LINES, numbered=False)

    def changes(self) -> dict[str, object]:
        after, url = self._screen.outline(None, False, MAX_LINES), self._screen.url()
        activity = self._screen.activity() or dict.fromkeys(("requests", "console", "errors"))
        found = redact_all({**_compare(self._before.lines, after.lines), **activity})
        delta = DotDict({name: UNAVAILABLE if items is None else _capped(items) for name, items in found.items()})
        moved = DotDict(redact_all({"before": self._url, "after": url})) if url != self._url else None
        delta.url = UNAVAILABLE if url is None else moved
        left_out = {name: len(items) - MAX_ITEMS for name, items in found.items() if len(items or ()) > MAX_ITEMS}
        if uncompared := max(after.left_out, self._before.left_out):
            left_out["not_compared"] = uncompared
        delta.left_out = DotDict(left_out)
        return delta


def _capped(items: list[object]) -> list[object]:
    def cut(value: object) -> object:
        if isinstance(value, dict):
            return DotDict({key: cut(item) for key, item in value.items()})
        if isinstance(value, str) and len(value) > MAX_MESSAGE:
            return f"{value[:MAX_MESSAGE]}… ({len(value) - MAX_MESSAGE:,} more characters)"
        return value

    return [cut(item) for item in items[:MAX_ITEMS]]


def _content(line: Line) -> tuple[object, ...]:
    return line.role, line.name, line.value, line.states


def _unmatched(lines: list[Line], others: list[Line]) -> list[Line]:
    """The lines that have no equal among ``others``, so that a re-render alone is no change."""
    unchanged = {(line.identity, _content(line)) for line in others if line.identity}
    kept = [(line.identity, _content(line)) in unchanged for line in lines]
    available = Counter(map(_content, others))
    available.subtract(_content(line) for line, same in zip(lines, kept, strict=True) if same)
    unmatched = []
    for line, same in zip(lines, kept, strict=True):
        if not same:
            available[_content(line)] -= 1
            if available[_content(line)] < 0:
                unmatched.append(line)
    return unmatched


def _compare(before: list[Line], after: list[Line]) -> dict[str, list[str]]:
    removed = dict(enumerate(_unmatched(before, after)))
    by_identity = {line.identity: at for at, line in removed.items() if line.identity}
    by_name = {(line.role, line.name): at for at, line in removed.items() if line.name}
    added, changed = [], []
    for line in _unmatched(after, before):
        at = by_identity.get(line.identity or "", by_name.get((line.role, line.name), -1))
        if was := removed.pop(at, None):
            changed.append(f"{describe(line)} (was {describe(was)})")
        else:
            added.append(describe(line))
    return {"added": added, "removed": [describe(line) for line in removed.values()], "changed": changed}
