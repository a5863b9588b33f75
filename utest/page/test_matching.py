"""What each kind of target matches, and what can be reached."""

import pytest
from page.harness import query

CURLY, STRAIGHT = "Don’t “plant” – wait…", 'Don\'t "plant" - wait...'
HOLDERS = {
    "{}": "<button id=it>{}</button>",
    "text={}": "<p id=it>{}",
    "link={}": "<a id=it href=#>{}</a>",
    "label={}": "<label for=it>{}</label><input id=it>",
    "placeholder={}": "<input id=it placeholder='{}'>",
    "title={}": "<p id=it title='{}'>Elm",
    "alt={}": "<img id=it alt='{}'>",
    "role=button[name={}]": "<button id=it aria-label='{}'></button>",
    "role=link[name*={}]": "<a id=it href=#>So: {}</a>",
    "text=/^{}$/": "<p id=it>{}",
    "role=button[name=/{}/]": "<button id=it>{}</button>",
}


@pytest.mark.parametrize(("written", "shown"), [(CURLY, STRAIGHT), (STRAIGHT, CURLY), (CURLY, CURLY)])
@pytest.mark.parametrize("target", HOLDERS)
def test_typographic_signs_match_plain_ones(page, target, written, shown):
    page.show(HOLDERS[target].format(shown.replace("'", "&apos;")))
    if "role" in target and "/" not in target:
        written = '"{}"'.format(written.replace('"', '\\"'))
    assert page.picks(target.format(written)) == ["it"]


def test_text_is_reported_as_the_page_has_it(page):
    page.show(f"<button>{CURLY}</button>")
    assert page.run("[describe($('button')).name, shownText($('button')), ...names()]") == [CURLY] * 3


@pytest.mark.parametrize(
    ("html", "target", "want", "ids"),
    [
        ("<h2 id=a>Plant</h2><button id=b>plant:</button>", "Plant", "control", ["b"]),
        ("<h2 id=a>Plant</h2><button id=b hidden>Plant</button>", "Plant", "control", ["b"]),
        ("<button id=a>Tree</button><label>Tree * <input id=b></label>", "Tree", "field", ["b"]),
        ("<p><label>Tree</label><input id=a>", "Tree", "field", ["a"]),
        ("<label>Tree <input id=a></label><input id=b aria-label=Other placeholder=Tree>", "Tree", "field", ["a"]),
        ("<b id=a role=tab><a href=# role=presentation tabindex=-1>Plant</a></b>", "Plant", "control", ["a"]),
        ("<button id=a>Plant trees</button>", "Plant", "control", []),
        ("<p id=a>Plant trees<p id=b>plant", "text=Plant", "any", ["b"]),
        ("<p id=a>Plant<p id=b>plant", 'text="Plant"', "any", ["a"]),
        ("<p id=a>Plant <i hidden>no</i> trees", "Plant trees", "any", ["a"]),
        ("<p id=a>Cafe&#x301;", "Café", "any", ["a"]),
        ("<a id=a href=#>Plant trees</a>", "link=Plant", "any", []),
        ("<a id=a href=#>Plant trees</a><a id=b href=#>plant</a>", "link=Plant", "any", ["b"]),
        ("<a id=a href=#>Plant trees</a>", "link=/^Plant/", "any", ["a"]),
        ("<button id=a>plant</button><button id=b>Plant</button>", "role=button[name=Plant]", "any", ["b"]),
        ("<dialog open><h2>Elm</h2><b id=a>Go</b></dialog><b id=b>Go</b>", "tag=dialog >> Go", "any", ["a"]),
        ("<fieldset><legend>Elm</legend><b id=a>Go</b></fieldset><b id=b>Go</b>", "Elm >> Go", "any", ["a"]),
        ("<p class=x><template shadowrootmode=open><b id=a>Go</b></template>", "css=.x > b", "any", ["a"]),
        ("<p><template shadowrootmode=open><b id=a>Go</b></template>", "//b", "any", ["a"]),
        ("<b id=a class='x y'>Go</b><b id=b class=x>Go</b>", "class=y x", "any", ["a"]),
        ("<b id=a style=opacity:0>Go</b><b id=b>Go</b>", "Go", "any", ["b"]),
    ],
)
def test_what_a_target_picks(page, html, target, want, ids):
    page.show(html)
    assert page.picks(target, want=want) == ids


