"""Every intent and atomic action. The signatures, their documentation and completion are made from this table."""

from dataclasses import dataclass

_EVERY = {"timeout", "settle", "session_id", "assign_to", "detail_level", "record", "bdd_group", "bdd_intent"}
_FIND = _EVERY | {"nth", "near", "frame_index"}
_AFTER = {"wait_for", "wait_for_timeout", "dialog", "prompt_text", "return_delta", "settle_time"}
_ACT = _FIND | _AFTER | {"force"}
_POINT = _ACT | {"coordinate", "offset"}
_CLICK = _POINT | {"button", "modifiers"}
_TYPE = _ACT | {"coordinate", "verify"}
_DRAG = _POINT | {"drag_to", "drag_to_coordinate", "verify"}
_READ = _FIND | {"mode", "attribute_name"}


@dataclass
class Verb:
    name: str
    # As a user reads it: [optional], and repeated….
    operands: str
    seconds: float
    options: set[str]
    # What words are narrowed to.
    want: str = "control"
    # For messages, to follow "Could not". {} stands for the target. By default the name and the target.
    phrase: str = ""
    # Its row in the backends' keyword tables. By default the name.
    action: str = ""
    # Its module in web/actions. By default the action.
    handler: str = ""
    acts: bool = True
    doc: str = ""

    def __post_init__(self) -> None:
        self.phrase = self.phrase or f"{self.name} {{}}"
        self.action = self.action or self.name
        self.handler = self.handler or self.action


def _table(*verbs: Verb, common: tuple[str, ...] = ()) -> dict[str, Verb]:
    for verb in verbs:
        verb.options = verb.options.union(common)
    return {verb.name: verb for verb in verbs}


INTENTS = _table(
    Verb("navigate", "url", 60, _EVERY | _AFTER, phrase="navigate to {}", doc="Opens a browser if none is open."),
    Verb("click", "target", 5, _ACT),
    Verb("fill", "target value", 5, _ACT | {"commit", "verify"}, "field", doc="An empty value clears. Dates are ISO."),
    Verb("hover", "target", 5, _ACT),
    Verb("select", "target option…", 5, _ACT | {"match", "verify"}, "select", "select in {}"),
    Verb("check", "target", 5, _ACT, "checkable"),
    Verb("uncheck", "target", 5, _ACT, "checkable", handler="check"),
    Verb("press", "[target] keys", 5, _ACT, doc="A key or a chord."),
    Verb("upload", "target path…", 5, _ACT, "file", "upload to {}"),
    Verb("assert_visible", "target", 10, _FIND, "any", "confirm that {} is visible", acts=False),
    Verb("assert_hidden", "target", 10, _FIND, "any", "confirm that {} is hidden", acts=False),
    Verb("wait_for", "condition", 10, _FIND, "any", "wait for {}", acts=False, doc="See `Waiting`."),
    Verb("extract", "[target] [operator expected]", 2, _READ, "any", acts=False, doc="10 s with an operator."),
    common=("atomic",),
)
ACTIONS = _table(
    Verb("click", "target", 2, _CLICK),
    Verb("dblclick", "target", 2, _CLICK, handler="click"),
    Verb("hover", "target", 2, _CLICK),
    Verb("type", "target value", 2, _TYPE | {"clear_first"}, "field", "type into {}", handler="fill"),
    Verb("clear", "target", 2, _TYPE, "field", handler="fill"),
    Verb("key", "[target] keys", 2, _ACT | {"key", "coordinate"}, action="press", doc="A key or a chord."),
    Verb("scroll", "[target]", 2, _ACT | {"direction", "amount", "coordinate"}, "any", doc="Needs ``direction``."),
    Verb("drag_and_drop", "target", 2, _DRAG, "any", "drag {}", doc="Needs ``drag_to`` or ``drag_to_coordinate``."),
)
VERBS = {"Intent": INTENTS, "Atomic Interact": ACTIONS}
