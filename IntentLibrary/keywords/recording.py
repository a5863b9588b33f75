"""The keywords that control a recording and export it."""

from pathlib import Path
from typing import Any

from robotlibcore import keyword

from IntentLibrary import log
from IntentLibrary.recording.recorder import Recorder


class RecordingKeywords:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder

    @keyword
    def start_step_recording(self, test_name: str | None = None) -> None:
        """Records the steps that follow at this level: keywords of any library, ``VAR`` and whole control structures.

        With ``test_name``, they become the test of that name in the export; call it again to begin another.
        Without, they are named after the running test. The first rule that applies decides what is recorded:

        | =Step= | =Recorded= |
        | It failed, or is one of the recording keywords | no |
        | It has ``record=True`` or ``record=False`` | as given |
        | It assigns a variable, or a named test is open | yes |
        | It only inspects: ``Get Title``, ``Log``, a bare ``extract`` | no |
        | Anything else, such as a getter with an assertion operator | yes |

        Example:
        | Start Step Recording    Order A Kettle
        | Intent    click    Add to cart    near=Kettle
        | Build Test Suite    order.robot
        """
        self._recorder.start(test_name)

    @keyword
    def stop_step_recording(self) -> None:
        """Stops recording and keeps the steps. `Execute Step` no longer records either, unless given ``record=True``.

        Example:
        | Stop Step Recording
        """
        self._recorder.stop()

    @keyword
    def get_recorded_steps(self, *, session_id: str | None = None) -> list[dict[str, Any]]:
        """Returns the recorded steps, or those that an export of one session would hold.

        Each has an ``index``, its ``text``, and its ``test``, ``session``, ``bdd_group`` and ``bdd_intent``.

        Example:
        | ${steps}=    Get Recorded Steps
        | Should Start With    ${steps}[0][text]    Intent
        """
        steps = self._recorder.steps(session_id)
        log.info("\n".join(f"{step['index']}: {step['text']}" for step in steps) or "The recording is empty.")
        return steps

    @keyword
    def drop_recorded_step(self, index: int = -1, *, session_id: str | None = None) -> dict[str, Any]:
        """Drops a step from the recording, the last by default, and returns it. What the step did is not undone.

        ``index`` is as in `Get Recorded Steps`. Negative numbers count from the end.

        Example:
        | Drop Recorded Step
        | Drop Recorded Step    0
        """
        step = self._recorder.drop(index, session_id)
        log.info(f"Dropped: {step['text']}")
        return step

    @keyword
    def clear_recorded_steps(self, *, session_id: str | None = None) -> None:
        """Drops every recorded step, or those of one session. Recording stays on or off as it was.

        Example:
        | Clear Recorded Steps
        """
        self._recorder.clear(session_id)

    @keyword
    def build_test_suite(
        self,
        path: Path | None = None,
        *,
        bdd_style: bool = False,
        native: bool | str = False,
        append: bool = False,
        overwrite: bool = False,
        replay: bool = False,
        session_id: str | None = None,
    ) -> str:
        """Returns the recording as a suite that runs by itself, and writes it to ``path`` if one is given.

        The suite has the imports, variables and user keywords that its steps need, and opens and closes the browser.
        A ``node=`` becomes a durable target, and a password becomes a ``Secret`` read from the environment.

        | =Option= | =Meaning= |
        | ``bdd_style`` | Neighbouring steps of one ``bdd_group`` become a keyword, called with its ``bdd_intent``. |
        | ``native`` | Write the keywords of the backend in use (``True``), or of the one named. |
        | ``append`` | Add the tests to the suite at ``path``, keeping what it holds. |
        | ``overwrite`` | Replace a file that is not this recording's last export. |
        | ``replay`` | Run the suite in a fresh process, and fail if it fails. |
        | ``session_id`` | Export the steps of this session only. |

        Example:
        | Build Test Suite    ${OUTPUT_DIR}/order.robot    bdd_style=True    replay=True
        | ${text}=    Build Test Suite    native=SeleniumLibrary
        """
        from IntentLibrary.export.building import build_suite
        from IntentLibrary.export.composing import ExportOptions

        options = ExportOptions(bdd_style, native, append, overwrite, replay, session_id)
        return build_suite(self._recorder, path, options)
