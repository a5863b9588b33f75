"""Steps, values, surfaces and errors as MIME bundles. Colours are chosen to read on light and dark themes."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pprint import pformat
from typing import Any, NamedTuple

from robot.utils import DotDict

from IntentLibrary.api import FinishedStep, redact
from rf_kernel.display.output import MAX_DISPLAY_SIZE, MAX_STEPS, MAX_TEXT, Bundle, shortened

# The JupyterLab extension shows the HTML of a bundle that has this, and not its JSON.
STEPS_MARKER = "application/vnd.rf-kernel.steps+json"
_MARKS = {"PASS": ("✓", "#2e9e4f"), "FAIL": ("✗", "#e5484d"), "SKIP": ("↷", "#c78a00"), "NOT RUN": ("·", "gray")}
_CELL_TEXT = 200
LONG_TEXT = 2_000


class Row(NamedTuple):
    """A line of the step list: a step, or the test that the following steps belong to."""

    text: str
    status: str
    elapsed_ms: float
    step: FinishedStep | None = None
    note: str = ""


def steps(rows: Sequence[Row]) -> Bundle:
    # The end matters most, since that is where a failure is.
    left_out, rows = max(0, len(rows) - MAX_STEPS), rows[-MAX_STEPS:]
    opening = [f"… {left_out:,} earlier steps left out"] if left_out else []
    plain = [f"{_MARKS[row.status][0]} {first_line(row.text)}  ({_facts(row)})" for row in rows]
    return {
        "text/plain": "\n".join(opening + plain),
        "text/html": preformatted("\n".join([*opening, *map(_row_html, rows)])),
        "application/json": {"steps": [_as_json(row.step.result) for row in rows if row.step]},
        STEPS_MARKER: {},
    }


def first_line(text: str) -> str:
    first, _, rest = text.partition("\n")
    return shortened(first, _CELL_TEXT) + (" …" if rest else "")


def _facts(row: Row) -> str:
    time = f"{row.elapsed_ms:.0f} ms" if row.elapsed_ms < 1000 else f"{row.elapsed_ms / 1000:.1f} s"
    if row.status == "NOT RUN":
        return "not run"
    return f"{time}, {'recorded' if row.step.recorded else 'not recorded'}" if row.step else time


def _row_html(row: Row) -> str:
    mark, colour = _MARKS[row.status]
    text = escape(first_line(row.text))
    tooltip = f' title="{escape(row.note)}"' if row.note else ""
    text = text if row.step else f"<b>{text}</b>"
    facts = f'<small style="color:#888">{_facts(row)}</small>'
    return f'<span{tooltip}><b style="color:{colour}">{mark}</b> {text}  {facts}</span>'


def preformatted(html: str) -> str:
    """Anywhere else, Jupyter would typeset what stands between two dollar signs as mathematics."""
    return f'<pre style="margin:0;white-space:pre-wrap;background:none;font-size:13px;line-height:1.5">{html}</pre>'


def _as_json(data: Any, depth: int = 0) -> Any:
    """Any value as JSON of bounded size, with secrets masked."""
    if data is None or isinstance(data, bool) or (isinstance(data, int | float) and abs(data) < 2**53):
        return data
    if isinstance(data, str):
        return shortened(data, LONG_TEXT)
    if isinstance(data, Mapping | list | tuple) and len(data) <= MAX_STEPS and depth < 6:
        if isinstance(data, Mapping):
            return {shortened(str(key), _CELL_TEXT): _as_json(item, depth + 1) for key, item in data.items()}
        return [_as_json(item, depth + 1) for item in data]
    return summary(data)


def summary(data: object) -> str:
    """A value on one short line."""
    short = reprlib.Repr()
    # Long enough that a secret is still whole when it is masked.
    short.maxstring = short.maxother = MAX_TEXT
    return shortened(short.repr(data), _CELL_TEXT)


def value(data: Any) -> Bundle:
    try:
        # Quotes appear where text would otherwise not show what it is.
        is_plain = isinstance(data, str) and data and data == data.strip()
        bundle = {
            "text/plain": shortened(str(data) if is_plain else pformat(_plain(data), width=100, sort_dicts=False))
        }
        html = data._repr_html_() if hasattr(type(data), "_repr_html_") else None
    except Exception as error:
        return {"text/plain": shortened(f"<{type(data).__name__} that cannot be shown: {error}>")}
    return bundle | ({"text/html": redact(html)} if isinstance(html, str) and len(html) <= MAX_DISPLAY_SIZE else {})


def _plain(data: Any) -> Any:
    # Robot's dictionaries have a repr of their own, which pprint would leave on one line.
    return {key: _plain(item) for key, item in data.items()} if isinstance(data, DotDict) else data


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Bundle:
    cells = [[shortened(str(cell), LONG_TEXT) for cell in row] for row in rows]
    left_out, cells = max(0, len(cells) - 5 * MAX_STEPS), [list(headings), *cells[: 5 * MAX_STEPS]]
    closing = f"\n… {left_out:,} more rows left out" if left_out else ""
    widths = [max(len(row[column].partition("\n")[0]) for row in cells) for column in range(len(headings))]
    plain = "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
    html = "".join(_table_row("td" if position else "th", row) for position, row in enumerate(cells))
    return {"text/plain": plain + closing, "text/html": f'<table style="margin-left:0">{html}</table>{closing}'}


def _table_row(tag: str, cells: list[str]) -> str:
    html = "".join(f'<{tag} style="text-align:left">{preformatted(escape(cell))}</{tag}>' for cell in cells)
    return f"<tr>{html}</tr>"


def suite(text: str) -> Bundle:
    text = shortened(text)
    fence = "`" * (3 + max((line.count("`") for line in text.splitlines()), default=0))
    return {"text/plain": text, "text/markdown": f"{fence}robotframework\n{text}{fence}"}
