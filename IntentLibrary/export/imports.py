"""The settings that import what an export uses."""

import os
from dataclasses import fields
from datetime import timedelta
from pathlib import Path

from robot.utils import secs_to_timestr

from IntentLibrary.backends.discovery import ADAPTERS
from IntentLibrary.recording.arguments import option_cell
from IntentLibrary.recording.model import OWN_LIBRARY, Import, Line
from IntentLibrary.recording.surroundings import Surroundings
from IntentLibrary.settings import Settings
from IntentLibrary.targets import as_cell


def aliases_of(surroundings: Surroundings) -> dict[str, str]:
    """What each backend is called in the suite."""
    found = [each for each in surroundings.imports.values() if each.library in ADAPTERS]
    return {str(each.library): each.alias or (each.path.stem if each.path else each.name) for each in reversed(found)}


def import_lines(
    surroundings: Surroundings, needed: set[str], settings: Settings, backend: str | None, directory: Path | None
) -> list[Line]:
    """Every import, except the backends and IntentLibrary where they are not ``needed``.

    ``backend`` is the one that IntentLibrary is to drive, if there is a single one.
    """
    imports = [
        each
        for each in surroundings.imports.values()
        if each.inherited or each.library not in (OWN_LIBRARY, *ADAPTERS) or each.library in needed
    ]
    present = {each.library for each in imports}
    imports[:0] = [Import("Library", name, library=name) for name in ADAPTERS if name in needed - present]
    backends = {each.library for each in imports} & ADAPTERS.keys()
    lines = []
    for each in imports:
        if each.library == OWN_LIBRARY and not each.alias:
            each = each._replace(args=_own_arguments(each.args, settings, backend if len(backends) > 1 else None))
        if not each.inherited:
            alias = ("AS", each.alias) if each.alias else ()
            lines.append(Line(each.kind, (_name(each, surroundings, directory), *each.args, *alias)))
    return lines


def _own_arguments(written: tuple[str, ...], settings: Settings, backend: str | None) -> tuple[str, ...]:
    """From the settings in force, as a host may have changed them since the import."""
    cells = [f"backend={backend}"] if backend else []
    for field in fields(Settings):
        value, source = getattr(settings, field.name), option_cell(written, field.name)
        if field.name != "backend" and value != field.default:
            text = secs_to_timestr(value, compact=True) if isinstance(value, timedelta) else str(value)
            cells.append(f"{field.name}={source if source and '{' in source else as_cell(text)}")
    return tuple(cells)


def _name(found: Import, surroundings: Surroundings, directory: Path | None) -> str:
    module = found.path.stem if found.path else found.name
    if found.kind == "Library" and module in surroundings.modules:
        return f"{module}.py"
    if found.path is None:
        return found.name
    path = found.path.resolve()
    # A relative path helps only where the two are likely to be moved together.
    if directory and any(parent in path.parents for parent in (directory, *directory.parents[:-1])):
        path = Path(os.path.relpath(path, directory))
    return as_cell(path.as_posix() + "/" * found.path.is_dir())
