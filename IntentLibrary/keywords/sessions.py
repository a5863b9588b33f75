"""Named sessions."""

from robotlibcore import keyword

from IntentLibrary.engine.sessions import Sessions


class SessionKeywords:
    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions

    @keyword
    def new_intent_session(self, name: str, *, backend: str | None = None) -> None:
        """Opens an isolated browser context or driver, with its own recording. On Appium it adopts the open app.

        Steps choose it with ``session_id``. While it is the only session they may leave that out.
        ``backend`` chooses among several imported backends.

        Example:
        | New Intent Session    buyer     backend=Browser
        | New Intent Session    seller    backend=SeleniumLibrary
        | Intent    navigate    ${URL}    session_id=buyer
        """
        self._sessions.open(name, backend)

    @keyword
    def close_intent_session(self, name: str) -> None:
        """Closes a session and what it opened. Its recording stays until it is cleared.

        Example:
        | Close Intent Session    buyer
        """
        self._sessions.close(name)
