"""``select``: Android's spinners and iOS's picker wheels."""

from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.context import ActionContext
from IntentLibrary.mobile.locate.finding import Found
from IntentLibrary.mobile.snapshot import Node
from IntentLibrary.steps.choices import Option, is_same_label, pick_options
from IntentLibrary.steps.options import Match
from IntentLibrary.targets.text import tidy


def select(context: ActionContext) -> None:
    if len(context.step.values) > 1:
        raise Refusal(ErrorKind.UNSUPPORTED, "a spinner or a picker wheel holds one option")
    wanted, match = context.step.values[0], context.options.match
    found = context.locate()
    # A picker with one wheel stands for that wheel.
    wheels = [node for node in found.node.descendants if node.widget.wheel]
    found = found._replace(node=wheels[0]) if len(wheels) == 1 else found
    node = found.node
    context.require(node.role == "combobox", node, "a spinner or a picker wheel")
    if node.widget.wheel:
        _turn_wheel(context, found, wanted, match)
    else:
        wanted = _DropDown(context, found, wanted, match).choose()

    def shows_it() -> None:
        now = context.find_again(node)
        if not now:
            raise NotYet(ErrorKind.VALUE_NOT_KEPT, f'"{wanted}" was chosen, but {node} is not back on the screen')
        if not any(is_same_label(wanted, line) for line in (now.value or "").splitlines()):
            kind = ErrorKind.MISSING if node.widget.wheel else ErrorKind.VALUE_NOT_KEPT
            why = "it has no such option, or the app turned it back" if node.widget.wheel else "the app changed it"
            raise NotYet(kind, f'it shows "{now.value}" instead of "{wanted}": {why}')

    context.screen.until(shows_it)


def _turn_wheel(context: ActionContext, found: Found, wanted: str, match: Match) -> None:
    if match is Match.index:
        raise Refusal(ErrorKind.UNSUPPORTED, "a picker wheel does not list its options", ["match=label"])
    context.touch_point(found.node)
    handle = context.recheck(found)
    context.deliver(KeywordRequest("type", handle, [wanted]), lambda: handle.send_keys(wanted))


class _DropDown:
    def __init__(self, context: ActionContext, found: Found, wanted: str, match: Match) -> None:
        self._context, self._found, self._wanted, self._match = context, found, wanted, match
        self._lists_before = {node.widget.box for node in found.node.snapshot.nodes if node.role == "list"}
        self._seen: dict[str, Option] = {}
        self._open = False

    def choose(self) -> str:
        """Opens the list and taps the option. Returns its label."""
        context = self._context
        context.tap(self._found, context.touch_point(self._found.node))
        try:
            return context.screen.until(self._tap_option)
        except Refusal as refusal:
            if self._open and refusal.kind not in (ErrorKind.CLOSED, ErrorKind.UNRESPONSIVE, ErrorKind.UNCONFIRMED):
                context.device.back()
            raise

    def _tap_option(self) -> str:
        checks = self._context.checks
        snapshot = checks.look()
        lists = [node for node in snapshot.nodes if node.role == "list" and node.widget.box not in self._lists_before]
        self._open = bool(lists)
        if not lists:
            raise NotYet(ErrorKind.NOT_DELIVERED, "it was tapped, and no list of options opened")
        if self._match is Match.index and lists[-1].widget.scrolls:
            raise Refusal(ErrorKind.UNSUPPORTED, "a list that scrolls does not tell its indexes", ["match=label"])
        rows = lists[-1].children
        options = [_option(row) for row in rows]
        self._seen |= {option.label: option for option in options}
        try:
            [at] = pick_options(options, [self._wanted], self._match)
        except NotYet as reason:
            if reason.kind is ErrorKind.MISSING:
                checks.scroller.search(snapshot)
                # Fails in the same way, and lists the options of every page.
                pick_options(list(self._seen.values()), [self._wanted], self._match)
            raise
        self._context.tap_checked(checks.touch_point(rows[at]), checks.recheck(Found(rows[at])))
        return options[at].label


def _option(row: Node) -> Option:
    # As for an HTML option without a value attribute, the label is the value.
    label = tidy(row.text.partition("\n")[0] or row.name)
    return Option(label, label, not row.enabled)
