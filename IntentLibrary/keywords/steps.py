"""Intent, Atomic Interact and the keywords that inspect them."""

from datetime import timedelta
from typing import Any

from robot.api.types import Secret
from robotlibcore import keyword

from IntentLibrary import log
from IntentLibrary.engine.keyword_calls import Call
from IntentLibrary.engine.runner import Runner
from IntentLibrary.result import StepResult
from IntentLibrary.steps.options import BddIntent, Button, DetailLevel, DialogAction, Direction, Match, Mode, Options


def _options(arguments: dict[str, Any]) -> Options:
    return Options(**{name: value for name, value in arguments.items() if name in Options.__dataclass_fields__})


class StepKeywords:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    @keyword
    def intent(
        self,
        intent: str,
        *operands: Any,
        nth: int | None = None,
        near: str | None = None,
        timeout: timedelta | None = None,
        atomic: bool | None = None,
        force: bool = False,
        mode: Mode = Mode.text,
        attribute_name: str | None = None,
        match: Match = Match.label,
        commit: bool = False,
        verify: bool = True,
        wait_for: str | None = None,
        wait_for_timeout: timedelta | None = None,
        dialog: DialogAction | None = None,
        prompt_text: str | Secret | None = None,
        assign_to: str | None = None,
        detail_level: DetailLevel = DetailLevel.standard,
        session_id: str | None = None,
        record: bool | None = None,
        bdd_group: str | None = None,
        bdd_intent: BddIntent | None = None,
    ) -> Any:
        """Does one step, the same on every backend. If it passes, it happened once, to the element it names.

        | =Intent= | =Operands= | =Deadline= |
        | ``navigate`` | url. Opens a browser if none is open. | 60 s |
        | ``click``, ``hover``, ``check``, ``uncheck`` | target | 5 s |
        | ``fill`` | target, value. An empty value clears. Dates are ISO. | 5 s |
        | ``select`` | target, one or more options | 5 s |
        | ``press`` | optional target, a key or a chord | 5 s |
        | ``upload`` | target, one or more paths | 5 s |
        | ``assert_visible``, ``assert_hidden`` | target | 10 s |
        | ``wait_for`` | a condition, see `Waiting` | 10 s |
        | ``extract`` | target, then optionally an assertion operator and the expected value | 2 s, or 10 s |

        An acting intent is delivered by the backend's own keyword, under the guard. Where that keyword cannot keep
        the promise, the step is delivered as `Atomic Interact` would, and the log says so.

        | =Option= | =Meaning= |
        | ``nth``, ``near`` | Choose among several matches, see `Targets`. |
        | ``timeout`` | Replaces the deadline. |
        | ``atomic`` | Always deliver as `Atomic Interact` would: the fast mode. |
        | ``force`` | Act though the target is covered. The target gets the input, not its cover. |
        | ``mode``, ``attribute_name`` | What ``extract`` reads. ``url`` and ``title`` take no target. |
        | ``match`` | How ``select`` finds an option. |
        | ``commit`` | After ``fill``, leave the field, so that the page sees exactly one ``change``. |
        | ``verify`` | Turn off where the field is not meant to keep the text. The text is then typed key by key. |
        | ``wait_for``, ``wait_for_timeout`` | Hold the step until a condition is met, see `Waiting`. |
        | ``dialog``, ``prompt_text`` | Answer the dialogs that the step opens. |
        | ``assign_to`` | Also set this variable to what the keyword returns. |
        | ``detail_level`` | How much is logged. ``full`` adds the attempts and a screenshot. |
        | ``session_id`` | A session from `New Intent Session`. |
        | ``record``, ``bdd_group``, ``bdd_intent`` | See `Start Step Recording` and `Build Test Suite`. |

        Returns the value for ``extract``, and the `step result` otherwise.

        Example:
        | Intent    fill       Username       demo
        | Intent    click      Add to cart    near=Kettle
        | Intent    extract    css=.total     ==    24.00 €
        """
        return self._runner.run("Intent", intent, operands, _options(locals()))

    @keyword(types=intent.__annotations__ | {"return": Call})
    def resolve_intent(self, intent: str, *operands: Any, **options: Any) -> Call:
        """Returns the backend's keyword and its arguments for an `Intent` with these arguments, running nothing.

        The locator is that of the element on the open page. With no page or no single match, it is translated from
        the target alone. Reads and waits give the backend's nearest equivalent.

        Example:
        | ${keyword}    ${args}=    Resolve Intent    click    Log in
        """
        from IntentLibrary.backends.resolving import resolve

        return resolve(self._runner, intent, operands, Options(**options))

    # Robot reads a keyword's arguments from the function that it wraps, so the two cannot drift apart.
    resolve_intent.__wrapped__ = intent

    @keyword
    def atomic_interact(
        self,
        action: str,
        *operands: Any,
        nth: int | None = None,
        near: str | None = None,
        frame_index: int | None = None,
        coordinate: str | list[float] | None = None,
        offset: str | list[float] | None = None,
        timeout: timedelta | None = None,
        force: bool = False,
        button: Button = Button.left,
        modifiers: str | list[str] | None = None,
        clear_first: bool = True,
        verify: bool = True,
        key: str | None = None,
        direction: Direction | None = None,
        amount: float | None = None,
        drag_to: str | None = None,
        drag_to_coordinate: str | list[float] | None = None,
        return_delta: bool = False,
        settle_time: timedelta | None = None,
        wait_for: str | None = None,
        wait_for_timeout: timedelta | None = None,
        dialog: DialogAction | None = None,
        prompt_text: str | Secret | None = None,
        session_id: str | None = None,
        record: bool | None = None,
        bdd_group: str | None = None,
        bdd_intent: BddIntent | None = None,
    ) -> StepResult:
        """Finds, validates and acts as one operation, with trusted input. The deadline is 2 s.

        | =Action= | =Operands= | =Its own options= |
        | ``click``, ``dblclick``, ``hover`` | target | ``button``, ``modifiers`` (such as ``Control+Shift``) |
        | ``type`` | target, value | ``clear_first``, ``verify`` |
        | ``clear`` | target | ``verify`` |
        | ``key`` | optional target, a key or a chord | ``key``, in place of the operand |
        | ``scroll`` | optional target | ``direction``, ``amount`` in pixels (one viewport by default) |
        | ``drag_and_drop`` | target | ``drag_to`` or ``drag_to_coordinate`` |

        | =Option= | =Meaning= |
        | ``coordinate`` | Stands in for the target: ``120,80`` in CSS pixels of the viewport. |
        | ``offset`` | Where to aim, as ``dx,dy`` from the centre of the element. |
        | ``frame_index`` | Search this frame only. 0 is the main frame; the rest follow in document order. |
        | ``return_delta`` | Add ``delta`` to the result: changed elements, URL, requests, console and errors. |
        | ``settle_time`` | The pause before the delta is taken, 250 ms by default. Without a delta there is none. |

        The other options are those of `Intent`. Returns the `step result`.

        Example:
        | Atomic Interact    type             Search         kettle    wait_for=text:1 result
        | Atomic Interact    drag_and_drop    text=Kettle    drag_to=testid=wishlist
        """
        return self._runner.run("Atomic Interact", action, operands, _options(locals()))

    @keyword
    def get_semantic_surface(
        self,
        target: str | None = None,
        *,
        interactive_only: bool = False,
        max_lines: int = 400,
        nth: int | None = None,
        near: str | None = None,
        session_id: str | None = None,
    ) -> str:
        """Returns an outline of roles, names, values and states, across frames and shadow roots.

        Each line is an element, and its ``node=`` is a target: ``textbox "Username" value="demo" [node=5]``.
        With ``target``, only that element and what it holds are shown. The last line says what was left out.

        Example:
        | ${surface}=    Get Semantic Surface    interactive_only=True
        """
        surface = self._runner.surface(
            target, Options(nth=nth, near=near, session_id=session_id), interactive_only, max_lines
        )
        log.info(surface)
        return surface

    @keyword
    def get_intent_capabilities(self, *, session_id: str | None = None) -> list[str]:
        """Returns the names of what the open page or screen can do beyond the common ground.

        The names are ``cdp``, ``isolated_world``, ``beforeunload``, ``network_events``, ``native_drag`` and ``touch``.

        Example:
        | ${capabilities}=    Get Intent Capabilities
        | Skip If    'beforeunload' not in $capabilities
        """
        return self._runner.capabilities(session_id)

    @keyword
    def get_last_step(self) -> StepResult | None:
        """Returns the `step result` of the latest `Intent`, `Atomic Interact` or `Execute Step`, passed or failed.

        Example:
        | Run Keyword And Ignore Error    Intent    click    Pay now
        | ${step}=    Get Last Step
        | Should Be Equal    ${step.error_kind}    covered
        """
        return self._runner.last
