"""Build Test Suite: composes the suite, and writes it without losing anything."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from IntentLibrary import log
from IntentLibrary.errors import UsageError
from IntentLibrary.export.appending import ExistingSuite
from IntentLibrary.export.composing import Composer, Destination
from IntentLibrary.export.files import write_atomically
from IntentLibrary.export.layout import suite_text
from IntentLibrary.export.replay import replay
from IntentLibrary.recording.model import ExportOptions, Ledger, RecordedStep, Written
from IntentLibrary.recording.opening import Opening
from IntentLibrary.recording.surroundings import Surroundings


def build(
    steps: list[RecordedStep],
    surroundings: Surroundings,
    opening: Opening,
    given: str | os.PathLike[str] | None,
    options: ExportOptions,
    ledger: Ledger,
) -> str:
    path = _checked(given, options)
    composer = Composer(steps, surroundings, opening, options)
    base = _base(path, options, ledger) if path else b""
    if not base:
        ledger.password_names.pop(path, None)
    existing = ExistingSuite(path, base) if path and base.strip() else None
    destination = Destination(path.parent if path else options.directory, is_file=path is not None)
    destination.password_names = ledger.password_names.setdefault(path, {})
    if existing:
        destination.can_hold, destination.variables = existing.can_hold, set(existing.variables)
    document = composer.compose(destination)
    content = existing.with_added(document) if existing else suite_text(document).encode()
    modules = {f"{name}.py": source.encode() for name, source in surroundings.modules.items()}
    if path:
        _write(path, content, base, modules, options, ledger)
        log.info(f"Wrote {given}.")
    if composer.environment:
        log.info(f"The suite reads these environment variables: {', '.join(composer.environment)}.")
    if options.replay and path:
        log.info(replay(path, composer.environment))
    elif options.replay:
        with TemporaryDirectory(prefix="intent-suite-") as directory:
            draft = Path(directory, "recording.robot")
            _write(draft, content, base, modules, options, Ledger())
            log.info(replay(draft, composer.environment))
    return content.decode("utf-8-sig")


def _checked(given: str | os.PathLike[str] | None, options: ExportOptions) -> Path | None:
    if options.append and options.overwrite:
        raise UsageError("append=True keeps what the file holds and overwrite=True discards it. Give one of them.")
    if given is None:
        if options.append or options.overwrite:
            raise UsageError("append= and overwrite= need a path.")
        return None
    path = Path(given).expanduser().resolve()
    if path.suffix.lower() != ".robot":
        raise UsageError(f"A suite's path ends in .robot, and '{given}' does not.")
    return path


def _base(path: Path, options: ExportOptions, ledger: Ledger) -> bytes:
    """What the file holds that is to be kept."""
    content, last = _read(path), ledger.files.get(path)
    if not options.append:
        return b""
    # Appending again replaces what the recording added before.
    return last.base if last and last.content == content else content


def _write(
    path: Path, content: bytes, base: bytes, modules: dict[str, bytes], options: ExportOptions, ledger: Ledger
) -> None:
    files = {path.with_name(name): source for name, source in modules.items()} | {path: content}
    for file, new in files.items():
        old = _read(file)
        is_ours = old in (b"", new) or ledger.files.get(file) == Written(old, b"")
        if not (is_ours or options.overwrite or (options.append and file == path)):
            hints = ["append=True"] * (file == path) + ["overwrite=True", "another path"]
            raise UsageError(f"{file} holds something other than this recording's last export. It is unchanged.", hints)
    for file, new in files.items():
        try:
            write_atomically(file, new)
        except OSError as error:
            raise _unusable("write", file, error) from None
        ledger.files[file] = Written(new, base if file == path else b"")


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.exists() else b""
    except OSError as error:
        raise _unusable("read", path, error) from None


def _unusable(verb: str, path: Path, error: OSError) -> UsageError:
    return UsageError(f"Cannot {verb} {path}: {error.strerror}. The recording is kept.", ["another path"])