@pytest.mark.parametrize(
    ("target", "ids"),
    [
        ("role=button[expanded=false]", ["menu", "more"]),
        ("role=button[pressed=false]", ["bold"]),
        ("role=button[checked=false]", []),
        ("role=button[selected=false]", []),
        ("role=button[disabled=false]", ["plain", "menu", "more", "bold"]),
        ("role=checkbox[checked=false]", ["box", "drawn"]),
        ("role=tab[selected=false]", ["tab"]),
        ("role=combobox[expanded=false]", ["size"]),
    ],
)
def test_only_what_can_have_a_state_is_without_it(page, target, ids):
    page.show("""<button id=plain>a</button><button id=menu aria-expanded=false>b</button>
        <details><summary id=more>c</summary></details><button id=bold aria-pressed=false>d</button>
        <input id=box type=checkbox><b id=drawn role=checkbox>e</b><b id=tab role=tab>f</b>
        <b role=tab aria-selected=true>g</b><select id=size></select>""")
    assert page.picks(target) == ids


@pytest.mark.parametrize("target", ["css=p:has-text(a)", "xpath=//p[", "text=/(?<a/"])
def test_malformed_target_is_invalid(page, target):
    page.show("<p>a")
    with pytest.raises(RuntimeError, match="is not a valid"):
        page.run("validate({ query: asked })", asked=query(target))


@pytest.mark.parametrize(
    ("html", "outcome"),
    [
        ("<button><span style=pointer-events:none>Go</span></button>", "ready"),
        ("<p onclick=0><span style=pointer-events:none>Go</span>", "ready"),
        ("<p><button style=pointer-events:none><span>Go</span></button>", "pointerless"),
        ("<p><b onclick=0 style=pointer-events:none><span>Go</span></b>", "pointerless"),
        ("<a href=#>Elm <button style=pointer-events:none><span>Go</span></button></a>", "pointerless"),
        ("<button disabled><span>Go</span></button>", "disabled"),
        ("<span hidden>Go</span>", "hidden"),
        ("<span>Go</span><p style='position:fixed;inset:0;margin:0'>", "covered"),
    ],
)
def test_reaching_text(page, html, outcome):
    page.show(html)
    assert page.run("reach($('span')).outcome") == outcome


def test_remembered_element_matches_while_it_is_connected(page):
    page.show("<p id=a>Elm<p id=b>Elm")
    part = {"kind": "element", "value": page.run("remember($('#b'))")}
    found = "resolve({ parts: [part], want: 'any' }).all.map(idOf)"
    assert page.run(found, part=part) == ["b"]
    page.run("$('#b').remove()")
    assert page.run(found, part=part) == []


@pytest.mark.parametrize("owner", ["#list", "#box"])
def test_option_is_looked_for_in_its_owners_list(page, owner):
    page.show("""<ul role=listbox><li role=option>Elm</ul><input id=box role=combobox aria-controls=list>
        <ul id=list role=listbox><li id=it role=option>Elm</ul>""")
    part = {"kind": "option", "value": "Elm", "owner": page.run("choicesOf($(css)).drawn.owner", css=owner)}
    assert page.run("resolve({ parts: [part], want: 'any' }).all.map(idOf)", part=part) == ["it"]


FORM = """<form id={0} class=order aria-label="Order {0}" style=overflow:auto;height:60px><h3>{0}</h3>
    <p style=margin-top:90px><label>Count <input></label> <button>Plant</button> <b hidden>no</b></p>tail</form>"""
NAME_FIELDS_LIKE_MEMBERS = """[...document.forms].forEach((form) => {
    const members = [];
    for (const name in HTMLFormElement.prototype) members.push(name);
    const names = [...members, "host", "type", "value", "control", "readOnly", "getTotalLength", "constructor", "data"];
    form.insertAdjacentHTML("beforeend", names.map((name) => `<input type=hidden name=${prefix}${name}>`).join(""));
})"""
LOOK_AT_EVERYTHING = """[
    ...queries.map((asked) => resolve(asked).all.map((one) => [
        describe(one), factsOf(one, "data-testid"), pathOf(one),
        elementAtPath(pathOf(one)) === one, reach(one).outcome, shownText(one), fieldValue(one), isChecked(one),
        isVisible(one), isReadOnly(one), itemOf(one), tagOf(retarget(one, "field")),
    ])),
    modules["locate/surface"].outline(document.body, { maxLines: 99, firstNode: 1 }).lines.map((at) => at.slice(0, 6)),
    controls({ limit: 9 }), names(),
]"""


def test_fields_named_like_members_of_their_form_change_nothing(page):
    targets = ["Plant", "Count", "Order Fir", "text=tail", "text=/^Fir/", "role=form", "css=form + form > h3", "//form"]
    queries = [
        *map(query, targets),
        query("Plant", near="Fir"),
        query("Order Fir >> Plant"),
        query("h3", near="id=Elm"),
    ]
    seen = []
    for prefix in ("x", ""):
        page.load(f"<p><template shadowrootmode=open>Trees</template></p>{FORM.format('Elm')}{FORM.format('Fir')}")
        page.run(NAME_FIELDS_LIKE_MEMBERS, prefix=prefix)
        seen.append(page.run(LOOK_AT_EVERYTHING, queries=queries))
    assert all(seen[0])
    assert seen[1] == seen[0]
