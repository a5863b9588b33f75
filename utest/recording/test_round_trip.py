"""Any text, in any nesting of control structures, survives record, export, parse and run."""

from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from recording import Probe

from IntentLibrary.recording.values import text_cell, value_cell

SYNTAX = ["${", "@{", "%{", "}", "\\", "#", " ", "  ", "=", "...", "ELSE", "END", "IN", "AS", "|", "\n", "\t", "\xa0"]
texts = st.lists(st.sampled_from(SYNTAX) | st.text(max_size=4) | st.just("w" * 45), max_size=4).map("".join)
data = st.recursive(
    texts | st.integers() | st.booleans() | st.none() | st.floats(allow_nan=False) | st.binary(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.tuples(inner) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)
cells = texts.map(text_cell)
statements = st.one_of(
    st.lists(cells, min_size=1, max_size=3).map(lambda args: [["Note", *args]]),
    cells.map(lambda cell: [["${x}=", "Note", cell]]),
    cells.map(lambda cell: [["VAR", "${x}", cell]]),
    cells.map(lambda cell: [["Execute Step", "Note", cell, "assign_to=x", "bdd_group=first"]]),
    st.just([["Execute Step", "Note", "${x}", "bdd_group=second"]]),
    st.just([["Note", "${x}"]]),
)


def joined(blocks):
    return [row for block in blocks for row in block]


def structures(inner):
    body = st.lists(inner, min_size=1, max_size=2).map(joined)
    truth = st.sampled_from(["True", "1 > 2", "$x == ''"])
    end = ["END"]
    return st.one_of(
        st.builds(lambda a, one: [["IF", a], *one, end], truth, body),
        st.builds(
            lambda a, b, one, two, three: [["IF", a], *one, ["ELSE IF", b], *two, ["ELSE"], *three, end],
            truth,
            truth,
            body,
            body,
            body,
        ),
        st.builds(lambda cell, one: [["FOR", "${x}", "IN", cell, "b"], *one, end], cells, body),
        st.builds(
            lambda a, one: [["FOR", "${i}", "${x}", "IN ENUMERATE", "a", "start=1"], ["IF", a, "CONTINUE"], *one, end],
            truth,
            body,
        ),
        st.builds(lambda one: [["WHILE", "True", "limit=2", "on_limit=pass"], *one, end], body),
        st.builds(lambda one: [["WHILE"], *one, ["BREAK"], end], body),
        st.builds(
            lambda one, two, three: [
                ["TRY"],
                *one,
                ["Fail", "boom"],
                ["EXCEPT", "b*", "type=glob", "AS", "${x}"],
                *two,
                ["FINALLY"],
                *three,
                end,
            ],
            body,
            body,
            body,
        ),
        st.builds(lambda cell, one: [["GROUP", cell], *one, end], cells, body),
    )


programs = st.lists(st.recursive(statements, structures, max_leaves=6) | st.none(), min_size=1, max_size=5)
checked = settings(max_examples=40, deadline=None, database=None, suppress_health_check=list(HealthCheck))


@seed(4)
@checked
@given(programs, st.booleans())
def test_any_program(project, program, bdd_style):
    rows = [["VAR", "${x}", "before"], ["Start Step Recording", "Test"]]
    for number, block in enumerate(program):
        rows += block or [["Start Step Recording", f"Test {number}"]]
    rows.append(["Note", "${x}"])
    text = "\n".join("    ".join(row) for row in rows)
    project.round_trip(text, build=f"overwrite=True    bdd_style={bdd_style}")


@seed(4)
@checked
@given(st.lists(data, min_size=1, max_size=5))
def test_any_value(project, values):
    """The values reach the live run as objects, so only the export has to write them."""
    Probe.supply[:] = values
    supplied = [f"${{v{number}}}=    Take Supplied" for number in range(len(values))]
    noted = [f"Note    ${{v{number}}}    {value_cell(value)}" for number, value in enumerate(values)]
    export = "Build Test Suite    export.robot    overwrite=True"
    live = project.passing("\n".join([*supplied, "Start Step Recording", *noted, export]), loglevel="WARN")
    assert live.noted == [[value, value] for value in values]
    project.check_export(live.noted)
