"""Describes each screen once, and shows it as a page in Chromium or on the simulated device."""

from html import escape
from typing import Any
from urllib.parse import quote

from robot.api.deco import keyword, library
from robot.libraries.BuiltIn import BuiltIn

Widget = dict[str, Any]


def text(words: str, **more: Any) -> Widget:
    return {"kind": "text", "text": words, **more}


def heading(words: str) -> Widget:
    return text(words, heading=True)


def button(words: str, key: str, **more: Any) -> Widget:
    return {"kind": "button", "text": words, "key": key, **more}


def link(words: str, key: str) -> Widget:
    return {"kind": "link", "text": words, "key": key}


def field(key: str, **more: Any) -> Widget:
    return {"kind": "field", "key": key, "value": "", **more}


def switch(key: str, **more: Any) -> Widget:
    return {"kind": "switch", "key": key, "checked": False, **more}


def group(*children: Widget, **more: Any) -> Widget:
    return {"kind": "group", "children": children, **more}


def row(*children: Widget, **more: Any) -> Widget:
    return group(*children, across=True, **more)


def items(*children: Widget, **more: Any) -> Widget:
    return {"kind": "list", "children": children, **more}


def grid(*lines: list[Widget]) -> Widget:
    """Two columns, with no container for a line."""
    cells = [
        cell | {"at": {"x": 180 * x, "y": 40 * y, "width": 180, "height": 40}}
        for y, line in enumerate(lines)
        for x, cell in enumerate(line)
    ]
    return group(*cells, height=40 * len(lines), grid=True)


SCREENS = {
    "words": [
        heading("Log in"),
        button("Log in", "login", id="submit"),
        button("Save", "Save"),
        button("save", "save"),
        button("Save draft", "draft"),
        button("", "cart", label="Open cart"),
        button("Don’t ask…", "ask"),
        button('Say "hi" - 9-5', "say"),
        button("Archive", "archive", enabled=False),
        button("Total:", "total"),
        text("Order 41 was sent"),
        text("Order 42"),
        {"kind": "image", "label": "Company logo", "key": "logo"},
    ],
    "links": [link("Delete account", "account"), link("Help", "help"), link("Help centre", "centre")],
    "form": [
        field("nickname", caption="Nickname:", value="ada"),
        field("city", hint="City"),
        field("search", hint="Search"),
        button("Search", "go"),
        field("mail", label="Email", hint="Name"),
        field("name", label="Name"),
        field("backup", label="Email backup"),
        switch("news", label="News"),
        switch("sync", label="Sync", checked=True),
    ],
    "hidden": [
        button("Help", "hidden help", hidden=True),
        button("Help", "help"),
        button("Restore", "restore", hidden=True),
        text("Order placed", id="done", hidden=True),
        group(text("Shown"), button("Unseen", "unseen", hidden=True), id="mixed"),
        button("Next", "hidden next", hidden=True),
        button("Next page", "page"),
    ],
    "sections": [
        group(heading("Billing"), field("billing", hint="Street"), button("Edit", "edit billing"), label="Billing"),
        group(heading("Shipping"), field("shipping", hint="Street"), button("Edit", "edit shipping"), id="ship"),
    ],
    "rows": [
        items(
            row(text("Alice"), text("locked")),
            row(text("Bob"), text("admin"), button("Delete", "Bob")),
            row(text("Carol"), text("admin"), button("Delete", "Carol")),
            row(text("Dan"), button("Delete", "Dan"), button("Invite", "invite Dan")),
            id="people",
        ),
        text("Dan"),
        button("Remove", "footer"),
    ],
    "cards": [
        group(text("Kettle"), text("Sold out")),
        group(text("Teapot"), text("In stock"), button("Add", "Teapot")),
        row(group(text("Mug"), text("Gone")), group(text("Cup"), button("Buy", "Cup")), height=80),
    ],
    "grid": [
        grid(
            [text("Kettle"), text("Sold out")],
            [text("Teapot"), button("Add", "Teapot")],
            [text("Mug"), button("Buy", "Mug")],
            [text("Cup"), button("Buy", "Cup")],
        )
    ],
    "headings": [
        *(heading("Kettle"), text("Sold out")),
        *(heading("Teapot"), text("In stock"), button("Add", "Teapot")),
        *(heading("Mug"), button("Buy", "Mug"), heading("Cup"), button("Buy", "Cup")),
    ],
}

