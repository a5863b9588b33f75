"""The runtime's named outcomes, as refusals."""

from collections.abc import Callable

from IntentLibrary.engine import messages
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.page.protocol import Obstacle
from IntentLibrary.steps.step import Step

_NEEDS = {
    "check": messages.NEEDS["checkable"],
    "uncheck": "a checkbox or a switch",
    "select": messages.NEEDS["select"],
}


class Restless(NotYet):
    def __init__(self) -> None:
        super().__init__(ErrorKind.NOT_DELIVERED, "the page had yet to answer the focus", at_once=True)


def refusal_for(obstacle: Obstacle, element: str, step: Step, cover: Callable[[], Refusal]) -> Refusal:
    match obstacle["outcome"]:
        case "covered":
            return NotYet(ErrorKind.COVERED, "it is covered", explain=cover)
        case "hidden" | "transparent":
            refusal = messages.hidden(element)
        case "disabled":
            refusal = messages.disabled(element, obstacle["why"])
        case "pointerless":
            refusal = messages.disabled(element, "pointer-events: none")
        case "unreachable":
            where = "that offset from" if step.offset else "any point of"
            refusal = Refusal(ErrorKind.HIDDEN, f"no scrolling brings {where} {element} into view")
        case "heading":
            refusal = Refusal(ErrorKind.MISSING, f"only {element} has that name")
        case "readonly":
            refusal = Refusal(ErrorKind.NOT_EDITABLE, f"{element} is read-only", ["click, if it opens a picker"])
        case "unfocused":
            refusal = Refusal(ErrorKind.NOT_DELIVERED, f"{element} does not take the focus, or does not keep it")
        case "unsuitable":
            refusal = Refusal(
                ErrorKind.NOT_EDITABLE, f"{element} is not {_NEEDS.get(step.action, 'a field that takes text')}"
            )
        case "rejected":
            kept = messages.not_kept(step.values[0] if step.values else "", obstacle["why"], step.secret)
            return Refusal(kept.kind, kept.cause, ["an ISO date or time, a number that the range allows, or #rrggbb"])
        case "radio":
            return Refusal(ErrorKind.USAGE, f"{element} cannot be unchecked", ["check another button of its group"])
        case "single":
            return Refusal(ErrorKind.USAGE, f"{element} takes only one file")
        case "restless":
            return Restless()
    return NotYet.of(refusal)
