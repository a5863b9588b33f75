"""Finds the imported backends, importing none."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from robot.libraries.BuiltIn import BuiltIn

from IntentLibrary import private
from IntentLibrary.engine.backend import Backend
from IntentLibrary.errors import ErrorKind, StepError, did_you_mean
from IntentLibrary.settings import Settings

if TYPE_CHECKING:
    from IntentLibrary.backends.launch import LaunchPlan
    from IntentLibrary.backends.table import KeywordTable

# The package of each backend, by the name of its library's class and package. It has an ``adapter`` with an
# ``Adapter``, ``keywords`` with a ``TABLE``, and ``launch`` with a ``Plan``. Each is imported on first use.
ADAPTERS = {
    "Browser": "IntentLibrary.backends.browser",
    "SeleniumLibrary": "IntentLibrary.backends.selenium",
    "AppiumLibrary": "IntentLibrary.backends.appium",
}


@cache
def keyword_table(backend: str) -> "KeywordTable":
    table: KeywordTable = import_module(f"{ADAPTERS[backend]}.keywords").TABLE
    return table


def launch_plan(backend: str, settings: Settings) -> "LaunchPlan":
    plan: LaunchPlan = import_module(f"{ADAPTERS[backend]}.launch").Plan(settings)
    return plan


def backend_name(library: object) -> str | None:
    """Which backend ``library`` is an instance of, subclasses included."""
    for base in type(library).__mro__:
        if base.__name__ in ADAPTERS and base.__module__.partition(".")[0] == base.__name__:
            return base.__name__
    return None


class ImportedBackends:
    def __init__(self) -> None:
        # Keyed by id; each adapter keeps its library alive, so no id is reused.
        self._adapters: dict[int, Backend] = {}

    def imported(self, settings: Settings) -> list[Backend]:
        libraries: Any = BuiltIn().get_library_instance(all=True)
        found = [(alias, library, backend_name(library)) for alias, library in libraries.items()]
        return [self._adapter(name, library, alias, settings) for alias, library, name in found if name]

    def choose(self, settings: Settings, wanted: str | None = None) -> Backend:
        choices = self.imported(settings)
        if wanted := wanted or settings.backend:
            choices = _named(choices, wanted)
        if not choices:
            raise StepError(
                ErrorKind.NO_BACKEND,
                "No backend is imported. IntentLibrary drives Browser, SeleniumLibrary or AppiumLibrary.",
                [f"Library    {name}" for name in ADAPTERS],
            )
        if len({id(choice) for choice in choices}) == 1:
            return choices[0]
        for name in private.library_search_order():
            for choice in choices:
                if _spelling(choice.alias) == _spelling(name):
                    return choice
        opened = [choice for choice in choices if choice.is_open()]
        if len(opened) == 1:
            return opened[0]
        aliases = [choice.alias for choice in choices]
        raise StepError(
            ErrorKind.NO_BACKEND,
            f"Several backends are imported ({', '.join(aliases)}), and {len(opened) or 'none'} of them "
            f"{'have' if opened else 'has'} something open.",
            [f"Library    IntentLibrary    backend={aliases[0]}", f"Set Library Search Order    {aliases[0]}"],
        )

    def close(self) -> None:
        while self._adapters:
            self._adapters.popitem()[1].close()

    def _adapter(self, name: str, library: Any, alias: str, settings: Settings) -> Backend:
        if id(library) not in self._adapters:
            self._adapters[id(library)] = import_module(f"{ADAPTERS[name]}.adapter").Adapter(library, alias, settings)
        adapter = self._adapters[id(library)]
        adapter.alias, adapter.settings = alias, settings
        return adapter


def _spelling(name: str) -> str:
    return name.lower().replace(" ", "").removesuffix("library")


def _named(choices: list[Backend], wanted: str) -> list[Backend]:
    named = [choice for choice in choices if _spelling(choice.alias) == _spelling(wanted)]
    named = named or [choice for choice in choices if _spelling(choice.name) == _spelling(wanted)]
    if not named:
        aliases = [choice.alias for choice in choices]
        raise StepError(
            ErrorKind.NO_BACKEND,
            f"The backend '{wanted}' is not imported.{did_you_mean(wanted, aliases)} "
            f"Imported backends: {', '.join(aliases) or 'none'}.",
            [f"Library    {name}" for name in ADAPTERS if _spelling(name) == _spelling(wanted)],
        )
    return named
