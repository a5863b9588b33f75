"""Clicking, hovering, checking and scrolling."""

from collections.abc import Sequence

from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.steps.keys import Key
from IntentLibrary.targets import Query
from IntentLibrary.transports.inputs import Input, Mouse, Stroke, Wheel
from IntentLibrary.web.attempt import Actor
from IntentLibrary.web.finder import Spot, special
from IntentLibrary.web.verdicts import Armed

_FRAME_SECONDS = 0.02
_MANY_MISSES = 20
_HOPE_SECONDS = 1.5


def query_of(actor: Actor, otherwise: str = "point") -> Query:
    """The step's target, its coordinate, or what it works on without either."""
    step = actor.step
    want = step.verb.want
    return step.query or Query(
        special("point" if step.coordinate else otherwise), want=want, frame_index=step.options.frame_index
    )


def holding(modifiers: Sequence[Key], inputs: Sequence[Input]) -> list[Input]:
    return [*(Stroke("down", key) for key in modifiers), *inputs, *(Stroke("up", key) for key in reversed(modifiers))]


def click(actor: Actor) -> None:
    click_on(actor, query_of(actor), request=KeywordRequest("click"))


def click_on(
    actor: Actor,
    query: Query,
    spot: Spot | None = None,
    request: KeywordRequest | None = None,
    role: str = "target",
    **args: bool,
) -> Armed:
    step = actor.step
    count, button = 2 if step.action == "dblclick" else 1, step.options.button.value
    if "touch" in actor.page.capabilities and button != "left":
        raise Refusal(ErrorKind.UNSUPPORTED, f"a touch screen has no {button} button")
    options = {"button": button, "count": count, "offset": step.offset, "again": actor.misses > 0, **args}
    # Playwright clicks again where a checkbox does not seem to have changed.
    options["linger"] = actor.page.answers_in_background
    deadline = actor.page.deadline
    # A control with the same words as a heading may be about to appear.
    options["hopeful"] = deadline.is_young and deadline.spent < _HOPE_SECONDS
    options["outrun"] = actor.misses >= (_MANY_MISSES if deadline.is_young else 1)
    with actor.armed(query, "click", spot, role=role, keyword=actor.by_keyword and bool(request), **options) as armed:
        if armed.reply["outcome"] != "already":
            if resting := armed.reply.get("resting"):
                # A menu that opened under the pointer may keep that hover for the next move. A hand stirs first.
                actor.page.send([Mouse("move", resting["x"], resting["y"])])
            x, y = armed.point
            presses = [Mouse(kind, x, y, button, n + 1) for n in range(count) for kind in ("down", "up")]
            actor.deliver(armed, holding(step.modifiers, [Mouse("move", x, y), *presses]), request)
        return armed


def check(actor: Actor) -> None:
    wanted = actor.step.action == "check"
    armed = click_on(actor, query_of(actor), request=KeywordRequest(actor.step.action), checked=wanted)
    if armed.reply["outcome"] == "already":
        actor.report.notes.append(f"It was {actor.step.action}ed already.")
    elif armed.reply["mixed"] and actor.settled(armed, lambda state: state["checked"] in (wanted, None), 0):
        raise NotYet(ErrorKind.VALUE_NOT_KEPT, "it was mixed, and one click gave the other state", at_once=True)
    elif actor.settled(armed, lambda state: state["checked"] == wanted, actor.page.deadline.left):
        raise Refusal(ErrorKind.VALUE_NOT_KEPT, f"it was clicked once, and is still {'un' * wanted}checked")


def hover(actor: Actor) -> None:
    if "touch" in actor.page.capabilities:
        raise Refusal(ErrorKind.UNSUPPORTED, "a touch screen has no hover", ["click"])
    with actor.armed(query_of(actor), "hover", offset=actor.step.offset) as armed:
        # Firefox sends nothing for a move to where it believes the pointer is.
        move = Mouse("move", armed.point[0] + actor.misses % 2, armed.point[1])
        actor.deliver(armed, holding(actor.step.modifiers, [move]), KeywordRequest("hover"))


def scroll(actor: Actor, spot: Spot | None = None) -> dict[str, int]:
    """Returns the position at which the scrolling stopped."""
    options = actor.step.options
    with actor.armed(
        query_of(actor, "root"), "scroll", spot, direction=options.direction, amount=options.amount
    ) as armed:
        if frame := armed.reply.get("frame"):
            return scroll(actor, Spot.exactly((*armed.spot.frame, frame), kind="root"))
        if wheel := armed.reply.get("wheel"):
            actor.deliver(armed, [Wheel(*armed.point, round(wheel[0]), round(wheel[1]))])
    # Snapping, or the page's own handler, may take it further.
    before, position = None, actor.page.call(armed.spot.frame, "scrollPosition")
    while position != before:
        actor.page.pause(_FRAME_SECONDS)
        before, position = position, actor.page.call(armed.spot.frame, "scrollPosition")
        if actor.page.deadline.passed:
            break
    return dict(position)
