"""Execute Step."""

from typing import Any

from robotlibcore import keyword as robot_keyword

from IntentLibrary import private
from IntentLibrary.engine.runner import Runner
from IntentLibrary.result import StepResult
from IntentLibrary.steps.options import BddIntent, DetailLevel


class ExecuteKeywords:
    def __init__(self, runner: Runner, library: type) -> None:
        self._runner = runner
        # Robot knows a library by the name that it was imported with.
        for name in (library.__name__, library.__module__, f"{library.__module__}.{library.__name__}"):
            private.leave_arguments_unresolved(name, "Execute Step")

    @robot_keyword
    def execute_step(
        self,
        keyword: str = "",
        *args: Any,
        expression: str | None = None,
        assign_to: str | list[str] | None = None,
        record: bool | None = None,
        timeout_ms: float | None = None,
        pre_validate_timeout_ms: float = 500,
        raise_on_failure: bool = True,
        detail_level: DetailLevel = DetailLevel.minimal,
        scenario_hint: str | None = None,
        session_id: str | None = None,
        bdd_group: str | None = None,
        bdd_intent: BddIntent | None = None,
    ) -> StepResult:
        """Runs any keyword, or a Python ``expression``, under a timeout, and records it. Returns the `step result`.

        It records without `Start Step Recording`, and until `Stop Step Recording`. Its options may stand anywhere;
        every other argument goes to the keyword, with its variables resolved once.

        | =Option= | =Meaning= |
        | ``expression`` | In place of a keyword: run through ``Evaluate``. |
        | ``assign_to`` | One name or several, as ``a,b`` or a list, for what the keyword returns. |
        | ``record`` | True or False overrides the gate of `Start Step Recording`. |
        | ``timeout_ms`` | See below. Zero or less turns it off. |
        | ``pre_validate_timeout_ms`` | See below. Zero or less skips the check and the default timeout. |
        | ``raise_on_failure`` | False returns the failure in the result. |
        | ``detail_level`` | ``standard`` adds ``arguments`` and ``timeout_ms`` to the result, ``full`` ``messages``. |
        | ``scenario_hint`` | With no backend imported, imports the installed libraries that these words call for. |
        | ``session_id`` | A session from `New Intent Session`. |
        | ``bdd_group``, ``bdd_intent`` | See `Build Test Suite`. |

        The default timeout is 5000 for a backend's element action, 60000 for its navigation, 2000 for its getters,
        30000 for an HTTP call, and none for anything else. A backend's keyword gets it as the backend's own timeout,
        so nothing lands late. Any other keyword is abandoned, and may still take effect.

        Before a backend's element action, the element must become visible and enabled within
        ``pre_validate_timeout_ms``. The check is tried once more after 200 ms.

        Example:
        | Execute Step    Get Text    css=.total    assign_to=total
        | Execute Step    expression=float($total.split()[0])    assign_to=amount
        | ${step}=    Execute Step    GET    ${URL}/api/stock    timeout_ms=1000    raise_on_failure=False
        """
        # From Robot, the options arrive among the arguments. A caller in Python gives them by name.
        given = {name: value for name, value in locals().items() if name not in ("self", "keyword", "args")}
        from IntentLibrary.execute_step.running import execute

        return execute(self._runner, [keyword, *args] if keyword else list(args), given)
