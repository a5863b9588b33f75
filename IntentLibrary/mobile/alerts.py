"""``dialog=``: answers the alerts that a step opens."""

from IntentLibrary import secrets
from IntentLibrary.engine import timing
from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.engine.retry import until
from IntentLibrary.errors import ErrorKind, NotYet, Refusal, TimedOut
from IntentLibrary.mobile.context import ActionContext
from IntentLibrary.steps.options import DialogAction

_MOST_ALERTS = 20


def await_alerts(context: ActionContext) -> None:
    """Answers the alert that the input opens, and those that follow it."""
    screen, report = context.screen, context.report

    def open_alert() -> str:
        with context.device.bounded(screen.deadline):
            text = context.device.alert_text()
        if text is None:
            raise NotYet(ErrorKind.DIALOG, "no alert is open")
        return text

    while len(report.dialogs) < _MOST_ALERTS:
        deadline = Deadline(timing.NEXT_ALERT if report.dialogs else max(screen.deadline.left, timing.NEXT_ALERT))
        try:
            text = until(deadline, open_alert, screen.pause, report.trail)
        except TimedOut:
            return
        _answer(context, text)
    raise Refusal(ErrorKind.DIALOG, f"the app has opened {_MOST_ALERTS} alerts in a row")


def answer_open_alert(context: ActionContext) -> None:
    """An alert that was open before the input is not the step's to answer."""
    if context.options.dialog and context.report.input == "arrived":
        text = context.device.alert_text()
        if text is not None:
            _answer(context, text)


def _answer(context: ActionContext, text: str) -> None:
    device, options, report = context.device, context.options, context.report
    # Only the first alert is the prompt: one that follows it has no field.
    typed = None if options.prompt_text is None or report.dialogs else secrets.reveal(options.prompt_text)
    if typed and any(field.password for field in context.screen.until(device.widgets)):
        secrets.remember(typed)
        report.facts.typed_secret = True
    report.dialogs.append({"type": "alert", "text": text})
    context.before = None

    def answer() -> None:
        with context.sending():
            device.answer_alert(options.dialog is DialogAction.accept, typed)

    def has_closed() -> None:
        if device.alert_text() == text:
            raise NotYet(ErrorKind.DIALOG, f'the alert "{text}" stays open when answered')

    context.screen.until(answer)
    context.screen.until(has_closed)
