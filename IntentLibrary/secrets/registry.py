"""The secrets of this process, and the text that may be one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from robot.api.types import Secret

from IntentLibrary.secrets.forms import Forms, Where, find, replace

MASK = "<secret>"
WITHHELD = "<withheld>"
# A shorter secret is too common as a value or a word.
MIN_LENGTH = 4
_SHORT = Where.DISTINCTIVE | Where.VALUE | Where.FIELD
_LONG = _SHORT | Where.WORD


@dataclass
class Registry:
    secrets: dict[str, Forms] = field(default_factory=dict)
    # What a step was to type, into a field that it never saw.
    withheld: dict[str, Forms] = field(default_factory=dict)
    # The hashes of what was typed into ordinary fields.
    ordinary: set[int] = field(default_factory=set)
    # By secret or withheld text: the ids of the tests and suites whose variables or arguments carried it.
    carried_in: dict[str, set[str]] = field(default_factory=dict)


current = Registry()


def remember(value: str) -> None:
    """Masks ``value`` from now on, in all its forms, and in the whole of the run's output once that is written."""
    if value and value not in current.secrets:
        current.secrets[value] = Forms(value)
        current.withheld.pop(value, None)


def withhold(text: str) -> None:
    """Keeps ``text`` out of the run's output and of exports, unless some step types it into an ordinary field."""
    if text and not is_hidden(text) and hash(text) not in current.ordinary:
        current.withheld[text] = Forms(text)


def note_ordinary(text: str) -> None:
    current.ordinary.add(hash(text))
    current.withheld.pop(text, None)


def note_carrier(text: str, test_id: str) -> None:
    """Says that the text stands as a value in other lines of this test or suite than the step that types it."""
    if is_hidden(text):
        current.carried_in.setdefault(text, set()).add(test_id)


def known() -> Mapping[str, Forms]:
    return current.secrets


def hidden() -> list[str]:
    """The secrets and the withheld texts."""
    return [*current.secrets, *current.withheld]


def only_carried() -> list[str]:
    """The hidden texts that variables carried, where nothing suggests that the same text has another use."""
    carried = filter(is_hidden, current.carried_in)
    return [text for text in carried if len(text) >= MIN_LENGTH and hash(text) not in current.ordinary]


def is_hidden(text: str) -> bool:
    return text in current.secrets or text in current.withheld


def reveal(value: object) -> str:
    """The text of an operand. That of a ``Secret`` is masked from now on."""
    if isinstance(value, Secret):
        remember(value.value)
        return str(value.value)
    return str(value)


def redact(text: str, mask: str = MASK, *, sure: bool = False) -> str:
    """Masks the secrets in ``text``. With ``sure``, for text that is data or not ours, only distinctive ones."""
    if not current.secrets:
        return text
    # A copy, as a connection's thread may mask while a step learns a secret.
    return replace(text, tuple(current.secrets.values()), _anywhere if sure else _apart, mask)


def found_in(text: str) -> list[str]:
    """What ``redact`` would mask with ``sure``."""
    return [text[start:end] for start, end in find(text, current.secrets.values(), _anywhere)]


def redact_all(data: Any, *, sure: bool = False) -> Any:
    """``redact`` for each string in nested lists and dictionaries. What holds no secret is returned itself."""
    if not current.secrets:
        return data
    if isinstance(data, str):
        return redact(data, sure=sure)
    if not isinstance(data, dict | list | tuple):
        return data
    old = list(data.values() if isinstance(data, dict) else data)
    new = [redact_all(item, sure=sure) for item in old]
    if all(after is before for after, before in zip(new, old, strict=True)):
        return data
    if isinstance(data, dict):
        copy = data.copy()
        copy.update(zip(data, new, strict=True))
        return copy
    return new


def _anywhere(_: str) -> Where:
    return Where.DISTINCTIVE


def _apart(value: str) -> Where:
    return _LONG if len(value) >= MIN_LENGTH else _SHORT
