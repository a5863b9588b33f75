"""The signature and the documentation of a step keyword, made from the declarations of its verbs and options."""

from collections.abc import Callable
from dataclasses import fields
from inspect import Parameter, cleandoc, signature
from typing import Any, TypeVar, get_args

from IntentLibrary.steps.options import Options
from IntentLibrary.steps.verbs import VERBS

F = TypeVar("F", bound=Callable[..., Any])


def takes_steps_of(keyword: str) -> Callable[[F], F]:
    """Spells ``**options`` out for Robot and Libdoc, and fills in %VERBS% and %OPTIONS% in the docstring."""
    verbs = VERBS[keyword].values()
    options = [option for option in fields(Options) if any(option.name in verb.options for verb in verbs)]
    verb_rows = [f"| ``{verb.name}`` | {verb.operands} | {verb.seconds:g} s | {verb.doc} |" for verb in verbs]
    option_rows = [f"| ``{option.name}`` | {get_args(option.type)[1]} |" for option in options]

    def declare(function: F) -> F:
        declared = signature(function)
        named = [Parameter(one.name, Parameter.KEYWORD_ONLY, default=one.default) for one in options]
        vars(function)["__signature__"] = declared.replace(parameters=[*[*declared.parameters.values()][:-1], *named])
        function.__annotations__ |= {option.name: get_args(option.type)[0] for option in options}
        function.__doc__ = (
            cleandoc(function.__doc__ or "")
            .replace("%VERBS%", "\n".join(["| =Verb= | =Operands= | =Deadline= | =Note= |", *verb_rows]))
            .replace("%OPTIONS%", "\n".join(["| =Option= | =Meaning= |", *option_rows]))
        )
        return function

    return declare
