"""near= keeps to the anchor's item, in every layout and whichever items lack the match."""

from itertools import product

import pytest
from page.harness import query

NAMES = ("Elm", "Fir", "Oak", "Yew")
FLEX = 'style="display:flex;gap:9px"'


def grid(columns):
    return f'<div style="display:grid;grid-template-columns:repeat({columns},1fr)">{{}}</div>'


# What holds the items, and one item: {name}, then {action}, and {state}, which differs where the action is missing.
LAYOUTS = {
    "table": ("<table><tr><th>Tree<th>Order{}</table>", "<tr><td>{name}<td>{action}"),
    "table with a wordy cell": ("<table>{}</table>", "<tr><td><h4>{name}</h4><td><h4>Tall</h4>{action}"),
    "a table each": ("{}", "<table><tr><td>{name}<td>{action}</table>"),
    "list": ("<ul>{}</ul>", "<li>{name} {action}"),
    "list with a list of actions": ("<ul>{}</ul>", "<li><b>{name}</b><ul><li><a href=#>Edit</a><li>{action}</ul>"),
    "list with columns": ("<ul>{}</ul>", "<li><div><span>{name}</span></div><div><span>Tall</span>{action}</div>"),
    "action first": ("<div>{}</div>", "<div>{action} <span>{name}</span></div>"),
    "paragraphs": ("{}", "<p>{name} {action}</p>"),
    "paragraphs of two classes": ("{}", "<p class={state}>{name} {action}</p>"),
    "articles": ("{}", "<article><header>{name}</header><footer>Tall {action}</footer></article>"),
    "cards of two classes": ("{}", "<div class={state}><b>{name}</b> {action}</div>"),
    "cards with headings": ("{}", "<div class={state}><h3>{name}</h3><p>Tall</p>{action}</div>"),
    "cards of two tags": ("{}", "<{tag}><h3>{name}</h3>{action}</{tag}>"),
    "cards whose titles differ": ("{}", '<div class="card {state}"><{mark}>{name}</{mark}> {action}</div>'),
    "cards of plain lines": ("{}", "<div><div>{name}</div><div>Tall</div>{action}</div>"),
    "cards of lines with a class": ("{}", "<div><p class=x>{name}</p><p class=x>{state} tall</p>{action}</div>"),
    "cards of utility classes": (
        "{}",
        '<div><p class="flex wide"><b>{name}</b></p><p class="flex low tight"><i>Tall {name}s</i>{action}</p></div>',
    ),
    "cards in two halves": ("{}", "<div><div><b>{name}</b><p>Tall</p></div><div><i>Rare</i>{action}</div></div>"),
    "cards with a heading last": ("{}", "<div>{action}<h3>{name}</h3></div>"),
    "cards with a subtitle": ("{}", "<div><div><h3>{name}</h3><h4>Tall</h4></div><div>{action}</div></div>"),
    "cards with a price heading": (
        f"<div {FLEX}>{{}}</div>",
        "<div class=col><div class=card><div><h4>{name}</h4></div><div><h1>$9/month</h1>{action}</div></div></div>",
    ),
    "cards side by side": (
        f"<div {FLEX}>{{}}</div>",
        "<div class={state}><span>{name}</span><p>Tall</p>{action}</div>",
    ),
    "cards in a grid": (grid(2), "<div><span>{name}</span><p>Tall</p>{action}</div>"),
    "cards laid out by a grid": ("{}", grid(2).format("<b>{name}</b><i>9.50</i><p>Tall</p>{action}")),
    "cards of pictures": ("{}", "<div class={state}><img alt={name} width=9 height=9>{action}</div>"),
    "chips": (f"<div {FLEX}>{{}}</div>", "<span class=chip><span>{name}</span>{action}</span>"),
    "flex rows": ("{}", f"<div {FLEX}><div>{{name}}</div><div>Tall</div><div>{{action}}</div></div>"),
    "flex rows that differ": ("{}", f"<div {FLEX}><p>{{name}}</p><p>Tall {{name}}s {{action}}</p></div>"),
    "columns of one class": (
        "<style>.col{{flex:1}}</style>{}",
        f"<div {FLEX}><p class=col>{{name}}</p><p class=col>Tall {{name}}s {{action}}</p></div>",
    ),
    "flex rows with two lines": (
        "{}",
        f"<div {FLEX}><div><div>{{name}}</div><div>Tree</div></div><div><div>Tall {{action}}</div></div></div>",
    ),
    "stacked columns": (
        "{}",
        "<div class=row><div class=col><span>{name}</span></div><div class=col><span>Tall</span>{action}</div></div>",
    ),
    "grid without rows": (grid(3), "<span>{name}</span><span>Tall</span><span>{action}</span>"),
    "grid with words in the last cell": (grid(2), "<span>{name}</span><span>Tall {action}</span>"),
    "grid with unboxed rows": (grid(2), "<div style=display:contents><span>{name}</span><p>{action}</p></div>"),
    "flat headings": ("<h1>Trees</h1>{}", "<h3>{name}</h3><p>Tall</p>{action}"),
    "flat wrapped headings": ("{}", "<div><h3>{name}</h3></div><div>Tall {action}</div>"),
    "flat labels": ("<form>{}</form>", "<label>{name}</label> {action}<br>"),
    "flat labels above": ("<form>{}</form>", "<label style=display:block>{name}</label>{action}"),
    "flat labels on one line": ("<form>{}</form>", "<label>{name}</label> {action} "),
    "flat lines": ("{}", "<span>{name}</span> <span>Tall</span> {action}<br>"),
    "flat titles": ("{}", "<div class=title>{name}</div><div class=body>{action}</div>"),
    "definitions": ("<dl>{}</dl>", "<dt>{name}<dd>Tall<dd>{action}"),
    "wrapped definitions": ("<dl>{}</dl>", "<div><dt>{name}<dd>{action}</div>"),
    "fieldsets": ("{}", "<fieldset><legend>{name}</legend><p>Tall {action}</fieldset>"),
    "details": ("{}", "<details open><summary>{name}</summary>{action}</details>"),
    "panels of lists": ("{}", "<div><div class=title>{name}</div><ul><li>Tall {action}</ul></div>"),
    "shadow roots": ("{}", "<x-card><template shadowrootmode=open><p>{name}</p>{action}</template></x-card>"),
    "slots": (
        "{}",
        "<x-card><template shadowrootmode=open><p><slot></slot></p>{action}</template><b>{name}</b></x-card>",
    ),
}


