"""The libraries that a scenario described in words calls for."""

import re
from importlib.util import find_spec

# For each kind of scenario: its words, and the libraries that serve it, the preferred one first.
_WEB = ("Browser", "SeleniumLibrary")
_KINDS = {
    r"mobile|android|ios|iphone|ipad|appium|native app": ("AppiumLibrary",),
    r"web\w*|browser|page|site|selenium|playwright|chrom\w+|firefox": _WEB,
    r"apis?|rest|restful|http(?!s?://)|endpoints?|graphql|json": ("RequestsLibrary",),
}


def installed_web_backend() -> str | None:
    return next(filter(find_spec, _WEB), None)


def libraries_for(scenario: str) -> list[str]:
    """One installed library for each kind of scenario that the text mentions."""
    text = scenario.lower()
    kinds = [libraries for words, libraries in _KINDS.items() if re.search(rf"\b({words})\b", text)]
    # "The login page of the Android app" calls for one UI library, not two.
    if ("AppiumLibrary",) in kinds and _WEB in kinds:
        kinds.remove(_WEB)
    if "selenium" in text:
        kinds = [libraries[::-1] for libraries in kinds]
    return [name for libraries in kinds if (name := next(filter(find_spec, libraries), None))]
