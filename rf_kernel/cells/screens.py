"""What the open page looks like, for the outputs that show it."""

from IntentLibrary.api import Host, StepError, Surface
from rf_kernel.display import bundles, pictures
from rf_kernel.display.output import Bundle
from rf_kernel.display.surface import drawn
from rf_kernel.private import interruptibly


def surface(host: Host, outline: Surface, session_id: str | None) -> Bundle:
    try:
        png = interruptibly(host.screenshot, session_id)
    except StepError:
        return bundles.value(outline)
    return drawn(outline, png)


def after_failure(host: Host) -> Bundle | None:
    try:
        png = interruptibly(host.screenshot_of_failure)
    except StepError:
        return None
    return pictures.screenshot(png) if png else None