# What is around the list. TWIN is a second list like it, under other names.
PAGES = {
    "alone": "LIST",
    "in a section": "<header><a href=#>Home</a></header><h2>Ours</h2>LIST<h2>About</h2><p>Trees",
    "in an article": "<article><p>Ours</p>LIST</article>",
    "beside its twin": "<div><h2>Ours</h2><div>LIST</div></div><div><h2>Theirs</h2><div>TWIN</div></div>",
}


def placed(html, around):
    twin = html
    for name in NAMES:
        twin = twin.replace(name, f"{name}s")
    return PAGES[around].replace("LIST", html).replace("TWIN", twin)


def filled(layout, having, gap):
    outer, item = LAYOUTS[layout]
    items = [
        item.format(name=name, action=f"<button id={name}>Plant</button>", state="in", tag="div", mark="b")
        if has
        else item.format(name=name, action=gap, state="out", tag="section", mark="s")
        for name, has in zip(NAMES, having, strict=False)
    ]
    return outer.format("".join(items))


@pytest.mark.parametrize("around", PAGES)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_item_has_its_own_match_or_none(page, layout, around):
    cases = [
        (placed(filled(layout, having, gap), around), [[NAMES[n]] * has for n, has in enumerate(having)])
        for count in (2, 4)
        for having in product((True, False), repeat=count)
        for gap in ("<em>Gone</em>", "<span></span>")
    ]
    page.show("")
    for target in ("Plant", "css=button"):
        picked = page.run(
            """pages.map((html) => (document.body.setHTMLUnsafe(html), clearCaches(),
               queries.map((one) => resolve(one).best.map(idOf))))""",
            pages=[html for html, _ in cases],
            queries=[query(target, "control", near=name) for name in NAMES],
        )
        for (html, expected), found in zip(cases, picked, strict=True):
            assert found[: len(expected)] == expected, html


def plant(name="it"):
    return f"<button id={name}>Plant</button>"


PINNED = "<div role=grid style=display:flex><div>{}</div><div>{}</div></div>"
REPLY = "<div class=note><b>{}</b> {}<div class=replies>{}</div></div>"


def row(index, content):
    return f"<div role=row aria-rowindex={index}>{content}</div>"


