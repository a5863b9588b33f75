"""Roles and accessible names, held against Chromium's accessibility tree."""

import os
from pathlib import Path

import pytest
from page import markup, oracle

from IntentLibrary.targets import quoted

PAGES = int(os.environ.get("NAME_PAGES", 10))


def test_roles_and_names_of_common_markup_are_chromiums(page):
    page.load(Path(__file__).with_name("names.html").read_text(encoding="utf-8"))
    expected = oracle.chromiums(page)
    assert len(expected) > 70
    assert oracle.ours(page) == expected
    page.run("selectAll(document, '.t').forEach((one, index) => (one.id ||= 'n' + index))")
    for (role, name), mark in zip(expected, page.run("selectAll(document, '.t').map(idOf)"), strict=True):
        assert mark in page.picks(f"role={role}[name={quoted(name)} s]") or not name, (role, name)


def test_names_on_generated_pages_are_chromiums(page):
    """Not all can be: Chromium drops some spaces that show, and gives up where the standard goes on to a title."""
    compared, differences = 0, []
    for seed in range(PAGES):
        cases = markup.cases(seed)
        page.load(markup.page_of(cases))
        for case, (_, theirs), (_, ours) in zip(cases, oracle.chromiums(page), oracle.ours(page), strict=True):
            compared += 1
            if ours != theirs:
                differences.append(f"{ours!r} is not {theirs!r} in {case}")
    print(f"{compared - len(differences)} of {compared} names are Chromium's")
    assert len(differences) <= compared * 0.07, "\n".join(sorted(differences, key=len))


@pytest.mark.parametrize(
    ("html", "name"),
    [
        ("<a class=t href=#><article>Elm</article></a>", "Elm"),
        ("<button class=t><i title=Plant></i></button>", "Plant"),
        ("<label for=f></label><input class=t id=f placeholder=Tree>", "Tree"),
        ("<button class=t hidden>Plant <span aria-hidden=true>+</span></button>", "Plant"),
        ("<style>b::before{content:'\\e001'}</style><button class=t><b></b>Plant</button>", "Plant"),
        ("<label><input class=t type=checkbox>Keep <input type=password value=secret></label>", "Keep"),
        ("<a class=t href=# id=a aria-owns=b>Elm </a><b id=b aria-owns=a>Fir</b>", "Elm Fir"),
        (
            "<label><input class=t type=checkbox>Plant <i role=combobox aria-owns=l></i></label>"
            "<p id=l role=listbox><i role=option>Elm</i><i role=option aria-selected=true>Fir</i>",
            "Plant Fir",
        ),
    ],
)
def test_names_that_chromium_is_no_guide_to(page, html, name):
    page.show(html)
    assert page.run("nameOf($('.t'))") == name
