"""The documentation of the keyword at the cursor, or the value of the variable."""

from html import escape

from robot.running import KeywordImplementation
from robot.utils import html_format
from robot.variables import VariableMatches

from rf_kernel.cells.magics import MAGICS, usage
from rf_kernel.cells.session import Session
from rf_kernel.display import bundles
from rf_kernel.display.output import Bundle
from rf_kernel.editor.cursor import Cursor


def inspect(session: Session, code: str, position: int) -> Bundle | None:
    cursor = Cursor.at(code, position)
    if name := _variable_at(cursor):
        # Looked up, not evaluated: moving the cursor over ${cart.clear()} must not run it.
        variables = session.run.variables
        if name in variables:
            return bundles.value(variables[name])
    if cursor.cell.startswith("%") and (magic := cursor.cell[1:].partition(" ")[0]) in MAGICS:
        return {"text/plain": usage(magic)}
    keyword = session.run.find_keyword(cursor.before[0] if cursor.before else cursor.cell)
    return _documentation(keyword) if keyword else None


def _variable_at(cursor: Cursor) -> str | None:
    offset = 0
    for match in VariableMatches(cursor.cell, ignore_errors=True):
        if offset + match.start <= len(cursor.typed) <= offset + match.end:
            return str(match.base)
        offset += match.end
    return None


def _documentation(keyword: KeywordImplementation) -> Bundle:
    arguments = [str(argument) for argument in keyword.args]
    heading = f"<b>{escape(keyword.full_name)}</b><p><code>{escape(',  '.join(arguments))}</code></p>"
    is_robot_markup = getattr(keyword.owner, "doc_format", "") in ("", "ROBOT")
    body = (
        html_format(keyword.doc)
        if is_robot_markup
        else f'<pre style="white-space:pre-wrap">{escape(keyword.doc)}</pre>'
    )
    return {
        "text/plain": "\n".join([keyword.full_name, *(f"    {argument}" for argument in arguments), "", keyword.doc]),
        "text/html": heading + body,
    }