_PAGE = """<!doctype html><meta charset=utf-8><style>
button, a, input, label { display: block } p, h2 { margin: 0 } [hidden] { display: none !important }
.row { display: flex } .row > * { flex: 1 } .grid { display: grid; grid-template-columns: 1fr 1fr }
</style><script>
events = [];
const report = ({ target }) => events.push(target.dataset.key);
onclick = (event) => event.target.type === "text" || report(event);
oninput = (event) => event.target.type === "text" && report(event);
</script>"""
_ATTRIBUTES = {"id": "id", "key": "data-key", "label": "aria-label", "hint": "placeholder", "value": "value"}
_TAGS = {
    "button": "button",
    "field": "input",
    "group": "div",
    "image": 'img width=40 height=40 src="data:,"',
    "link": "a href=javascript:;",
    "list": "ul",
    "switch": "input type=checkbox role=switch",
    "text": "p",
}


def _html(widget: Widget, parent: str = "") -> str:
    tag = "li" if parent == "list" else "h2" if widget.get("heading") else _TAGS[widget["kind"]]
    names = _ATTRIBUTES | ({"label": "alt"} if widget["kind"] == "image" else {})
    attributes = [f'{name}="{escape(widget[key])}"' for key, name in names.items() if key in widget]
    flags = {"hidden": "hidden", "checked": "checked", "across": "class=row", "grid": "class=grid"}
    attributes += [flag for key, flag in flags.items() if widget.get(key)]
    attributes += ["disabled"] * (widget.get("enabled") is False) + ["role=group"] * (
        tag == "div" and "label" in widget
    )
    content = escape(widget.get("text", "")) + "".join(_html(c, widget["kind"]) for c in widget.get("children", ()))
    html = f"<{tag} {' '.join(attributes)}>{content}</{tag.split()[0]}>"
    return f"<label>{escape(widget['caption'])}{html}</label>" if "caption" in widget else html


def _on_device(widget: Widget) -> list[Widget]:
    children = [each for child in widget.get("children", ()) for each in _on_device(child)]
    shown = widget | {"children": children} if children else widget
    return [text(widget["caption"]), shown] if "caption" in widget else [shown]


@library(scope="GLOBAL")
class SameScreens:
    def __init__(self) -> None:
        self._screen: list[Widget] = []
        self._platform = ""

    @keyword
    def use_screen(self, name: str) -> None:
        builtin = BuiltIn()
        tags = builtin.get_variable_value("@{TEST_TAGS}")
        self._screen, self._platform = SCREENS[name], next(t[9:] for t in tags if t.startswith("platform:"))
        if self._platform != "Web":
            builtin.run_keyword("Use Device")

    @keyword
    def step_should_give(self, outcomes: str, *step: str) -> None:
        """Runs a step on a fresh copy of the screen.

        An outcome is the key of the element that got the input, the value that was read, ``ok``, or ``!`` and an
        error kind. Where a platform must differ, its own follows: ``!hidden; Android: !missing``.
        """
        expected, *others = outcomes.split("; ")
        expected = dict(other.split(": ") for other in others).get(self._platform, expected)
        self._show()
        builtin, fails = BuiltIn(), expected.startswith("!")
        status, value = builtin.run_keyword_and_ignore_error(self._intent(), *step, *["timeout=0"] * fails)
        # A field reports each change, so only which elements got input is compared.
        touched = list(dict.fromkeys(self._events()))
        error = value if status == "FAIL" else ""
        if error:
            got = [f"!{builtin.run_keyword(self._intent('Get Last Step')).error_kind}", *touched]
        else:
            got = touched or [str(value) if step[0] == "extract" else "ok"]
        assert got == [expected], f"{'    '.join(step)}: expected {expected}, got {got}. {error}"

    def _intent(self, name: str = "Intent") -> str:
        return f"{'OnTheWeb' if self._platform == 'Web' else 'IntentLibrary'}.{name}"

    def _show(self) -> None:
        if self._platform == "Web":
            url = "data:text/html," + quote(_PAGE + "".join(map(_html, self._screen)))
            BuiltIn().run_keyword(self._intent(), "navigate", url)
        else:
            widgets = [each for widget in self._screen for each in _on_device(widget)]
            BuiltIn().get_library_instance("AppiumLibrary").execute_script("simulator: show", widgets=widgets)

    def _events(self) -> list[str]:
        if self._platform == "Web":
            return BuiltIn().get_library_instance("SeleniumLibrary").execute_javascript("return events")
        return BuiltIn().get_library_instance("AppiumLibrary").execute_script("simulator: events")
