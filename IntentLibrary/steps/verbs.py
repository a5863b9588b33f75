"""Every intent and atomic action: its operands, deadline and options."""

from dataclasses import dataclass

_EVERY = {"timeout", "session_id", "assign_to", "detail_level", "record", "bdd_group", "bdd_intent", "atomic"}
_FIND = _EVERY | {"nth", "near", "frame_index"}
_AFTER = {"wait_for", "wait_for_timeout", "dialog", "prompt_text", "return_delta", "settle_time"}
_ACT = _FIND | _AFTER | {"force"}
_POINT = _ACT | {"coordinate", "offset"}
_CLICK = _POINT | {"button", "modifiers"}
_TYPE = _ACT | {"coordinate", "verify"}


@dataclass(frozen=True)
class Verb:
    name: str
    # As a user reads it: [optional], and repeated….
    operands: str
    seconds: float
    options: set[str]
    # What words are narrowed to.
    want: str = "control"
    # The handler. Verbs that differ only in name share one.
    action: str = ""
    acts: bool = True


def _table(*verbs: Verb) -> dict[str, Verb]:
    return {verb.name: verb for verb in verbs}


INTENTS = _table(
    Verb("navigate", "url", 60, _EVERY | _AFTER, action="navigate"),
    Verb("click", "target", 5, _ACT, action="click"),
    Verb("fill", "target value", 5, _ACT | {"commit", "verify"}, "field", "fill"),
    Verb("hover", "target", 5, _ACT, action="hover"),
    Verb("select", "target option…", 5, _ACT | {"match", "verify"}, "select", "select"),
    Verb("check", "target", 5, _ACT, "checkable", "check"),
    Verb("uncheck", "target", 5, _ACT, "checkable", "uncheck"),
    Verb("press", "[target] keys", 5, _ACT, action="press"),
    Verb("upload", "target path…", 5, _ACT, "file", "upload"),
    Verb("assert_visible", "target", 10, _FIND, "any", "assert_visible", acts=False),
    Verb("assert_hidden", "target", 10, _FIND, "any", "assert_hidden", acts=False),
    Verb("wait_for", "condition", 10, _FIND, "any", "wait_for", acts=False),
    Verb("extract", "[target] [operator expected]", 2, _FIND | {"mode", "attribute_name"}, "any", "extract", False),
)
ACTIONS = _table(
    Verb("click", "target", 2, _CLICK, action="click"),
    Verb("dblclick", "target", 2, _CLICK, action="dblclick"),
    Verb("hover", "target", 2, _CLICK, action="hover"),
    Verb("type", "target value", 2, _TYPE | {"clear_first"}, "field", "type"),
    Verb("clear", "target", 2, _TYPE, "field", "clear"),
    Verb("key", "[target] keys", 2, _ACT | {"key", "coordinate"}, action="press"),
    Verb("scroll", "[target]", 2, _ACT | {"direction", "amount", "coordinate"}, "any", "scroll"),
    Verb("drag_and_drop", "target", 2, _POINT | {"drag_to", "drag_to_coordinate"}, "any", "drag_and_drop"),
)
VERBS = {"Intent": INTENTS, "Atomic Interact": ACTIONS}
