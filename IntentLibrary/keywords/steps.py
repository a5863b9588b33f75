"""Intent, Atomic Interact and the keywords that inspect them."""

from typing import Any, cast

from robotlibcore import keyword

from IntentLibrary import log
from IntentLibrary.engine.keyword_calls import Call
from IntentLibrary.engine.runner import Runner
from IntentLibrary.keywords.signatures import takes_steps_of
from IntentLibrary.result import StepResult
from IntentLibrary.steps.options import Options


class StepKeywords:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    @keyword
    @takes_steps_of("Intent")
    def intent(self, intent: str, *operands: Any, **options: Any) -> Any:
        """Does one step, the same on every backend. If it passes, it happened once, to the element it names.

        %VERBS%

        The library delivers its own input, unless something watches the backend's keywords: tracing, presenter mode,
        plugins, an event listener or ``Set Selenium Speed``. Then the backend's keyword does, and the log names it.

        %OPTIONS%

        Returns the value for ``extract``, and the `step result` otherwise.

        Example:
        | Intent    fill       Username       demo
        | Intent    click      Add to cart    near=Kettle
        | Intent    extract    css=.total     ==    24.00 €
        """
        return self._runner.run("Intent", intent, operands, Options(**options))

    @keyword
    @takes_steps_of("Intent")
    def resolve_intent(self, intent: str, *operands: Any, **options: Any) -> Call:
        """Returns the backend's keyword and its arguments for an `Intent` with these arguments, running nothing.

        The locator is that of the element on the open page. With no page or no single match, it is translated from
        the target alone. Reads and waits give the backend's nearest equivalent.

        Example:
        | ${keyword}    ${args}=    Resolve Intent    click    Log in
        """
        from IntentLibrary.backends.resolving import resolve

        return resolve(self._runner, intent, operands, Options(**options))

    @keyword
    @takes_steps_of("Atomic Interact")
    def atomic_interact(self, action: str, *operands: Any, **options: Any) -> StepResult:
        """Finds, validates and acts as one operation, with the library's own trusted input. Returns the `step result`.

        %VERBS%

        %OPTIONS%

        Example:
        | Atomic Interact    type             Search         kettle    wait_for=text:1 result
        | Atomic Interact    drag_and_drop    text=Kettle    drag_to=testid=wishlist
        """
        return cast(StepResult, self._runner.run("Atomic Interact", action, operands, Options(**options)))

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

        The names are ``cdp``, ``isolated_world``, ``beforeunload``, ``network_events``, ``native_drag``, ``touch`` and
        ``native_screen``.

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
