"""The ``role=button[name="Log in"]`` syntax."""

import re

from IntentLibrary.errors import UsageError, did_you_mean
from IntentLibrary.targets.model import Filter, Part
from IntentLibrary.targets.patterns import PATTERN, check_pattern, refuse_broken_pattern
from IntentLibrary.targets.strings import STRING, unquote
from IntentLibrary.targets.writing import quoted

_ROLES = """alert alertdialog application article banner blockquote button caption cell checkbox code columnheader
combobox complementary contentinfo definition deletion dialog directory document emphasis feed figure form generic grid
gridcell group heading iframe img insertion link list listbox listitem log main mark marquee math menu menubar menuitem
menuitemcheckbox menuitemradio meter navigation none note option paragraph presentation progressbar radio radiogroup
region row rowgroup rowheader scrollbar search searchbox separator slider spinbutton status strong subscript superscript
switch tab table tablist tabpanel term textbox time timer toolbar tooltip tree treegrid treeitem"""
ROLES = frozenset(_ROLES.split())
STATES = ("checked", "disabled", "expanded", "pressed", "selected")
_FILTERS = ("name", "level", *STATES)
_FILTER = re.compile(
    rf"""\s*\[\s*(?P<name>[\w-]+)\s*(?:(?P<operator>[*^$]?=)\s*
    (?:(?P<string>{STRING})\s*(?P<case>[is])?|{PATTERN}|(?P<bare>[^\]"']+?)))?\s*\]""",
    re.VERBOSE | re.DOTALL,
)
_EXAMPLE = 'role=button[name="Log in"]'


def parse_role(text: str) -> Part:
    role = text.partition("[")[0]
    rest = text[len(role) :]
    role = role.strip().lower()
    role = "img" if role == "image" else role
    if role not in ROLES:
        raise UsageError(f"'{role}' is not an ARIA role.{did_you_mean(role, ROLES)}", [_EXAMPLE])
    filters = []
    while rest:
        match = _FILTER.match(rest)
        if not match:
            raise UsageError(f"Cannot read '{rest}' in 'role={text}' as [name=value].", [_EXAMPLE])
        filters.append(_filter(role, match))
        rest = rest[match.end() :]
    return Part("role", role, filters=tuple(filters))


def _filter(role: str, match: re.Match[str]) -> Filter:
    name = match["name"]
    if name not in _FILTERS:
        raise UsageError(f"A role has no '{name}'.{did_you_mean(name, _FILTERS)} It takes {', '.join(_FILTERS)}.")
    value = unquote(match["string"]) if match["string"] else match["bare"]
    if name == "name":
        if match["pattern"]:
            check_pattern(match["pattern"], match["flags"], f"role={role}[name={quoted(match['pattern'])}]")
            return Filter(name, "~", match["pattern"], match["flags"])
        if match["bare"]:
            refuse_broken_pattern(f"role={role}[name={{}}]", match["bare"])
        if value is not None:
            return Filter(name, match["operator"], value, match["case"] or "")
    elif match["operator"] in (None, "=") and not match["pattern"]:
        value = (value or "true").lower()
        if value.isdecimal() if name == "level" else value in ("true", "false", "mixed"):
            return Filter(name, "=", value)
    expected = {"name": "a text", "level": "a number"}.get(name, "true, false or mixed")
    raise UsageError(f"'{match[0].strip()}' is not valid: {name} takes {expected}.")
