"""Guarded, fast UI steps for Robot Framework, on whichever backend is imported."""

from datetime import timedelta

from robotlibcore import DynamicCore

from IntentLibrary.backends.discovery import ImportedBackends
from IntentLibrary.engine.runner import Runner
from IntentLibrary.engine.sessions import Sessions
from IntentLibrary.keywords.execute import ExecuteKeywords
from IntentLibrary.keywords.recording import RecordingKeywords
from IntentLibrary.keywords.sessions import SessionKeywords
from IntentLibrary.keywords.steps import StepKeywords
from IntentLibrary.recording.listener import RecordingListener, is_any_recording
from IntentLibrary.recording.masking import MaskingListener
from IntentLibrary.recording.recorder import Recorder
from IntentLibrary.settings import Settings
from IntentLibrary.version import __version__

__all__ = ["IntentLibrary", "__version__"]


class IntentLibrary(DynamicCore):
    r"""UI steps over Browser, SeleniumLibrary or AppiumLibrary, whichever is imported.

    A step that passes has happened once, to the element that it names. A step that cannot keep this fails by its
    deadline, leaves other elements untouched, and says why and what to try. The keywords act on the page, frame or
    app that the backend has active, so they mix freely with its own.

    %TOC%

    = Targets =

    | =Target= | =Matches= |
    | ``Log in`` | The whole accessible name, label, placeholder or text, in any case. |
    | ``text=log``, ``text="Log in"`` | The smallest element that holds the text, in any case or exactly. |
    | ``role=button[name="Log in"]`` | An ARIA role, with ``name``, ``name*``, ``checked``, ``level`` and the like. |
    | ``label=``, ``placeholder=``, ``alt=``, ``title=``, ``link=`` | That text. |
    | ``testid=``, ``id=``, ``name=``, ``class=``, ``tag=``, ``css=``, ``xpath=`` | As in the backends. |
    | ``\#submit``, ``.row > a``, ``//a`` | CSS or XPath, by the look of the string. |
    | ``node=42`` | An element from `Get Semantic Surface`. |
    | ``A >> B``, ``A >>> B`` | B inside A, and B inside the frame A. |
    | ``accessibility_id=``, ``android=``, ``predicate=``, ``chain=`` | Appium's strategies, on native screens. |

    Open shadow roots and frames are searched without being named. Of several matches, the only visible one wins;
    several visible ones are an error. ``near=`` picks the match in the same row or card as another target, and
    ``nth=`` counts all matches from zero, or from the end if negative.

    = Readiness =

    Before it acts, and before it believes that something is absent, a step waits until the document has loaded, the
    short timers, frames and requests that the last action set off are done, and the element is neither ``aria-busy``
    nor in an animation that ends. Each of these waits is bounded. ``settle=False`` turns them off.

    = Waiting =

    | =Condition= | =Holds when= |
    | a target, or ``selector:T`` | a match is visible |
    | ``selector_hidden:T`` | no match is visible |
    | ``text:S``, ``text_hidden:S`` | the page shows the text, or does not |
    | ``url:S`` | the address contains the text |
    | ``predicate:JS`` | the JavaScript expression is true |
    | ``network_idle``, ``network_idle:200ms`` | no request has been open for 500 ms, or the given time |

    = Step result =

    A dictionary whose keys also read as attributes, as in ``${result.success}``: ``success``, ``value``,
    ``recorded``, ``assigned``, ``keyword``, ``elapsed_ms``, ``error``, ``error_kind``, ``hints``, ``dialogs``,
    ``delta`` and ``delivery``. That of an ``extract`` has ``extracted_value`` too, and that of ``navigate`` the HTTP
    ``status``.
    """

    ROBOT_LIBRARY_SCOPE = "GLOBAL"
    ROBOT_LIBRARY_VERSION = __version__

    def __init__(
        self,
        *,
        backend: str | None = None,
        atomic: bool | None = None,
        settle: bool = True,
        timeout: timedelta | None = None,
        base_url: str | None = None,
        browser: str = "chromium",
        headless: bool | None = None,
        test_id_attribute: str = "data-testid",
    ) -> None:
        """
        | =Argument= | =Meaning= |
        | ``backend`` | The library to drive, by name or alias, where several are imported. |
        | ``atomic`` | True always delivers the library's own input, and False the backend's keyword. |
        | ``settle`` | False turns off the waits of `Readiness`. |
        | ``timeout`` | Replaces every default deadline but that of ``navigate``. |
        | ``base_url`` | Put before a URL that has no scheme. |
        | ``browser`` | What ``navigate`` opens when nothing is open: chromium, chrome, edge, firefox or webkit. |
        | ``headless`` | By default, headless where there is no display or ``CI`` is set. |
        | ``test_id_attribute`` | The attribute that ``testid=`` reads. |
        """
        settings = Settings(
            backend or None, atomic, timeout, base_url or None, browser, headless, test_id_attribute, settle
        )
        self.sessions = Sessions(settings, ImportedBackends())
        self.runner = Runner(self.sessions)
        self.runner.is_recording = is_any_recording
        self.recorder = Recorder(self.runner)
        self.ROBOT_LIBRARY_LISTENER = [MaskingListener(), RecordingListener(self.recorder), _Lifetime(self.runner)]
        super().__init__(
            [
                StepKeywords(self.runner),
                SessionKeywords(self.sessions),
                ExecuteKeywords(self.runner, type(self)),
                RecordingKeywords(self.recorder),
            ]
        )


class _Lifetime:
    """Tells the runner when a test starts, and closes what the library opened when the run ends."""

    ROBOT_LISTENER_API_VERSION = 3

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self.close = runner.sessions.close_all

    def start_test(self, data: object, result: object) -> None:
        self._runner.has_warned = False
