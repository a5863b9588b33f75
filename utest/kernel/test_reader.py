"""Seeded properties of the cell reader."""

from hypothesis import given, settings
from hypothesis import strategies as st
from robot.api import TestSuite as Suite

from rf_kernel.cells.reader import CellReader, Magic
from rf_kernel.editor.completeness import completeness
from rf_kernel.editor.cursor import Cursor
from rf_kernel.errors import CellError

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
FRAGMENTS = [
    *("Log", "FOR", "IN", "IF", "ELSE", "END", "TRY", "VAR", "Library", "AS", "[Tags]", "...", "#", "\\", "=", "a"),
    *("${a}", "${", "}", "%{A}", "%", "%%", "%steps", "%%python module A", "*", "*** Keywords ***", "*** Settings ***"),
    *(
        "*** Test Cases ***",
        "Test Template",
        " ",
        "  ",
        "\t",
        "\xa0",
        "| ",
        " | ",
        "\n",
        "\n",
        "\r\n",
        "\x0c",
        "\ufeff",
    ),
]
noise = st.lists(st.sampled_from(FRAGMENTS), max_size=14).map("".join) | st.text(max_size=30)

arguments = st.lists(st.sampled_from(["a", "b c", "${x}", "%steps", "*", "Library", "é=1", "\\#", "%{A}"]), max_size=3)
calls = arguments.map(lambda cells: [["Log", *cells]])


def _joined(groups: list[list[list[str]]]) -> list[list[str]]:
    return [row for group in groups for row in group]


def _blocks(bodies: st.SearchStrategy) -> st.SearchStrategy:
    headers = st.sampled_from([["IF", "$x"], ["WHILE", "$x"], ["GROUP", "g"], ["FOR", "${x}", "IN", "1"]])
    return st.builds(lambda header, body: [header, *body, ["END"]], headers, bodies)


statements = st.recursive(
    calls, lambda inner: _blocks(st.lists(inner, min_size=1, max_size=2).map(_joined)), max_leaves=4
)


def _body(suite: Suite) -> list[dict]:
    return suite.tests[0].to_dict()["body"]


@seeded
@given(noise)
def test_any_text_is_read_or_refused_with_a_line(source: str) -> None:
    count = len(source.splitlines())
    try:
        lines = [block.line for block in CellReader().read(source)]
    except CellError as error:
        lines = [error.line]
    assert lines == sorted(lines)
    assert all(1 <= line <= count for line in lines)
    assert completeness(source)["status"] in ("complete", "incomplete", "invalid")


@seeded
@given(noise, st.data())
def test_the_cursor_may_be_anywhere(source: str, data: st.DataObject) -> None:
    position = data.draw(st.integers(0, len(source)))
    assert source[:position].endswith(Cursor.at(source, position).typed)


@seeded
@given(
    st.lists(statements, min_size=1, max_size=3).map(_joined),
    st.sampled_from(["  ", "    ", "\t", "\xa0\xa0", " | "]),
    st.sampled_from(["", " ", "    ", "\t", "\xa0\xa0"]),
    st.sampled_from(["\n", "\r\n"]),
)
def test_steps_are_those_that_robot_reads(rows: list[list[str]], separator: str, margin: str, newline: str) -> None:
    opening = "| " if "|" in separator else ""
    cell = newline * 2 + newline.join(margin + opening + separator.join(row) for row in rows)
    (block,) = CellReader().read(cell)
    suite = Suite.from_string("*** Test Cases ***\nT\n" + "\n".join("    " + "    ".join(row) for row in rows))
    assert _body(Suite.from_model(block.model)) == _body(suite)


@seeded
@given(st.lists(statements | st.just([["%steps"]]), min_size=1, max_size=5))
def test_magics_between_steps_lose_no_line(groups: list[list[list[str]]]) -> None:
    blocks = CellReader().read("\n".join("    ".join(row) for row in _joined(groups)))
    found = []
    for block in blocks:
        found += (
            [block.line]
            if isinstance(block, Magic)
            else [item["lineno"] for item in _body(Suite.from_model(block.model))]
        )
    assert found == [1 + len(_joined(groups[:at])) for at in range(len(groups))]
