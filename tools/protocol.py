"""Writes the page's side of the protocol, and the timing policy, as TypeScript."""

import json
import types
from typing import Any, Literal, NotRequired, TypeVar, Union, get_args, get_origin, get_type_hints, is_typeddict

from IntentLibrary.engine import timing
from IntentLibrary.page import protocol
from tools import ROOT

TARGET = ROOT / "IntentLibrary" / "page" / "protocol.ts"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", object: "unknown", types.NoneType: "null"}
_ALIASES = {name: value for name, value in vars(protocol).items() if get_origin(value) in (Literal, tuple)}


def typescript() -> str:
    members = vars(protocol)
    times = {name: value * 1000 for name, value in vars(timing).items() if name.isupper()}
    return "\n".join(
        [
            "// Generated from protocol.py and engine/timing.py by `python tasks.py bundle`. Do not edit.",
            *(f"export const {name}_MS = {value:g};" for name, value in times.items()),
            f"export const EARLY_DIALOG_MARK = {json.dumps(protocol.EARLY_DIALOG_MARK)};",
            *(f"export type {name} = {_spelled(value)};" for name, value in _ALIASES.items()),
            *(_interface(value) for value in members.values() if is_typeddict(value)),
            _functions("Operations", [one for one in members.values() if isinstance(one, protocol.Operation)]),
            _functions("ElementVerbs", [one for one in members.values() if isinstance(one, protocol.ElementVerb)]),
            "",
        ]
    )


def _interface(typed: Any) -> str:
    parameters = "<R>" if getattr(typed, "__parameters__", ()) else ""
    keys = [
        f"  {key}{'?' * (key in typed.__optional_keys__)}: {_named(hint)};"
        for key, hint in get_type_hints(typed, include_extras=True).items()
    ]
    return "\n".join([f"export interface {typed.__name__}{parameters} {{", *keys, "}"])


def _functions(name: str, functions: list[Any]) -> str:
    rows = [(one.name, *map(_named, get_args(one.__orig_class__))) for one in functions]
    return "\n".join(
        [f"export interface {name} {{", *("  {}: {{ args: {}; result: {} }};".format(*r) for r in rows), "}"]
    )


def _named(hint: Any) -> str:
    return next((name for name, value in _ALIASES.items() if value == hint), None) or _spelled(hint)


def _spelled(hint: Any) -> str:
    origin, args = get_origin(hint), get_args(hint)
    if origin is None:
        return hint.__name__ if is_typeddict(hint) or isinstance(hint, TypeVar) else _PLAIN[hint]
    if origin is Literal:
        return " | ".join(map(json.dumps, args))
    parts = list(map(_named, args))
    if origin in (Union, types.UnionType, NotRequired):
        return " | ".join(parts)
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    return f"{'Array' if origin is list else origin.__name__}<{parts[0]}>"


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
