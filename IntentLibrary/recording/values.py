"""Run-time values written as source, escaped once."""

import math
import re
from datetime import date, timedelta
from decimal import Decimal
from pathlib import PurePath

from robot.utils import DotDict, unescape
from robot.variables import search_variable

from IntentLibrary.targets import as_cell

# Text may hold one, but UTF-8 cannot.
_SURROGATE = re.compile("[\ud800-\udfff]")


def text_cell(text: str) -> str:
    """``text`` as a positional argument, whatever the keyword or the statement."""
    cell = _SURROGATE.sub(lambda match: f"\\u{ord(match[0]):04x}", as_cell(text))
    if text in ("ELSE", "ELSE IF", "AND", "IN", "AS") or text.startswith("|"):
        return f"\\{cell}"
    return cell.replace("=", "\\=")


def unescaped(cell: str) -> str | None:
    """The text of a cell that has no variable in it."""
    return None if search_variable(cell, ignore_errors=True) else unescape(cell)


def snapshot(value: object) -> object:
    """A copy that later changes to plain containers do not reach."""
    try:
        if type(value) is list or type(value) is set:
            return type(value)(map(snapshot, value))
        if type(value) is dict or type(value) is DotDict:
            return type(value)({key: snapshot(item) for key, item in value.items()})
    except RecursionError:
        pass
    return value


def is_same(one: object, other: object) -> bool:
    """Equality that asks nothing of objects which may not answer with a Boolean."""
    return one is other or (value_cell(one) is not None and value_cell(one) == value_cell(other))


def value_cell(value: object) -> str | None:
    """A cell that evaluates to ``value``, or None where there is none."""
    if isinstance(value, str):
        return text_cell(value)
    if value is None or type(value) in (bool, int) or (type(value) is float and math.isfinite(value)):
        return f"${{{value}}}"
    try:
        return f"${{{{ {_expression(value)} }}}}"
    except (TypeError, RecursionError):
        return None


def variable_cells(name: str, value: object) -> tuple[str, ...] | None:
    """The name and values for VAR or the variable section."""
    cells: list[str | None]
    if type(value) is list:
        sigil, cells = "@", [value_cell(item) for item in value]
    elif isinstance(value, dict) and all(_is_plain_key(key) for key in value):
        items = {key: value_cell(item) for key, item in value.items()}
        sigil, cells = "&", [cell and f"{text_cell(key)}={cell}" for key, cell in items.items()]
    else:
        sigil, cells = "$", [value_cell(value)]
    return None if None in cells else (f"{sigil}{{{name}}}", *filter(None, cells))


def _is_plain_key(key: object) -> bool:
    return isinstance(key, str) and key not in ("scope", "separator")


def _expression(value: object) -> str:
    if isinstance(value, str | bytes):
        # Robot counts the braces in an expression, replaces its variables, and ends a cell at two spaces.
        return re.sub(r"[{}$]|(?<= ) ", lambda match: f"\\x{ord(match[0]):02x}", ascii(value))
    if value is None or type(value) in (bool, int):
        return repr(value)
    if type(value) is float:
        return repr(value) if math.isfinite(value) else f"float('{value}')"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_expression(key)}: {_expression(item)}" for key, item in value.items()) + "}"
    if type(value) is list or type(value) is tuple or type(value) is set:
        items = f"[{', '.join(map(_expression, value))}]"
        return items if type(value) is list else f"{type(value).__name__}({items})"
    if isinstance(value, PurePath):
        return f"pathlib.Path({_expression(str(value))})"
    if isinstance(value, Decimal):
        return f"decimal.{value!r}"
    if isinstance(value, date | timedelta) and not getattr(value, "tzinfo", None):
        return repr(value)
    raise TypeError(type(value))
