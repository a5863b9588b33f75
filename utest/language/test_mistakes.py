"""Targets that would match nothing, and so pass ``assert_hidden``, if they were read as words."""

import pytest
from robot.utils import unescape

from IntentLibrary.errors import UsageError
from IntentLibrary.targets import parse_target
from IntentLibrary.targets.patterns import compile_pattern


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("test_id=err", "testid=err"),
        ("testId=err", "testid=err"),
        ("data-test-id: err", "data-testid=err"),
        ("data-test=err", 'css=[data-test="err"]'),
        ("data-cy='a b'", 'css=[data-cy="a b"]'),
        ("data:row:7", 'css=[data-row="7"]'),
        ("CSS=.error", "css=.error"),
        ("CSS: .error", "css=.error"),
        ("Xpath://p", "xpath=//p"),
        ("XPath = //p", "xpath=//p"),
        ("ID=main", "id=main"),
        ("Text=Failed", "text=Failed"),
        ("lable=Name", "label=Name"),
        ("aria-label=Close", "label=Close"),
        ("accessibility id=cart", "accessibility_id=cart"),
        ("id=cart >> Role=button", "id=cart >> role=button"),
        ("partial link:Sign", 'role=link[name*="Sign"]'),
        ("link text=Sign in", "link=Sign in"),
        ("jquery:div.error", "css=div.error"),
        ("identifier:main", "id=main"),
        ("dom:document.forms[0]", "css=<a selector for that element>"),
        ("css:light=.error", "css=.error"),
        ("p >> nth=0", "p    nth=0"),
        ("Save >> nth=-1", "Save    nth=-1"),
        ("p >> visible=true", "p"),
        ('internal:role=button[name="Save"]', 'role=button[name="Save"]'),
        ('internal:text="Save"i', 'text="Save"'),
        ("getByRole('button')", 'role=button[name="Log in"]'),
        ("/^Fail/i", "text=/^Fail/i"),
        ("text=/fail/gi", "text=/fail/i"),
        ("text=/^Fail", "text=/^Fail/"),
        ("text=/^a/b$/", r"text=/^a\/b$/"),
        ("role=link[name=/fail/g]", "role=link[name=/fail/]"),
        ("text=/a(/", 'text="/a(/"'),
        ("label=/[a/", 'label="/[a/"'),
        ("text=/*a/", 'text="/*a/"'),
        ("role=link[name=/a)/]", 'role=link[name="a)"]'),
        (r"id=/row-\d+/", r'id="/row-\\d+/"'),
    ],
)
def test_a_mistake_is_a_usage_error_with_a_line_to_paste(source, line):
    with pytest.raises(UsageError) as caught:
        parse_target(source)
    assert unescape(caught.value.hints[0]) == line
    for hint in caught.value.hints:
        assert parse_target(unescape(hint.split("    ")[0])).parts


@pytest.mark.parametrize(
    "source",
    [
        *("Total: 5", "a=b", "Name: Ada", "Title: Dr", "ID: 5", "Test ID: 5", "Class: Economy", "Role: Admin"),
        *(
            "CSS: The Missing Manual",
            "E = mc²",
            "x=1",
            "path=/usr",
            "mode=dark",
            "12:30",
            "Data: none",
            "E-mail: a@b.c",
        ),
        *("https://example.org/", "Re: Invoice", "/home/ada", "and/or", "Name:", "internal: do not share"),
    ],
)
def test_ordinary_words_stay_words(source):
    assert [(part.kind, part.value) for part in parse_target(source).parts] == [("words", source)]


@pytest.mark.parametrize(
    ("source", "values"),
    [
        ("label=/a >> b/", ["a >> b"]),
        ("form >> text=/a >> b/i >> b", ["form", "a >> b", "b"]),
        ("role=link[name=/a >> b/] >> b", ["link", "b"]),
        ("text=/[/]/", ["[/]"]),
        ("text=/usr/bin", ["/usr/bin"]),
        ("link=/docs >> xpath=//b", ["/docs", "//b"]),
        ("xpath=/html/body >> xpath=./p/i", ["/html/body", "./p/i"]),
        (r"text=/\p{L}+(?<=a+)/u", [r"\p{L}+(?<=a+)"]),
    ],
)
def test_a_pattern_is_one_link_and_a_path_is_no_pattern(source, values):
    assert [part.value for part in parse_target(source).parts] == values


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("source", "text", "matches"),
    [(r"(?<a>.)\k<a>", "xx", True), ("a[^]b", "a\nb", True), ("[[&&]", "&", True), (r"^\w$", "é", False)],
)
def test_python_reads_a_pattern_as_javascript_does(source, text, matches):
    assert bool(compile_pattern(source, "").search(text)) is matches
