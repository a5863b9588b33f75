"""Text and keys."""

from IntentLibrary import secrets
from IntentLibrary.engine import messages
from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.context import ActionContext
from IntentLibrary.mobile.devices.base import Handle
from IntentLibrary.mobile.snapshot import FIELDS, Node
from IntentLibrary.steps.values import is_kept

_BULLETS = "•●*"


def enter_text(context: ActionContext) -> None:
    """``fill``, ``type`` and ``clear``."""
    text = context.step.values[0] if context.step.values else ""
    found = context.locate()
    field = found.node
    if field.widget.password:
        secrets.remember(text)
        context.report.facts.typed_secret = True
    context.require(field.role in FIELDS, field, "a text field")
    context.touch_point(field)
    kept = "" if context.options.clear_first else field.value or ""
    context.device.check_typing(text, after_password=field.widget.password and bool(kept))
    handle = context.recheck(found)
    secret = context.step.secret or field.widget.password or secrets.redact(text) != text
    if context.options.clear_first and (field.value or not text):
        context.deliver(KeywordRequest("clear", handle), handle.clear)
    if text:
        if context.text_before not in (None, kept):
            raise Refusal(ErrorKind.UNCONFIRMED, "the field was rebuilt during the input, and may hold a part of it")
        context.text_before = kept
        context.deliver(KeywordRequest("type", handle, [text], secret=secret), lambda: handle.send_keys(text))
    if context.options.verify:
        context.screen.until(lambda: _verify(context, field, handle, kept + text, secret))


def _verify(context: ActionContext, field: Node, handle: Handle, wanted: str, secret: bool) -> None:
    # The element's own text is cheaper than a page source, and iOS cuts long values short in the latter.
    shown = context.device.text(handle)
    if shown is None:
        if not (now := context.find_again(field)):
            hint = "verify=False, if the app moves on once the text is complete"
            raise NotYet(ErrorKind.VALUE_NOT_KEPT, "the text was entered, but the field has left the screen", [hint])
        shown = now.value or ""
    elif shown != wanted and shown in (field.widget.placeholder, field.widget.label):
        shown = ""
    if field.widget.password and any(bullet in shown for bullet in _BULLETS):
        # Only the length shows. Android counts it in UTF-16 units.
        kept = len(shown) in (len(wanted), len(wanted.encode("utf-16-le")) // 2)
    else:
        kept = shown == wanted if field.widget.password else is_kept(wanted, shown)
    if not kept:
        raise NotYet.of(messages.not_kept(wanted, shown, secret))
    if shown != wanted and not secret:
        context.report.notes.append(f"The field shows {messages.label('', shown).strip() or 'nothing'}.")


def press(context: ActionContext) -> None:
    assert context.step.chord
    code = context.device.key_code(context.step.chord)
    handle = (
        _focus(context, by_tap=not isinstance(code, str)) if context.step.query or context.step.coordinate else None
    )
    if not isinstance(code, str):
        return context.deliver(KeywordRequest("press_code", values=code), lambda: context.device.press_code(*code))
    field = handle or context.device.focused()
    if not field:
        raise NotYet(ErrorKind.MISSING, "no field has the keyboard", [f"press    <field>    {context.step.chord}"])
    return context.deliver(KeywordRequest("type", field, [code]), lambda: field.send_keys(code))


def _focus(context: ActionContext, by_tap: bool) -> Handle:
    """A key code goes wherever the focus is. Keys sent to an element give it the focus by themselves."""
    found = context.locate()
    node = found.node
    if node.role not in FIELDS and not node.widget.focused:
        cause = f"{node} is not a text field, and the only way to give it the focus is a tap"
        raise Refusal(ErrorKind.UNSUPPORTED, cause, ["click"])
    point = context.touch_point(node)
    handle = context.recheck(found)
    if by_tap and not node.widget.focused:
        context.tap_checked(point, handle)

        def has_focus() -> None:
            if not ((now := context.find_again(node)) and now.widget.focused):
                raise NotYet(ErrorKind.NOT_DELIVERED, f"{node} was tapped and did not take the focus")

        context.screen.until(has_focus)
    else:
        context.before = node.snapshot
    return handle
