"""The line magics."""

import inspect
import re
from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from robot.api import TypeInfo

from IntentLibrary.api import PREFIXES, BddIntent, did_you_mean, muted
from rf_kernel.cells import screens
from rf_kernel.cells.reader import Magic
from rf_kernel.cells.session import Session
from rf_kernel.display import bundles, pictures
from rf_kernel.display.output import Bundle
from rf_kernel.errors import CellError
from rf_kernel.private import interruptibly

_OPTION = re.compile(r"""(?:^|\s+)(\w+)=("[^"]*"|\S*(?: (?!\w+=)\S+)*)""")


class Entry(NamedTuple):
    usage: str
    meaning: str
    run: Callable[[Session, str], Bundle | None]


def run_magic(session: Session, magic: Magic) -> Bundle | None:
    return MAGICS[known_name(magic)].run(session, magic.argument)


def known_name(magic: Magic) -> str:
    if magic.name.startswith("%"):
        raise CellError(f"%{magic.name} must be on the first line of its cell.", line=magic.line)
    if magic.name not in MAGICS:
        message = f"There is no magic %{magic.name}.{did_you_mean(magic.name, MAGICS)}"
        raise CellError(message, ["%help"], line=magic.line)
    if not magic.argument and not MAGICS[magic.name].usage.startswith("[") and MAGICS[magic.name].usage:
        raise CellError(
            f"%{magic.name} needs an argument.", [f"%{magic.name} {MAGICS[magic.name].usage}"], line=magic.line
        )
    return magic.name


def usage(name: str) -> str:
    return f"%{name} {MAGICS[name].usage}\n\n{MAGICS[name].meaning}"


def _as_keyword(session: Session, name: str, argument: str) -> tuple[Any, dict[str, Any]]:
    """Calls one of the library's keywords with an operand and ``name=value`` options, and no log or recording."""
    keyword = session.host.keyword(name)
    operand, options = _read(session, argument, keyword)
    with muted():
        return interruptibly(keyword, *operand, **options), options


def _read(session: Session, argument: str, function: Callable[..., Any]) -> tuple[list[Any], dict[str, Any]]:
    """Single spaces separate too: options are told by their names, and the operand is what precedes them."""
    parameters = inspect.signature(function).parameters
    positional = [name for name, each in parameters.items() if each.kind is each.POSITIONAL_OR_KEYWORD]

    def converted(name: str, text: str) -> Any:
        text = _unquoted(text)
        value = session.run.evaluate(text) if "{" in text else text
        try:
            return TypeInfo.from_type_hint(parameters[name].annotation).convert(value, name)
        except ValueError as error:
            raise CellError(str(error)) from None

    matches = list(_OPTION.finditer(argument))
    # A target such as text=Kettle looks like an option.
    if matches and matches[0].start() == 0 and matches[0][1] in PREFIXES and positional == ["target"]:
        del matches[0]
    for match in matches:
        if match[1] not in parameters:
            choices = f"Its options are {', '.join(f'{name}=' for name in parameters if name not in positional)}."
            raise CellError(
                f"This magic has no option {match[1]}=.{did_you_mean(match[1], parameters) or ' ' + choices}"
            )
    operand = argument[: matches[0].start() if matches else None].strip()
    if operand and not positional:
        raise CellError(f"This magic takes no operand, and got '{operand}'.")
    options = {match[1]: converted(match[1], match[2]) for match in matches}
    return [converted(positional[0], operand)] if operand else [], options


def _unquoted(text: str) -> str:
    """Windows puts quotes around a path that is copied."""
    return text[1:-1] if re.fullmatch(r'"[^"]*"', text) else text


def _test(session: Session, name: str) -> None:
    session.host.start_recording(name)


def _group(intent: str, session: Session, name: str) -> None:
    session.host.group_steps(intent, name)


def _record(session: Session, switch: str) -> None:
    if switch.lower() == "on":
        session.host.start_recording()
    elif switch.lower() == "off":
        session.host.pause_recording()
    else:
        raise CellError(f"%record takes on or off, not '{switch}'.")


