"""Whether a backend's getter reads and compares as an ``extract`` did. Where it would not, the step is kept."""

import re

from assertionengine import AssertionOperator, verify_assertion

from IntentLibrary.recording.model import Run
from IntentLibrary.steps.numbers import read_number
from IntentLibrary.steps.options import Mode
from IntentLibrary.steps.step import Step
from IntentLibrary.targets.text import fold_punctuation

_PLAIN_FIELDS = ("text", "password", "value", "select")
_HAS_OTHER_SPELLINGS = re.compile(r"""['"-]|\.\.\.""")


def reads_the_same(step: Step, run: Run) -> bool:
    mode, control = step.options.mode, run.control
    if mode is Mode.count:
        return True
    if mode is Mode.text:
        # A control's text is its value or its choice. The backends hold an empty element to be hidden.
        is_plain = control in ("other", "editor") or (run.facts.on_native_screen and control in ("text", "password"))
        if not is_plain or run.value == "":
            return False
    if run.value is None or (mode is Mode.value and control not in _PLAIN_FIELDS):
        return False
    return step.assertion is None or _compares_the_same(run.value, *step.assertion, mode)


def depends_on_value(locator: str, step: Step, run: Run) -> bool:
    """Whether a locator holds the text that an ``extract`` read, though the step's own target does not."""
    text = run.value.strip() if step.action == "extract" and isinstance(run.value, str) else ""
    if not text or text.casefold() in str(step.query).casefold():
        return False
    return bool(re.search(rf"(?<!\w){re.escape(text)}(?!\w)", re.sub(r"\[\d+\]", "", locator)))


def _compares_the_same(value: object, name: str, expected: object, mode: Mode) -> bool:
    """A backend compares character by character. It may fail where the step would pass, but never the reverse."""
    operator = AssertionOperator[name]
    if operator.value in ("!=", "not contains"):
        if not isinstance(expected, str) or (operator.value == "!=" and read_number(expected)):
            return False
        return mode is Mode.url or not _HAS_OTHER_SPELLINGS.search(fold_punctuation(expected))
    if operator.value in ("==", "*=", "^=", "$="):
        try:
            verify_assertion(value, operator, expected)
        except (AssertionError, TypeError):
            return False
    return operator.value not in ("<", "<=", ">", ">=")
