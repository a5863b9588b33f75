"""Text and keys."""

from IntentLibrary import secrets
from IntentLibrary.engine import messages
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.acting import Action
from IntentLibrary.mobile.devices.base import Handle
from IntentLibrary.mobile.locate.finding import not_yet
from IntentLibrary.mobile.snapshot import FIELDS, Node
from IntentLibrary.steps.values import is_kept

_BULLETS = "•●*"


def enter_text(action: Action) -> None:
    """``fill``, ``type`` and ``clear``."""
    text = action.step.values[0] if action.step.values else ""
    found = action.locate()
    field = found.node
    if field.widget.password:
        secrets.remember(text)
        action.report.facts.typed_secret = True
    action.require(field.role in FIELDS, field, "a text field")
    action.aim(field)
    kept = "" if action.options.clear_first else field.value or ""
    action.device.check_typing(text, after_password=field.widget.password and bool(kept))
    handle = action.recheck(found)
    secret = action.step.secret or field.widget.password or secrets.redact(text) != text
    if action.options.clear_first and (field.value or not text):
        action.deliver("Clear Text", [handle], handle.clear)
    if text:
        action.deliver("Input Password" if secret else "Input Text", [handle, text], lambda: handle.send_keys(text))
    if action.options.verify:
        action.after_input(lambda: _verify(action, field, handle, kept + text, secret))


def _verify(action: Action, field: Node, handle: Handle, wanted: str, secret: bool) -> None:
    # The element's own text is cheaper than a page source, and iOS cuts long values short in the latter.
    shown = action.device.text(handle)
    if shown is None:
        if not (now := action.find_again(field)):
            hint = "verify=False, if the app moves on once the text is complete"
            raise NotYet(ErrorKind.VALUE_NOT_KEPT, "the text was entered, but the field has left the screen", [hint])
        shown = now.value or ""
    elif shown != wanted and shown in (field.widget.placeholder, field.widget.label):
        shown = ""
    if field.widget.password and any(bullet in shown for bullet in _BULLETS):
        # Only the length shows. Android counts it in UTF-16 units.
        kept = len(shown) in (len(wanted), len(wanted.encode("utf-16-le")) // 2)
    else:
        kept = is_kept(wanted, shown)
    if not kept:
        raise not_yet(messages.not_kept(wanted, shown, secret))


def press(action: Action) -> None:
    assert action.step.chord
    code = action.device.key_code(action.step.chord)
    handle = _focus(action, by_tap=not isinstance(code, str)) if action.step.query or action.step.coordinate else None
    if not isinstance(code, str):
        return action.deliver("Press Keycode", list(code), lambda: action.device.press_code(*code))
    field = handle or action.device.focused()
    if not field:
        raise NotYet(ErrorKind.MISSING, "no field has the keyboard", [f"press    <field>    {action.step.chord}"])
    return action.deliver("Input Text", [field, code], lambda: field.send_keys(code))


def _focus(action: Action, by_tap: bool) -> Handle:
    """A key code goes wherever the focus is. Keys sent to an element give it the focus by themselves."""
    found = action.locate()
    node = found.node
    if node.role not in FIELDS and not node.widget.focused:
        cause = f"{node} is not a text field, and the only way to give it the focus is a tap"
        raise Refusal(ErrorKind.UNSUPPORTED, cause, ["click"])
    aim = action.aim(node)
    handle = action.recheck(found)
    if by_tap and not node.widget.focused:
        action.touch(aim, handle)

        def has_focus() -> None:
            if not ((now := action.find_again(node)) and now.widget.focused):
                raise NotYet(ErrorKind.NOT_DELIVERED, f"{node} was tapped and did not take the focus")

        action.after_input(has_focus)
    return handle
