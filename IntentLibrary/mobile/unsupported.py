"""What a native screen cannot do. It is refused before anything is touched."""

from collections.abc import Collection

from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.mobile.locate.matching import WEBVIEW_HINT
from IntentLibrary.steps.options import Button, Mode
from IntentLibrary.steps.step import Step

_CONDITIONS = {"url": "has no address", "predicate": "runs no JavaScript", "network_idle": "hides its requests"}
_ACTIONS = {"hover": "a finger cannot hover", "upload": "a native screen has no file input"}


def check_supported(step: Step, actions: Collection[str]) -> None:
    options = step.options
    if step.verb.acts and step.action not in actions:
        raise _unsupported(_ACTIONS.get(step.action, f"a native screen has no {step.verb.name}"))
    if options.button is not Button.left or step.modifiers:
        raise _unsupported("a tap has no button= and no modifiers=")
    if options.force and (step.offset or step.action in ("dblclick", "drag_and_drop", "scroll")):
        raise _unsupported("this gesture goes to a point, so force= cannot make it follow a moving element")
    if options.commit:
        raise _unsupported(
            "a field on a native screen has no change event for commit= to cause", "press    <field>    Enter"
        )
    if options.mode in (Mode.url, Mode.title):
        raise _unsupported(f"a native screen has no {options.mode}", WEBVIEW_HINT)
    if step.condition and (lack := _CONDITIONS.get(step.condition.kind)):
        raise _unsupported(
            f'"{step.condition.source}" cannot be awaited, as a native screen {lack}', "a target or text:"
        )


def _unsupported(cause: str, *hints: str) -> Refusal:
    return Refusal(ErrorKind.UNSUPPORTED, cause, hints)
