"""The targets that go by what an element says. They follow ``page/locate``, and one table of cases holds both."""

import re
from collections.abc import Callable
from enum import IntEnum

from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.mobile.snapshot import FIELDS, Node
from IntentLibrary.targets import Filter, Part
from IntentLibrary.targets.patterns import compile_pattern
from IntentLibrary.targets.text import fold_punctuation, folded, tidy


class Fit(IntEnum):
    NONE = 0
    PART = 1
    # Wins among several matches.
    WHOLE = 2


TEXTS: dict[str, Callable[[Node], list[str]]] = {
    "text": lambda node: [node.widget.text],
    "label": lambda node: [_label(node), _caption(node)],
    "placeholder": lambda node: [node.widget.placeholder],
    "alt": lambda node: [node.widget.label] * (node.widget.role == "img"),
    "link": lambda node: [node.own_name] * (node.role == "link"),
}
_WANTED: dict[str, Callable[[Node], bool]] = {
    "field": lambda node: node.role in FIELDS,
    "checkable": lambda node: node.widget.checked is not None,
    "select": lambda node: node.role == "combobox",
}


def by_text(nodes: list[Node], part: Part) -> list[Node]:
    least = Fit.WHOLE if part.kind == "link" and part.pattern_flags is None else Fit.PART
    return _innermost([_named_control(node) for node in nodes if _text_fit(node, part) >= least])


def is_whole_match(node: Node, part: Part) -> bool:
    if part.kind in TEXTS:
        return any(_text_fit(each, part) is Fit.WHOLE for each in node.subtree if _named_control(each) is node)
    return any(name_fit(node, test) is Fit.WHOLE for test in part.filters if test.name == "name")


def name_fit(node: Node, test: Filter) -> Fit:
    if test.operator == "~":
        return _pattern_fit(test.value, test.flags, node.name)
    passes = {"=": str.__eq__, "*=": str.__contains__, "^=": str.startswith, "$=": str.endswith}[test.operator]
    name, wanted = folded(node.name), folded(test.value)
    if name == wanted:
        return Fit.WHOLE
    return Fit(passes(name, wanted) if test.flags == "s" else passes(name.lower(), wanted.lower()))


def by_words(nodes: list[Node], words: str, want: str) -> list[Node]:
    """Those that say the words and suit the verb best."""
    wanted = _as_words(words)

    def says(*texts: str) -> bool:
        return any(text and _as_words(text) == wanted for text in texts)

    named = [_named_control(node) for node in nodes if says(node.own_name, node.widget.text, node.widget.placeholder)]
    if want == "scope" and (containers := [node for node in named if node.children and not node.is_control]):
        return in_order(containers)
    # A bar or a cell often repeats the label of the one text or control inside it.
    named = _innermost(named)
    captioned = [node for node in nodes if says(_caption(node))]
    if suits := _WANTED.get(want):
        suitable = [node for node in in_order([node.owner or node for node in named] + captioned) if suits(node)]
        # A placeholder counts for less on a field that has another name.
        choices = [[node for node in suitable if says(node.own_name, _caption(node))], suitable, captioned]
    elif want in ("control", "keys"):
        controls = [node for node in named if node.owner]
        choices = [[node for node in controls if (node.role in FIELDS) == (want == "keys")], controls, captioned]
    else:
        choices = [[node for node in named if node.is_control] * (want == "any"), named]
    # A hidden control is waited for: acting on plain text with its name would pass and do nothing.
    shown = [choice for choice in choices if any(node.visible for node in choice)]
    return next(filter(None, shown + choices), named)


def in_order(nodes: list[Node]) -> list[Node]:
    return sorted(set(nodes), key=lambda node: node.order)


def _innermost(nodes: list[Node]) -> list[Node]:
    outer = {ancestor for node in nodes for ancestor in node.ancestors}
    return in_order([node for node in nodes if node not in outer])


def _as_words(text: str) -> str:
    lower = folded(text).lower()
    return lower.rstrip(":* ") or lower


def _text_fit(node: Node, part: Part) -> Fit:
    def fit(text: str) -> Fit:
        if part.pattern_flags is not None:
            return _pattern_fit(part.value, part.pattern_flags, text)
        if folded(text) == folded(part.value) if part.exact else _as_words(text) == _as_words(part.value):
            return Fit.WHOLE
        return Fit(not part.exact and folded(part.value).lower() in folded(text).lower())

    return max((fit(text) for text in TEXTS[part.kind](node) if text), default=Fit.NONE)


def _pattern_fit(source: str, flags: str, text: str) -> Fit:
    plain = "".join(char if char.isascii() else re.escape(fold_punctuation(char)) for char in source)
    try:
        found = compile_pattern(source, flags).search(tidy(text)) or compile_pattern(plain, flags).search(folded(text))
    except re.error as error:
        raise Refusal(ErrorKind.UNSUPPORTED, f"a native screen cannot run the pattern /{source}/: {error}") from None
    return Fit(bool(found))


def _caption(node: Node) -> str:
    return node.caption.widget.text if node.caption else ""


def _label(node: Node) -> str:
    """Android's check boxes carry their label as their text, and a wheel has that of its picker."""
    return node.own_name if node.widget.checked is not None or node.widget.wheel else node.widget.label


def _named_control(node: Node) -> Node:
    """The control whose whole name ``node`` shows, or else ``node``."""
    owner = node.owner
    return owner if owner and node.is_part_of_owner and owner.own_name == node.own_name else node
