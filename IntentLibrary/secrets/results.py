"""Masks Robot's results field by field, so that no status, time, id or suite name can change."""

import html
from typing import Any

from robot.result import TestCase, TestSuite

from IntentLibrary.secrets import registry
from IntentLibrary.secrets.forms import Where, replace, squeezed
from IntentLibrary.secrets.registry import MASK, MIN_LENGTH, WITHHELD

_NAMES = ("name", "doc", "tags", "metadata", "label")
_VALUES = ("args", "assign", "value", "values", "patterns", "condition", "fill", "separator", "on_limit_message")
_MASKED = {"message", *_NAMES, *_VALUES}


class ResultMasker:
    """Takes the items of a run in the order of its output. Each has the keys of Robot's JSON format."""

    def __init__(self) -> None:
        self._registry = known = registry.current
        hidden = (known.secrets | known.withheld).items()
        wanted = [forms for text, forms in hidden if len(text) >= MIN_LENGTH or text in known.carried_in]
        self._needles = {needle for forms in wanted for needle in forms.needles}
        self._id = ""
        # A keyword that runs another has that one's name, embedded arguments included, in its arguments and errors.
        self._renamed: dict[str, str] = {}

    def may_change(self, text: str) -> bool:
        """A quick look at any stretch of XML or JSON."""
        haystack = squeezed(text)
        return "...<" in text or '..."' in text or any(needle in haystack for needle in self._needles)

    def enter(self, test_or_suite_id: str) -> None:
        self._id = test_or_suite_id
        self._renamed.clear()

    def changes(self, item: dict[str, Any], is_suite: bool = False) -> dict[str, Any]:
        """The fields that hold a secret, masked."""
        keys = _MASKED - {"name", "label"} if is_suite else _MASKED
        masked = {key: self._masked(value, key, item) for key, value in item.items() if key in keys}
        changes = {key: value for key, value in masked.items() if value != item[key]}
        if "name" in changes and "source_name" in item:
            self._renamed[item["name"]] = changes["name"]
        return changes

    def mask_tree(self, item: dict[str, Any]) -> None:
        """Masks what a test's ``to_dict`` gives, in place."""
        for child in (item.get("setup"), *item.get("body", ()), item.get("teardown")):
            if child:
                self.mask_tree(child)
        item.update(self.changes(item))

    def mask_model(self, item: TestCase | TestSuite) -> None:
        """Masks what a report shows. Robot makes it from memory where it makes no log."""
        self.enter(item.id)
        fields: dict[str, Any] = {"name": item.name, "doc": item.doc, "message": item.message}
        fields |= {"metadata": dict(getattr(item, "metadata", {})), "tags": list(getattr(item, "tags", ()))}
        item.config(**self.changes(fields, isinstance(item, TestSuite)))
        children: list[TestCase | TestSuite] = [*item.suites, *item.tests] if isinstance(item, TestSuite) else []
        for child in children:
            self.mask_model(child)

    def _masked(self, value: Any, key: str, item: dict[str, Any]) -> Any:
        if isinstance(value, dict):
            return {name: self._masked(each, key, item) for name, each in value.items()}
        if isinstance(value, list | tuple):
            return type(value)(self._masked(each, key, item) for each in value)
        if not isinstance(value, str):
            return value
        is_html = key == "message" and bool(item.get("html") or value.startswith("*HTML*"))
        is_embedded = key == "name" and "source_name" in item
        is_name = key in _NAMES and not is_embedded
        # In markup, the quoted values are those of attributes.
        apart = Where.WORD if is_embedded else Where(0) if is_name or is_html else Where.VALUE
        # An error must stay readable, and withheld text is most often no password.
        is_error = key == "message" and item.get("level", "FAIL") == "FAIL"

        def secret_counts(text: str) -> Where:
            anywhere = Where.UNIQUE if is_name else Where.DISTINCTIVE
            return anywhere | apart if len(text) >= MIN_LENGTH or self._is_carried(text) else anywhere

        def withheld_counts(text: str) -> Where:
            return Where.UNIQUE | apart if self._is_carried(text) and not is_error else Where.UNIQUE

        escape = html.escape if is_html else str
        for name, masked in self._renamed.items():
            value = value.replace(name, escape(masked))
        value = replace(value, self._registry.secrets.values(), secret_counts, escape(MASK))
        return replace(value, self._registry.withheld.values(), withheld_counts, escape(WITHHELD))

    def _is_carried(self, text: str) -> bool:
        ids = self._registry.carried_in.get(text, ())
        return any(len(text) >= MIN_LENGTH or f"{self._id}-".startswith(f"{each}-") for each in ids)
