"""Tells a CSS selector from words, by the string alone."""

import re
from collections.abc import Sequence
from typing import Any

_TAGS = """a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption cite code col
colgroup data datalist dd del details dfn dialog div dl dt em embed fieldset figcaption figure footer form frame h1 h2
h3 h4 h5 h6 head header hgroup hr html i iframe img input ins kbd label legend li link main map mark menu meta meter nav
noscript object ol optgroup option output p picture pre progress q rp rt ruby s samp script search section select slot
small source span strong style sub summary sup svg table tbody td template textarea tfoot th thead time title tr track u
ul var video wbr"""
HTML_TAGS = frozenset(_TAGS.split())

_ATTRIBUTE = re.compile(r"""\s*[\w-]+\s*([~|^$*]?=\s*(".*"|'.*'|[^\s"']+)\s*[is]?\s*)?""", re.DOTALL)
_FIRST_WORD = re.compile(r"[\w-]+")


def reads_as_css(text: str) -> bool:
    """Whether ``text`` parses as selectors in which each type selector is a lower-case HTML tag."""
    first = _FIRST_WORD.match(text)
    if first and first[0] not in HTML_TAGS:
        return False
    import tinycss2  # Imported late: most targets never get here.

    shape = "".join(_shapes(tinycss2.parse_component_value_list(text)))
    compound = r"(?:[T*](?:[#A]|\.[Tn]|::?[TnF])*|(?:[#A]|\.[Tn]|::?[TnF])+)"
    return re.fullmatch(rf"{compound}(?:(?: ?[>+~,] ?| ){compound})*", shape) is not None


def _shapes(tokens: Sequence[Any]) -> list[str]:
    """One character a token: T for a tag, n for another name, A for an attribute test, F for a function."""
    shapes = []
    for token in tokens:
        if token.type == "ident":
            shapes.append("T" if token.value in HTML_TAGS else "n")
        elif token.type == "hash":
            shapes.append("#" if token.is_identifier else "?")
        elif token.type == "[] block":
            shapes.append("A" if _ATTRIBUTE.fullmatch(token.serialize()[1:-1]) else "?")
        elif token.type == "literal":
            shapes.append(token.value if token.value in ".:*>+~," else "?")
        else:
            shapes.append({"whitespace": " ", "function": "F"}.get(token.type, "?"))
    return shapes
