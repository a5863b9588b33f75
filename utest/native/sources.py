"""Page sources in the shapes that real apps give, which the simulated device does not draw."""

from types import SimpleNamespace
from xml.sax.saxutils import quoteattr

from IntentLibrary.mobile.devices.android import AndroidDevice
from IntentLibrary.mobile.devices.ios import IosDevice
from IntentLibrary.mobile.locate.finding import find
from IntentLibrary.mobile.snapshot import Snapshot
from IntentLibrary.targets import Query, parse_target

NO_LINK = SimpleNamespace(driver=None)


def _element(tag, attributes, children):
    written = "".join(f" {name.replace('_', '-')}={quoteattr(_text(value))}" for name, value in attributes.items())
    return f"<{tag}{written}>{''.join(children)}</{tag}>"


def _text(value):
    return str(value).lower() if isinstance(value, bool) else str(value)


def view(kind, box, *children, **attributes):
    left, top, width, height = box
    kind = kind if "." in kind else f"android.widget.{kind}"
    bounds = f"[{left},{top}][{left + width},{top + height}]"
    return _element(kind, {"class": kind, "bounds": bounds, **attributes}, children)


def xcui(kind, box, *children, **attributes):
    place = dict(zip(("x", "y", "width", "height"), box, strict=True))
    return _element(f"XCUIElementType{kind}", {"visible": True, **place, **attributes}, children)


def android(*views, device=None, beside_window=""):
    window = view("FrameLayout", (0, 0, 1000, 2000), *views)
    source = f"<?xml version='1.0' encoding='UTF-8'?><hierarchy>{window}{beside_window}</hierarchy>"
    return Snapshot(device or AndroidDevice(NO_LINK), source)


def ios(*elements):
    application = xcui("Application", (0, 0, 400, 800), xcui("Window", (0, 0, 400, 800), *elements), label="Demo")
    return Snapshot(IosDevice(NO_LINK), f"<AppiumAUT>{application}</AppiumAUT>")


def pick(snapshot, target, want="any", near=None, nth=None):
    return find(snapshot, Query(parse_target(target), nth, near and parse_target(near), want=want)).node
