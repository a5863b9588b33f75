"""``scroll``."""

from IntentLibrary.page import protocol
from IntentLibrary.transports.inputs import Wheel
from IntentLibrary.web.attempt import armed
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.survey import FrameQuery


def perform(context: ActionContext, place: FrameQuery | None = None) -> protocol.Point | None:
    """Returns the position at which the scrolling stopped."""
    options = context.step.options
    args: protocol.ScrollArgs = {"direction": str(options.direction), "amount": options.amount}
    with armed(context, context.query("root"), protocol.SCROLL, args, place) as attempt:
        if frame := attempt.result["frame"]:
            return perform(context, FrameQuery.exactly((*attempt.place.frame, frame), {"kind": "root", "value": ""}))
        wheel = attempt.result["wheel"]
        attempt.deliver([Wheel(*attempt.point, round(wheel["x"]), round(wheel["y"]))] if wheel else attempt.apply)
    positions = [attempt.ask(protocol.SCROLL_POSITION)]

    def has_stopped() -> bool:
        # Snapping, or the page's own handler, may take it further.
        attempt.give_turn("frame")
        positions.append(attempt.ask(protocol.SCROLL_POSITION))
        return positions[-1] == positions[-2]

    context.comes_true(has_stopped)
    return positions[-1]
