"""A target after parsing."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from IntentLibrary.targets.writing import as_cell

TEXT_PREFIXES = ("text", "label", "placeholder", "alt", "title", "link")
VALUE_PREFIXES = ("testid", "data-testid", "id", "name", "class", "tag")
MOBILE_PREFIXES = ("accessibility_id", "android", "predicate", "chain")
PREFIXES = (*TEXT_PREFIXES, *VALUE_PREFIXES, "role", "css", "xpath", "node", *MOBILE_PREFIXES)
# How XPath starts where it has no prefix.
XPATH = re.compile(r"\(*\.{0,2}//|\.\.(/|$)|\./")


class Filter(NamedTuple):
    """One ``[name="Log in"]`` of a role. The operator is ``=``, ``*=``, ``^=``, ``$=``, or ``~`` for a pattern."""

    name: str
    operator: str
    value: str
    flags: str = ""


class Part(NamedTuple):
    """One link of a chain. ``kind`` is a prefix, or ``words`` where there is none."""

    kind: str
    value: str
    exact: bool = False
    filters: tuple[Filter, ...] = ()
    # The part follows ``>>>``.
    in_frame: bool = False
    # Set where the value is a ``/pattern/``.
    pattern_flags: str | None = None


@dataclass(frozen=True)
class Target:
    source: str
    parts: tuple[Part, ...]
    # How a string without a prefix was read, for error messages: words, CSS or XPath.
    reading: str | None = None

    def __str__(self) -> str:
        return self.source


@dataclass(frozen=True)
class Query:
    """A target with the options that choose among its matches."""

    target: Target
    nth: int | None = None
    near: Target | None = None
    frame_index: int | None = None
    # What the verb narrows words to: control, field, checkable, select, file or any.
    want: str = "any"

    def __str__(self) -> str:
        near = f' near "{self.near}"' if self.near else ""
        nth = f" (nth={self.nth})" if self.nth is not None else ""
        return f'"{self.target}"{near}{nth}'


@dataclass(frozen=True)
class Durable:
    """A target that picks one element, and still does after a reload."""

    target: str
    near: str | None = None
    nth: int | None = None

    @property
    def options(self) -> list[str]:
        """``near=`` and ``nth=`` as cells of a suite."""
        near = [f"near={as_cell(self.near)}"] if self.near else []
        return near + ([f"nth={self.nth}"] if self.nth is not None else [])

    def __str__(self) -> str:
        return "    ".join([as_cell(self.target), *self.options])
