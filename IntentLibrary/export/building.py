"""Build Test Suite: composes the suite, and writes it without losing anything."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from IntentLibrary import log
from IntentLibrary.errors import UsageError
from IntentLibrary.export.appending.suite import ExistingSuite
from IntentLibrary.export.composing import Composer, Destination, ExportOptions
from IntentLibrary.export.files import write_atomically
from IntentLibrary.export.layout import definition_rows, suite_text
from IntentLibrary.export.replay import replay
from IntentLibrary.recording.model import Ledger, Written
from IntentLibrary.recording.recorder import Recorder
from IntentLibrary.recording.references import normalised
from IntentLibrary.targets import as_cell

_LOCK_SECONDS = 60


def build_suite(recorder: Recorder, given: str | os.PathLike[str] | None, options: ExportOptions) -> str:
    path, surroundings = _checked(given, options), recorder.surroundings
    surroundings.refresh()
    # Copies, so that an export that fails or is interrupted leaves the recording as it was.
    steps = [replace(step) for step in recorder.recorded(options.session_id)]
    composer = Composer(steps, surroundings, recorder.opening, options)
    modules = {f"{name}.py": source.encode() for name, source in surroundings.modules.items()}
    if path:
        with _locked(path) if options.append else nullcontext():
            content = _export(composer, path, modules, options, recorder.ledger)
        log.info(f"Wrote {given}.")
    else:
        destination = Destination(Path.cwd() if recorder.capture else None)
        content = suite_text(composer.compose(destination)).encode()
    if composer.environment:
        log.info(f"The suite reads these environment variables: {', '.join(composer.environment)}.")
    if options.replay and path:
        log.info(replay(path, composer.environment))
    elif options.replay:
        with TemporaryDirectory(prefix="intent-suite-") as directory:
            draft = Path(directory, "recording.robot")
            _write(draft, Written(content, b""), modules, options, Ledger())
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


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Keeps other appends out from the reading of the file to its replacement."""
    from filelock import SoftFileLock, Timeout

    # This kind of lock is the file's existence, so none is left. That of a process which died is taken over.
    lock = SoftFileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_SECONDS)
    try:
        lock.acquire()
    except Timeout:
        message = f"Another run has been appending to {path} for {_LOCK_SECONDS} s. The recording is kept."
        raise UsageError(message, [f"deleting {lock.lock_file}, if that run has ended"]) from None
    except OSError as error:
        raise _unusable("write", path, error) from None
    try:
        yield
    finally:
        lock.release()


def _export(composer: Composer, path: Path, modules: dict[str, bytes], options: ExportOptions, ledger: Ledger) -> bytes:
    session = options.session_id
    # An export of the whole recording takes the place of those of its sessions.
    earlier = ledger.tests.get(path, {}) if options.append else {}
    kept = {other: tests for other, tests in earlier.items() if session not in (None, other)}
    base = _read(path) if options.append else b""
    last = ledger.files.get(path)
    if last and session in earlier and (last.content, last.session_id) == (base, session):
        base = last.base
    elif replaced := [rows for other in earlier.keys() - kept.keys() for rows in earlier[other].values()]:
        base = ExistingSuite(path, base).without(replaced)
    if not base:
        ledger.password_names.pop(path, None)
    destination = Destination(path.parent, is_file=True, password_names=ledger.password_names.setdefault(path, {}))
    existing = ExistingSuite(path, base) if base.strip() else None
    if existing:
        destination.can_hold, destination.variables = existing.can_hold, set(existing.variables)
    document = composer.compose(destination)
    # The sessions of one recorded test become a test each.
    taken = {normalised(name) for tests in kept.values() for name in tests}
    document.tests = [
        test._replace(name=f"{test.name} ({as_cell(str(session))})") if normalised(test.name) in taken else test
        for test in document.tests
    ]
    content = existing.with_added(document) if existing else suite_text(document).encode()
    _write(path, Written(content, base, session), modules, options, ledger)
    ledger.tests[path] = kept | {session: {test.name: definition_rows([test]) for test in document.tests}}
    return content


def _write(path: Path, suite: Written, modules: dict[str, bytes], options: ExportOptions, ledger: Ledger) -> None:
    files = {path.with_name(name): Written(source, b"") for name, source in modules.items()} | {path: suite}
    for file, new in files.items():
        old, last = _read(file), ledger.files.get(file)
        is_ours = old in (b"", new.content) or (last and (last.content, last.base) == (old, b""))
        if not (is_ours or options.overwrite or (options.append and file == path)):
            hints = ["append=True"] * (file == path) + ["overwrite=True", "another path"]
            raise UsageError(f"{file} holds something other than this recording's last export. It is unchanged.", hints)
    for file, new in files.items():
        try:
            write_atomically(file, new.content)
        except OSError as error:
            raise _unusable("write", file, error) from None
        ledger.files[file] = new


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.exists() else b""
    except OSError as error:
        raise _unusable("read", path, error) from None


def _unusable(verb: str, path: Path, error: OSError) -> UsageError:
    return UsageError(f"Cannot {verb} {path}: {error.strerror}. The recording is kept.", ["another path"])
