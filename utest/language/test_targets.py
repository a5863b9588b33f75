import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from robot.api import TestSuite
from robot.variables import Variables

from IntentLibrary.errors import UsageError
from IntentLibrary.targets import Filter, as_cell, parse_target, quoted
from IntentLibrary.targets.parser import MAX_LENGTH

seeded = settings(derandomize=True, max_examples=400, deadline=None)
FRAGMENTS = [
    *"\"'\\[]()=:/#.>*, \t",
    " >> ",
    " >>> ",
    "text=",
    "role=",
    "button",
    "name",
    "css:",
    "node=",
    "a",
    "1",
    "é",
]


def links(source):
    return [(part.kind, part.value) for part in parse_target(source).parts]


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        *(
            (css, "css")
            for css in ["#submit", ".row > a", "input[name=q]", "h1", "ul li:first-child", "a, button", "*"]
        ),
        *((css, "css") for css in ["[data-x='1']", "button:not(.off)", "div.a.b+p", "input[type=checkbox]:checked"]),
        *((xpath, "xpath") for xpath in ["//a", "(//a)[2]", ".//b", ".."]),
        *((words, "words") for words in ["Log in", "Button", "log in", "24.00 €", "Name:", "a kettle", "#1 seller"]),
        *((words, "words") for words in ["select all", "my-element", "...", "[Save changes]", "+", ">", "a >"]),
    ],
)
def test_a_string_without_a_prefix_is_read_by_its_look(source, kind):
    assert links(source) == [(kind, source)]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("id:main", [("id", "main")]),
        ("data-testid=cart", [("testid", "cart")]),
        ("css = a:hover", [("css", "a:hover")]),
        ("Cart >> text=Don't >> b", [("words", "Cart"), ("text", "Don't"), ("css", "b")]),
        ('text="a >> b"', [("text", "a >> b")]),
        ("//a[.=' >> '] >> b", [("xpath", "//a[.=' >> ']"), ("css", "b")]),
        ("Next >>", [("words", "Next >>")]),
    ],
)
def test_prefixes_and_chains(source, expected):
    assert links(source) == expected


def test_a_frame_link_marks_the_part_after_it():
    assert [part.in_frame for part in parse_target("id=pay >>> form >> Pay").parts] == [False, True, False]


def test_role_filters():
    (part,) = parse_target('role=heading[name*="a]b" s][level=2][expanded][name=/x$/i]').parts
    assert part.filters == (
        Filter("name", "*=", "a]b", "s"),
        Filter("level", "=", "2"),
        Filter("expanded", "=", "true"),
        Filter("name", "~", "x$", "i"),
    )


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", r"empty.*\\#id"),
        (None, "is None"),
        ("null", "is null"),
        ("css=", "needs a value"),
        ("role=buton", "Did you mean 'button'"),
        ("role=button[nam=x]", "Did you mean 'name'"),
        ('role=button[name="x', "Cannot read"),
        ("role=heading[level=high]", "takes a number"),
        ("node=x", "takes a number"),
        ("a >>  >> b", "nothing on one side"),
        (["a"], "must be a string"),
        pytest.param("x" * (MAX_LENGTH + 1), "the limit is 10,000", id="too long"),
    ],
)
def test_a_bad_target_names_its_fault(source, message):
    with pytest.raises(UsageError, match=message):
        parse_target(source)


@seeded
@given(st.one_of(st.text(), st.lists(st.sampled_from(FRAGMENTS), max_size=14).map("".join)))
def test_any_string_gives_parts_or_a_usage_error(source):
    try:
        target = parse_target(source)
    except UsageError as error:
        assert error.message
    else:
        assert target.parts and all(part.kind for part in target.parts)


@seeded
@given(st.one_of(st.text(), st.lists(st.sampled_from(FRAGMENTS)).map("".join)))
def test_quoted_text_stays_text(text):
    text_part, role_part = parse_target(f"text={quoted(text)} >> role=link[name={quoted(text)}]").parts
    assert (text_part.value, text_part.exact, role_part.filters[0].value) == (text, True, text)


@seeded
@given(st.text(st.sampled_from([*"#$@&%{}\\ \t\n.=a", "\xa0", "\u2028", "\u3000"])))
def test_a_cell_is_read_back_unchanged(text):
    suite = TestSuite.from_string(f"*** Test Cases ***\nT\n    Log    {as_cell(text)}    end")
    assert Variables().replace_list(suite.tests[0].body[0].args) == [text, "end"]
