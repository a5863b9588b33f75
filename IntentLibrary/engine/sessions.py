"""Named sessions, and the backend that a step goes to."""

from dataclasses import dataclass

from IntentLibrary import log
from IntentLibrary.engine.backend import Backend, Backends
from IntentLibrary.errors import UsageError, did_you_mean
from IntentLibrary.settings import Settings


@dataclass(frozen=True)
class Session:
    backend: Backend
    handle: object


class Sessions:
    def __init__(self, settings: Settings, backends: Backends) -> None:
        self.settings = settings
        self.backends = backends
        self.named: dict[str, Session] = {}

    def open(self, name: str, backend_name: str | None) -> None:
        if not name.strip():
            raise UsageError("A session needs a name.")
        if name in self.named:
            raise UsageError(f"The session '{name}' is already open.", [f"Close Intent Session    {name}"])
        backend = self.backends.choose(self.settings, backend_name)
        self.named[name] = Session(backend, backend.open_session())

    def close(self, name: str) -> None:
        self.name_for(name)
        session = self.named.pop(name)
        session.backend.close_session(session.handle)

    def name_for(self, session_id: str | None) -> str | None:
        """The session that a step belongs to. None stands for the backend's active page."""
        if session_id is None and len(self.named) > 1:
            raise UsageError(
                f"Several sessions are open ({', '.join(self.named)}), so the step must name one.",
                [f"session_id={name}" for name in self.named],
            )
        if session_id is not None and session_id not in self.named:
            raise UsageError(
                f"No session is named '{session_id}'.{did_you_mean(session_id, self.named)} "
                f"Open sessions: {', '.join(self.named) or 'none'}.",
                [f"New Intent Session    {session_id}"],
            )
        return session_id or next(iter(self.named), None)

    def enter(self, session_id: str | None) -> tuple[str | None, Backend]:
        """Makes the step's session the active one of its backend."""
        name = self.name_for(session_id)
        if name is None:
            return None, self.backends.choose(self.settings)
        if session_id is None:
            log.info(f"Using the only open session, '{name}'.")
        session = self.named[name]
        session.backend.enter_session(session.handle)
        return name, session.backend

    def close_all(self) -> None:
        for name in list(self.named):
            self.close(name)
        self.backends.close()
