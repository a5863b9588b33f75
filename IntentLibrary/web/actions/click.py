"""``click`` and ``dblclick``."""

from IntentLibrary.engine import timing
from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import ClickArgs, Clicking, Ending, Verdict
from IntentLibrary.targets import Query
from IntentLibrary.transports.faults import Unresponsive
from IntentLibrary.transports.inputs import Input, Mouse, holding
from IntentLibrary.web.attempt import Attempt, armed
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.evidence import Unconfirmed
from IntentLibrary.web.survey import FrameQuery

_MANY_MISSES = 20
_NOTES: dict[Ending | None, str] = {
    "completed": "The page replaced or moved the element between press and release, so a script completed the click.",
    "scripted": "The page changed under every attempt, so a script made the click.",
    "removed": "There was no click: the press removed the element.",
    "popup": "There was no click: the press opened the element's popup.",
    "focused": "There was no click: the press gave the field the focus, and the page then covered it.",
}
_DOUBTS: dict[Ending | None, str] = {
    "unclear": "the press replaced the element by one that may be the same item, or the next",
    "unheard": "the page kept the click from the guard",
}
_LOSSES: dict[Ending | None, str] = {
    "covered": "the element was covered after the press",
    "disabled": "the element was disabled after the press",
    "gone": "the element went away after the press",
    "late": "the page was busy with the press until the deadline",
}


def perform(context: ActionContext) -> None:
    click(context, context.query(), request=KeywordRequest("click"))


def click_args(context: ActionContext, checked: bool | None = None) -> ClickArgs:
    step, deadline, misses = context.step, context.page.deadline, context.misses
    return {
        "button": step.options.button,
        "count": 2 if step.action == "dblclick" else 1,
        "offset": list(step.offset) if step.offset else None,
        "checked": checked,
        "again": misses > 0,
        "byScript": misses >= (1 if deadline.spent > timing.RACE or deadline.passed else _MANY_MISSES),
        "awaitsControl": deadline.spent < timing.HEADING and not deadline.passed,
    }


def click(
    context: ActionContext,
    query: Query,
    place: FrameQuery | None = None,
    *,
    request: KeywordRequest | None = None,
    checked: bool | None = None,
    role: str = "target",
) -> Attempt[Clicking]:
    args = click_args(context, checked)
    if "touch" in context.page.capabilities and args["button"] != "left":
        raise Refusal(ErrorKind.UNSUPPORTED, f"a touch screen has no {args['button']} button")
    with armed(context, query, protocol.CLICK, args, place, role=role, keyword=bool(request)) as attempt:
        if not attempt.result["already"]:
            _judge(attempt, attempt.deliver(lambda: _send(attempt, args), request))
        return attempt


def _send(attempt: Attempt[Clicking], args: ClickArgs) -> None:
    page, step = attempt.page, attempt.context.step
    if resting := attempt.result["resting"]:
        # A menu that opened under the pointer may keep that hover for the next move. A hand stirs first.
        page.send([Mouse("move", resting["x"], resting["y"])])
    clicks = [
        Mouse(kind, *attempt.point, args["button"], n + 1) for n in range(args["count"]) for kind in ("down", "up")
    ]
    inputs: list[Input] = holding(step.modifiers, [Mouse("move", *attempt.point), *clicks])
    waits_for_blur = attempt.result["leavesField"] and step.settle
    # A finger that stays down makes a long press.
    if (
        args["count"] > 1
        or step.modifiers
        or "touch" in page.capabilities
        or (page.pushes_verdicts and not waits_for_blur)
    ):
        return page.send(inputs)
    try:
        page.send(inputs[:-1])
        if attempt.evidence.has_begun() and waits_for_blur:
            attempt.give_turn()
            attempt.evidence.has_begun()
    except BaseException:
        attempt.let_go()
        raise
    attempt.evidence.only_release_was_left = not page.pushes_verdicts
    return page.send(inputs[-1:])


def _judge(attempt: Attempt[Clicking], verdict: Verdict) -> None:
    report, ending = attempt.context.report, verdict.get("ending")
    if verdict["state"] == "done":
        report.scripted |= verdict.get("byScript", False)
        report.notes += [_NOTES[ending]] if ending in _NOTES else []
        return
    if ending in _DOUBTS:
        raise Unconfirmed(_DOUBTS[ending])
    interruption = attempt.evidence.interruption
    why = _LOSSES.get(ending) or (interruption.cause if interruption else "the release did not arrive")
    kind = ErrorKind.UNRESPONSIVE if isinstance(interruption, Unresponsive) else ErrorKind.NOT_DELIVERED
    hints = ["commit=True on the fill before it"] if attempt.result["leavesField"] else []
    raise Refusal(kind, f"the press made no click, because {why}", hints)