def _steps(session: Session, argument: str) -> Bundle:
    steps = _as_keyword(session, "get_recorded_steps", argument)[0]
    if not steps:
        return bundles.value("The recording is empty.")
    columns = {"index": "#", "test": "Test", "session": "Session", "bdd_group": "Group", "text": "Step"}
    used = [key for key in columns if any(step[key] is not None for step in steps)]
    rows = (["" if step[key] is None else step[key] for key in used] for step in steps)
    return bundles.table([columns[key] for key in used], rows)


def _undo(session: Session, argument: str) -> Bundle:
    return bundles.value(f"Dropped: {_as_keyword(session, 'drop_recorded_step', argument)[0]['text']}")


def _suite(session: Session, argument: str) -> Bundle:
    build = session.host.keyword("build_test_suite")
    operand, options = _read(session, argument, build)
    return bundles.suite(interruptibly(build, *operand, **options))


def _surface(session: Session, argument: str) -> Bundle:
    session.definitions.import_backend()
    outline, options = _as_keyword(session, "get_semantic_surface", argument)
    return screens.surface(session.host, outline, options.get("session_id"))


def _screenshot(session: Session, argument: str) -> Bundle:
    def take(*, session_id: str | None = None) -> Bundle:
        return pictures.screenshot(interruptibly(session.host.screenshot, session_id))

    session.definitions.import_backend()
    return take(**_read(session, argument, take)[1])


def _vars(session: Session, _: str) -> Bundle:
    own = {name: value for name, value in session.run.variables.items() if name not in session.built_in_variables}
    if not own:
        return bundles.value("No variable has been set.")
    return bundles.table(
        ["Variable", "Value"], ([f"${{{name}}}", bundles.summary(value)] for name, value in own.items())
    )


def _log(session: Session, argument: str) -> Bundle:
    def write(path: Path = Path("log.html"), *, overwrite: bool = False) -> Bundle:
        if path.suffix.lower() not in (".html", ".htm"):
            raise CellError(f"A log is an .html file, and '{path}' is not one.", ["%log results/log.html"])
        session.journal.write_log(session.run.suite.name, path.expanduser(), overwrite)
        link = f'<a href="{quote(path.as_posix())}" target="_blank">{escape(str(path))}</a>'
        return {"text/plain": f"Wrote {path}", "text/html": f"Wrote {link}"}

    operand, options = _read(session, argument, write)
    return write(*operand, **options)


def _help(session: Session, _: str) -> Bundle:
    rows = [[f"%{name} {entry.usage}".strip(), entry.meaning] for name, entry in MAGICS.items()]
    return bundles.table(["Magic", "Meaning"], [*rows, ["%%python module NAME", "Makes the cell a Python library."]])


MAGICS = {
    "test": Entry("NAME", "Records the steps that follow as this test.", _test),
    **{
        intent.value: Entry(
            "GROUP", f"Groups the cell's steps as: {intent.title()} GROUP.", partial(_group, intent.value)
        )
        for intent in BddIntent
    },
    "record": Entry("on|off", "Resumes or pauses recording.", _record),
    "steps": Entry("[session_id=]", "Lists the recorded steps.", _steps),
    "undo": Entry("[index]", "Drops the last recorded step, or that one. The page stays as it is.", _undo),
    "suite": Entry(
        "[path] [options]", "Shows and writes the recording. Takes the options of Build Test Suite.", _suite
    ),
    "surface": Entry("[target] [options]", "Outlines the page. Takes the options of Get Semantic Surface.", _surface),
    "screenshot": Entry("[session_id=]", "Shows the page.", _screenshot),
    "vars": Entry("", "Lists the variables that cells have set.", _vars),
    "log": Entry("[path] [overwrite=]", "Writes one log.html of all cells so far.", _log),
    "help": Entry("", "Shows this table.", _help),
}
