"""Native exports of steps on real pages: the locators that they hold, and that they fail where the steps would."""

import re

import pytest
from robot.api import ExecutionResult

BROWSER = "Library    Browser    run_on_failure=None\n"
SHELF = """<!doctype html><meta charset="utf-8"><title>Shelf</title>
<table>{rows}</table><div class="cards">{cards}</div><dl>{terms}</dl>
<p id="status">{status}</p><p class="note" {hidden}>Free delivery</p><output id="taken"></output>"""
ROW = """<tr><td>{name}</td><td class="price">{price}</td><td>{stock}</td>
<td><button id="take-{at}" onclick="taken.value = '{name}'">Take</button></td></tr>"""
CARD = '<div class="card"><h3>{name} lid</h3><p><span class="cost">{price}</span></p></div>'
TERM = "<dt>{name} weight</dt><dd>{price} kg</dd>"
PAN, POT = ("Pan", "9.50", "Sold out"), ("Pot", "24.00", "In stock")
CHECKS = {
    "Row": "Intent    extract    css=.price    ==    9.50    near=Pan",
    "Card": "Intent    extract    css=.cost    ==    9.50    near=Pan lid",
    "Term": "Intent    assert_visible    9.50 kg    near=Pan weight",
    "Presence": "Intent    assert_visible    Sold out    near=Pan",
    "Click": "Intent    click    Take    near=Pan    timeout=2s\nIntent    extract    id=taken    ==    Pan",
    "First": "Intent    extract    css=.price    ==    9.50    nth=0",
    "Status": "Intent    assert_visible    Saved",
    "Note": "Intent    extract    css=.note    not contains    Paid",
}
ABOUT_THE_PAN = {"Row", "Card", "Term", "Presence", "First"}
PAGES = {
    "as recorded": ({"products": [PAN, POT]}, set()),
    "values swapped": ({"products": [("Pan", *POT[1:]), ("Pot", *PAN[1:])]}, ABOUT_THE_PAN),
    "row missing": ({"products": [("Pot", *PAN[1:])]}, ABOUT_THE_PAN - {"First"} | {"Click"}),
    "reordered": ({"products": [POT, PAN], "status": "Not saved", "hidden": "hidden"}, {"First", "Status", "Note"}),
}


def shelf(products, status="Saved", hidden=""):
    def each(template):
        rows = enumerate(products)
        return "".join(template.format(at=at, name=name, price=price, stock=stock) for at, (name, price, stock) in rows)

    return SHELF.format(rows=each(ROW), cards=each(CARD), terms=each(TERM), status=status, hidden=hidden)


@pytest.mark.parametrize("backend", ["Browser", "SeleniumLibrary"])
def test_an_export_fails_on_a_page_that_has_gone_wrong(project, backend):
    page = project.write("shelf.html", shelf([PAN, POT]))
    tests = (
        f"Start Step Recording    {name}\nIntent    navigate    {page.as_uri()}\n{check}    timeout=2s\n"
        for name, check in CHECKS.items()
    )
    project.passing(f"{''.join(tests)}Build Test Suite    export.robot    native={backend}", BROWSER)
    assert "Intent" not in project.export.read_text()
    for name, (content, expected) in PAGES.items():
        page.write_text(shelf(**content))
        project.run_file(project.export, outputdir=project.directory)
        results = ExecutionResult(project.directory / "output.xml").suite.tests
        assert {test.name for test in results if test.failed} == expected, name