@pytest.mark.parametrize(
    "html",
    [
        f"<ul><li>Elm {plant()}<ul><li>Fir {plant('no')}</ul></ul>",
        f"<ul><li>Fir {plant('no')}<ul><li>Elm {plant()}</ul></ul>",
        f"<ul><li><div><b>Elm</b><ul><li>Fir {plant('no')}</ul></div>{plant()}</ul>",
        REPLY.format("Elm", plant(), REPLY.format("Fir", plant("no"), "")),
        PINNED.format(row(1, "Fir") + row(2, "Elm"), row(1, plant("no")) + row(2, plant())),
        f"<table><tr><td>Fir<td rowspan=2>{plant()}<tr><td>Elm<tr><td>Oak<td>{plant('no')}</table>",
        f"<table><tr><td rowspan=2>Elm<td>Tall<tr><td>{plant()}<tr><td>Oak<td>{plant('no')}</table>",
        f"<h2>Elm</h2><h3>Young</h3>{plant()}<h2>Fir</h2>{plant('no')}",
        f"<h2>Elm</h2><table><tr><td>Young<td>{plant()}</table>",
        f"<h2>Trees</h2><p>Elm</p>{plant()}<h2>Shrubs</h2>{plant('no')}",
        f"<div><div><h3>Tree</h3><h4>Elm</h4></div>{plant()}</div><div><h3>Shrub</h3>{plant('no')}</div>",
        f"<h2>Elm</h2><h2 hidden>Fir</h2>{plant()}",
        f"<div {FLEX}><div class=name>Elm</div><div class=actions>Tall {plant()}</div></div>",
        f"<div><div><h3>Elm</h3></div><div><p>Tall</p>{plant()}</div></div>",
        f"<div><div>Elm</div><div>Tall</div>{plant()}</div>",
        f"<div style=display:grid><b>Elm</b><p>Tall</p>{plant()}</div>",
        f"<p>Elm was moved</p><div><span>Elm</span>{plant()}</div><div><span>Fir</span>{plant('no')}</div>",
    ],
)
def test_match_in_the_item_is_picked(page, html):
    page.show(html)
    assert page.picks("Plant", want="control", near="Elm") == ["it"]


@pytest.mark.parametrize(
    "html",
    [
        f"<ul><li>Elm<ul><li>Fir {plant()}</ul></ul>",
        f"<ul><li><b>Elm</b><ul><li><b>Fir</b> {plant()}</ul></ul>",
        f"<ul><li>Fir {plant()}<ul><li>Elm</ul></ul>",
        REPLY.format("Elm", "", REPLY.format("Fir", plant(), "")),
        f"<table><tr><td>Elm<td><table><tr><td>Fir<td>{plant()}</table></table>",
        f"<table><tr><td>Elm<td>Tall<tr><td colspan=2>{plant()}</table>",
        f"<table><tr><td>Elm<td>Gone</table>{plant()}",
        f"<div><div><b>Elm</b> Gone</div><div><b>Fir</b> Gone</div></div><footer>{plant()}</footer>",
        f"<div><h3>Fir</h3>Gone</div><div><h3>Elm</h3>Gone</div>{plant()}",
        f"<p>Elm</p><table><tr><td>Fir<td>{plant()}</table>",
        PINNED.format(row(1, "Elm"), row(1, "Gone")) + PINNED.format(row(1, "Fir"), row(1, plant())),
        f"<h3>Elm</h3><p>Gone</p><h2>Offers</h2>{plant()}",
        f"<h3>Elm</h3><p>Gone</p><h3>1984</h3>{plant()}",
        f"<h2>Trees</h2>{plant()}<h3>Elm</h3><p>Gone</p>",
        f"<h2>Trees</h2><p>Elm</p><h2>Shrubs</h2>{plant()}",
        f"<dialog open><p>Elm</p><table><tr><td>Fir<td>{plant()}</table></dialog>",
        f"<header>Elm</header><main><div><b>Oak</b> Gone</div><div><b>Fir</b>{plant()}</div></main>",
        f"<dialog open>Elm</dialog>{plant()}",
        f"<div><b>Elm</b> Gone</div><div class=offer><div><b>Fir</b>{plant()}</div></div>",
        f"<div><button>Elm</button></div><div><button>Fir</button>{plant()}</div>",
        f"<div id=top><div><span>Shop</span></div></div><div><div><span>Elm</span></div><div><span>Fir</span>{plant()}",
    ],
)
def test_match_outside_the_item_is_not(page, html):
    page.show(html)
    assert page.picks("Plant", want="control", near="Elm") == []


@pytest.mark.parametrize(
    "html",
    [
        f"<p>{plant('a')} <span>Elm</span> {plant('b')}",
        f"<ul><li>Elm {plant('a')}<li><p><b>Elm</b></p>{plant('b')}</ul>",
        f"<h3>Elm</h3>{plant('a')}<h3>Elm</h3><p>{plant('b')}",
    ],
)
def test_tie_is_left_ambiguous(page, html):
    page.show(html)
    assert page.picks("Plant", want="control", near="Elm") == ["a", "b"]


def test_header_of_a_column_is_not_in_the_row(page):
    page.show("<table><thead><tr><th>Tree<th>Height<tbody><tr><td>Elm<td>30</table>")
    assert page.picks("Height", near="Elm") == []


def test_box_belongs_to_the_label_after_it(page):
    page.show("".join(f"<input type=checkbox id={name}><label>{name}</label> " for name in NAMES))
    assert [page.picks("css=input", near=name) for name in NAMES] == [[name] for name in NAMES]


def test_match_may_be_the_item_or_hold_it(page):
    page.show("<table id=a><tr id=elm><td>Elm</table><table id=b><tr id=fir><td>Fir</table>")
    assert (page.picks("css=tr", near="Fir"), page.picks("css=table", near="Fir")) == (["fir"], ["b"])
