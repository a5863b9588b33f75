"""Seeded pages made of all that can give an element its name."""

from itertools import count
from random import Random

PICTURE = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="
STYLE = """<style>
  .before::before { content: "pre" } .after::after { content: " post" } .datum::before { content: attr(data-x) }
  .block::before { content: "above"; display: block } .alt::after { content: "*" / " starred" }
  .mute::before { content: "*" / "" } .unseen::before { content: "ghost"; visibility: hidden }
  .gone::after { content: "ghost"; display: none } .quote::before { content: "a\\"b\\a c" }
</style>"""
CLASSES = ("before", "after", "datum", "block", "alt", "mute", "unseen", "gone", "quote")
STYLES = ("display:block", "display:inline-block", "display:flex", "display:contents", "opacity:0")
HIDING = ("hidden", "aria-hidden=true", "style=visibility:hidden", "style=visibility:visible")
WRAPPERS = (
    *("span", "span", "span", "b", "em", "div", "div", "p", "code", "abbr", "time", "h2", "section", "nav"),
    *("article", "blockquote", "figure", "header", "footer", "aside", "address", "fieldset", "output", "x-icon"),
)
ROLES = (
    *("none", "presentation", "img", "group", "menu", "list", "listitem", "note", "status", "alert", "toolbar"),
    *("tooltip", "dialog", "tablist", "tree", "region", "separator", "button", "link", "checkbox", "tab"),
)
NAMED = ("button", "link", "heading", "tab", "menuitem", "radio", "checkbox", "switch", "tooltip", "group", "img")


class Markup:
    """Each element to compare has the class ``t``."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.serials = count()
        # Labels and the targets of references, to be placed beside the case.
        self.apart = []

    def chance(self, share):
        return self.random.random() < share

    def word(self):
        return f"w{next(self.serials)}"

    def refer(self, depth, hiding=HIDING[:3]):
        name = self.word()
        hidden = self.random.choice(hiding) if hiding and self.chance(0.3) else ""
        self.apart.append(f"<div id={name} {hidden}>{self.content(depth)}</div>")
        return name

    def naming(self, depth):
        choices = (
            (0.1, lambda: f'aria-label="{self.random.choice([self.word(), self.word(), " "])}"'),
            (0.1, lambda: f"title={self.word()}"),
            (0.08 * bool(depth), lambda: f'aria-labelledby="{self.refer(depth - 1)} {self.refer(0)}"'),
            (0.02, lambda: "aria-labelledby=nowhere"),
        )
        return " ".join(make() for share, make in choices if self.chance(share))

    def attributes(self, depth):
        choices = (
            (0.15, lambda: f"class={self.random.choice(CLASSES)} data-x={self.word()}"),
            (0.12, lambda: self.random.choice(HIDING)),
            (0.12, lambda: f"style={self.random.choice(STYLES)}"),
            (0.15, lambda: f"role={self.random.choice(ROLES)}"),
        )
        return " ".join([self.naming(depth), *(make() for share, make in choices if self.chance(share))])

    def leaf(self):
        a, b, naming = self.word(), self.word(), self.naming(0)
        options = f"<div role=option>{a}</div><div role=option aria-selected=true>{b}</div>"
        return self.random.choice(
            (
                "<br>",
                f"<img src={PICTURE} alt={a} {naming}>",
                f'<img src={PICTURE} alt="">',
                f"<img src={PICTURE} title={a}>",
                f"<img src={PICTURE} alt={a} role=presentation>",
                f"<svg width=9 height=9 {naming}><title>{a}</title></svg>",
                f"<input value={a} {naming}>",
                f"<input placeholder={a}>",
                f"<input type=number value=3 {naming}>",
                f"<input type=range value=7 {naming}>",
                f"<input type=checkbox {naming}>",
                f"<input type=button value={a} {naming}>",
                f"<textarea {naming}>{a}</textarea>",
                f"<select {naming}><option>{a}<option selected>{b}</select>",
                f"<select multiple {naming}><option selected>{a}<option>no<option selected>{b}</select>",
                f"<span role=listbox {naming}>{options}</span>",
                f"<span role=combobox tabindex=0 {naming}>{a}</span>",
                f"<span role=textbox contenteditable {naming}>{a}</span>",
                f"<span role=slider aria-valuenow=4 aria-valuetext={a} {naming}></span>",
                f"<span role=spinbutton aria-valuenow=4 {naming}></span>",
                f"<span role=menu {naming}><span role=menuitem>{a}</span></span>",
                f"<progress value=3 max=9 {naming}></progress>",
                f"<ul><li>{a}<li>{b}</ul>",
                f"<table><tr><th>{a}<tr><td>{b}</table>",
                f"<figure><img src={PICTURE} alt={a}><figcaption>{b}</figcaption></figure>",
                f"<svg width=90 height=20><g><text y=15>{a}</text></g></svg>",
                f"<details><summary>{a}</summary>{b}</details>",
                f"<span><template shadowrootmode=open>{a} <slot></slot></template>{b}</span>",
            )
        )

    def content(self, depth):
        pieces = []
        for _ in range(self.random.choice((0, 1, 1, 2, 2, 3))):
            if self.chance(0.45):
                pieces.append(self.word())
            elif depth and self.chance(0.65):
                tag = self.random.choice(WRAPPERS)
                pieces.append(f"<{tag} {self.attributes(depth - 1)}>{self.content(depth - 1)}</{tag}>")
            else:
                pieces.append(self.leaf())
        return "".join(piece + " " * self.chance(0.6) for piece in pieces)

    def case(self, depth=2):
        self.apart = []
        name, word, content = self.word(), self.word(), self.content(depth)
        own = f'class="t {self.random.choice(CLASSES) * self.chance(0.15)}" data-x=x id={name} {self.naming(depth)}'
        field = self.random.choice(("input", "input type=checkbox", f"input placeholder={word}", "input type=submit"))
        role = self.random.choice(NAMED)
        html = self.random.choice(
            (
                lambda: f"<button {own}>{content}</button>",
                lambda: f"<a href=# {own}>{content}</a>",
                lambda: f"<h1 {own}>{content}</h1>",
                lambda: f"<div role={role} {own}>{content}</div>",
                lambda: f"<div role=link aria-owns={self.refer(1, ())} {own}>{content}</div>",
                lambda: f"<label for={name}>{content}</label><{field} {own}>",
                lambda: f"<label for={name}>{content}<{field} {own}>{word}</label>",
                lambda: f"<input aria-labelledby={self.refer(depth)} {own}>",
                lambda: f"<fieldset {own}><legend>{content}</legend>{word}</fieldset>",
                lambda: f"<table {own} summary={word}><tr><th>a<th>b<tr><td>c<td>d</table>",
                lambda: f"<table {own}><caption>{content}</caption><tr><th>a<tr><td>{word}</table>",
                lambda: f"<table><tr><th>a<th>b<tr><td {own}>{content}<td>c</table>",
                lambda: f"<details><summary {own}>{word} {content}</summary>no</details>",
                lambda: f"<input type=image src={PICTURE} alt={word} {own}>",
            )
        )()
        return html + "".join(self.apart)


def cases(seed, number=50):
    markup = Markup(seed)
    return [markup.case() for _ in range(number)]


def page_of(some):
    return STYLE + "".join(f"<main data-case={index}>{case}</main>" for index, case in enumerate(some))