FORM = """<!doctype html><meta charset="utf-8"><title>Form</title>
<form id="login-form">
  <div><label for="user">Username:</label><input id="user"></div>
  <div><label for="f-81">Town</label><input id="f-81" value="Oslo"></div>
  <div><label>Size <select><option value="1.5">Small</option><option value="2">1.5</option></select></label></div>
  <div><input type="checkbox" name="extra" value="gift" aria-label="Gift"></div>
  <div><input type="button" value="Log in"></div>
</form>
<fieldset><legend>Billing</legend><label>Street <input></label></fieldset>
<fieldset><legend>Delivery</legend><label>Street <input></label></fieldset>
<a href="#"><img alt="Home" width="20" height="20"></a>
<button data-testid="help">Ada's "help"</button>
<nav hidden><button>Close</button></nav><aside><button>Close</button></aside>
<ul><li>Tea <b class="sum">4.00</b></li><li>Jam <b class="sum">2.50</b></li></ul>
<h1>Welcome, Ada</h1><p>Total: 6.50</p><p id="quote">It’s here</p>
<div role="switch" aria-checked="false" onclick="this.ariaChecked = true">Dark</div>
<div><i style="padding: 9px"></i><i style="padding: 9px"></i></div>
<iframe title="Pay" srcdoc="<button>Pay now</button>"></iframe>
<my-note><template shadowrootmode="open"><b class="text"><slot></slot></b></template>Ring twice</my-note>
"""
LOCATORS = {
    "click    Log in": 'css=input[value="Log in"]',
    "fill    Username    ada": "css=#user",
    "fill    Town    Bergen": "xpath=//input[@id=//label[normalize-space()='Town']/@for]",
    "select    Size    1.5    match=auto": "xpath=//label[text()[normalize-space()='Size']]//select    value    1.5",
    "check    Gift": 'css=input[name="extra"][value="gift"]',
    "fill    Delivery >> Street    x": "xpath=//fieldset[.//text()[normalize-space()='Delivery']]"
    "//label[normalize-space()='Street']//input",
    "fill    Street    x    near=Billing": "xpath=//fieldset[legend[normalize-space()='Billing']]"
    "//label[normalize-space()='Street']//input",
    "click    Home": "xpath=//a[.//*[@alt='Home']]",
    "click    testid=help": 'css=button[data-testid="help"]',
    'click    Ada\'s "help"': """xpath=//button[normalize-space()=concat('Ada', "'", 's "help"', '')]""",
    "click    Close": "xpath=//aside//button[normalize-space()='Close']",
    "click    Pay now": "css=iframe[title=\"Pay\"] >>> xpath=//button[normalize-space()='Pay now']",
    "extract    css=.sum    ==    2.50    near=Jam": "xpath=//li[text()[normalize-space()='Jam']] >> css=.sum",
    "extract    css=ul > li b    nth=-1": "xpath=(//ul/li//b)[last()]",
    "extract    role=heading": "css=h1",
    "extract    text=total    contains    6.50": "xpath=//p[contains(normalize-space(), 'Total')]",
    "extract    css=.text": "css=my-note >> css=.text",
    "extract    ${node}    ==    4.00": "xpath=//li[text()[normalize-space()='Tea']] >> css=.sum",
}
KEPT = [
    "click    css=div > i:not([id])    nth=1",
    "assert_visible    role=switch[checked=false]",
    "extract    css=.sum    >    3    near=Tea",
    "extract    css=.sum    !=    2.5    near=Tea",
    "extract    css=.sum    ==    ${4}    near=Tea",
    "extract    id=quote    ==    It's here",
    "extract    Size",
    "extract    Gift    mode=value",
]
FIND_NODE = """${surface}=    Get Semantic Surface    css=.sum    nth=0
VAR    ${node}    ${{re.search(r"node=\\d+", $surface)[0]}}
"""


def test_locators_are_those_that_a_person_would_write(project):
    page = project.write("form.html", FORM.replace('class="sum"', 'class="sum" role="status"'))
    steps = "".join(
        f"Start Step Recording    Case {at}\nIntent    {step}\n" for at, step in enumerate([*LOCATORS, *KEPT])
    )
    builds = "Build Test Suite    export.robot    native=True\nBuild Test Suite    plain.robot"
    run = project.run(f"Intent    navigate    {page.as_uri()}\n{FIND_NODE}{steps}{builds}", BROWSER)
    assert run.failures == []
    text = re.sub(r"\n +\.\.\.", "", project.export.read_text("utf-8"))
    cases = re.split(r"\nCase \d+\n", text.partition("*** Keywords")[0])[1:]
    calls = dict(zip([*LOCATORS, *KEPT], (case.strip().splitlines()[-1].strip() for case in cases), strict=True))
    assert {
        step: calls[step] for step, found in LOCATORS.items() if f"    {found}    " not in f"{calls[step]}    "
    } == {}
    assert [calls[step] for step in KEPT] == [f"Intent    {step}" for step in KEPT]
    assert run.warnings[0].splitlines()[1:] == [f"    Intent    {step}" for step in KEPT]
    assert project.run_file(project.export).failures == []
    assert (project.directory / "plain.robot").read_text("utf-8").count("4.00") == 1


@pytest.mark.parametrize(
    ("backend", "call"),
    [("Browser", ["Select Options By", "value"]), ("SeleniumLibrary", ["Select From List By Value"])],
)
def test_match_auto_is_resolved_as_it_is_run(project, backend, call):
    steps = """
        ${keyword}    ${args}=    Resolve Intent    select    Size    1.5    match=auto
        Note    ${keyword}    @{args}[1:]
    """
    assert project.passing(steps, f"Library    {backend}").noted == [[*call, "1.5"]]
