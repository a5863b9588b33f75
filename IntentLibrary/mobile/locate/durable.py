"""A target that picks one element of a snapshot, and will again on a later visit."""

import re
from collections.abc import Iterator

from IntentLibrary.mobile.locate.matching import best, matches, short_id, short_kind
from IntentLibrary.mobile.locate.rows import near, row_texts
from IntentLibrary.mobile.snapshot import Node
from IntentLibrary.targets import Durable, parse_target, quoted
from IntentLibrary.targets.roles import ROLES
from IntentLibrary.targets.text import tidy

_LONGEST_NAME = 200
_GENERATED = re.compile(r"\d{3}|[0-9a-f]{8}-", re.IGNORECASE)
_PLAIN = re.compile(r"[\w.-]+")


def durable(node: Node) -> Durable:
    picks = {target: matches(node.snapshot, parse_target(target)) for target in _targets(node)}
    picks = {target: found for target, found in picks.items() if node in found}
    for target, found in picks.items():
        if (best(found, parse_target(target)) if node.visible else found) == [node]:
            return Durable(target)
    for target, found in picks.items():
        for text in row_texts(node, found):
            if len(text.widget.text) <= _LONGEST_NAME and near(found, text) == [node]:
                return Durable(target, near=f"text={quoted(tidy(text.widget.text))}")
    return next((Durable(target, nth=found.index(node)) for target, found in picks.items()), Durable("xpath=/*"))


def has_steady_id(node: Node) -> bool:
    """iOS reports the label where the app set no identifier."""
    widget = node.widget
    return widget.identifier not in ("", widget.label, widget.text) and not _GENERATED.search(short_id(node))


def _targets(node: Node) -> Iterator[str]:
    name = tidy(node.name) if len(node.name) <= _LONGEST_NAME else ""
    if name and node.role in ROLES:
        yield f"role={node.role}[name={quoted(name)}]"
    if name and node.role not in ("text", "heading"):
        yield f"label={quoted(name)}"
        yield f"placeholder={quoted(name)}"
    if has_steady_id(node):
        yield f"id={short_id(node) if _PLAIN.fullmatch(short_id(node)) else quoted(short_id(node))}"
    if name:
        yield f"text={quoted(name)}"
    yield f"role={node.role}" if node.role in ROLES else f"class={quoted(short_kind(node))}"
