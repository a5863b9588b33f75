"""``dialog=``: answers the alerts that a step opens."""

from time import monotonic

from IntentLibrary import secrets
from IntentLibrary.engine.screen import Screen
from IntentLibrary.errors import ErrorKind, NotYet
from IntentLibrary.mobile.devices.base import Device
from IntentLibrary.steps.options import DialogAction, Options

# An app opens an alert some time after the tap, and nothing tells that it will not.
_FIRST_ALERT_SECONDS = 2.0
_NEXT_ALERT_SECONDS = 0.3
_POLL_SECONDS = 0.03
_MOST_ALERTS = 20


def await_alerts(screen: Screen, device: Device, options: Options) -> None:
    """Answers the alert that the input opens, and those that follow it."""
    patience = 0 if screen.report.dialogs else min(_FIRST_ALERT_SECONDS, screen.deadline.left)
    end = monotonic() + max(patience, _NEXT_ALERT_SECONDS)
    while len(screen.report.dialogs) < _MOST_ALERTS:
        if answer_open_alert(screen, device, options):
            end = monotonic() + _NEXT_ALERT_SECONDS
        elif monotonic() >= end:
            break
        else:
            screen.pause(_POLL_SECONDS)
    if not screen.report.dialogs:
        screen.report.notes.append("No alert opened.")


def answer_open_alert(screen: Screen, device: Device, options: Options) -> bool:
    if (text := device.alert_text()) is None:
        return False
    # Only the first alert is the prompt: one that follows it has no field.
    typed = None if options.prompt_text is None or screen.report.dialogs else secrets.reveal(options.prompt_text)
    if typed and any(field.password for field in device.widgets()):
        secrets.remember(typed)
        screen.report.facts.typed_secret = True
    screen.report.dialogs.append({"type": "alert", "text": text})
    screen.until(lambda: device.answer_alert(options.dialog is DialogAction.accept, typed))

    def has_closed() -> None:
        if device.alert_text() == text:
            raise NotYet(ErrorKind.DIALOG, f'the action did happen, but the alert "{text}" stays open when answered')

    screen.until(has_closed)
    return True
