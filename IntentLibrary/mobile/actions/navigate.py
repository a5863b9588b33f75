"""``navigate``: a deep link."""

from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.mobile.context import ActionContext
from IntentLibrary.mobile.devices.base import DriverFault


def open_link(context: ActionContext) -> None:
    deadline = context.screen.deadline
    with context.sending():
        try:
            context.report.delivered_by = context.backend.navigate(context.step.values[0], deadline)
        except Refusal as refusal:
            if refusal.kind is ErrorKind.NAVIGATION and deadline.passed:
                # Unlike a page's load, nothing can call a deep link back.
                raise DriverFault(refusal.kind, refusal.cause) from None
            raise
