"""A step as the calls that do it in a suite without IntentLibrary: its equivalent, and the waiting around that."""

from dataclasses import replace

from IntentLibrary.backends.base import Call
from IntentLibrary.backends.equivalents import Request, equivalent


class Source(str):
    """A cell of a suite, as opposed to a value that is yet to be escaped."""


class Named(Source):
    """A cell that is meant as ``name=value``: an option or a locator."""


class Retried(Call):
    """A check that looks once, and is to be repeated until it passes or ``duration`` is over."""

    duration = "10s"


# By backend and action: the controls on which its keyword does something else than the step did.
_WRONG_CONTROLS = {
    ("Browser", "select"): ("text", "editor"),
    ("SeleniumLibrary", "select"): ("text", "editor"),
    ("SeleniumLibrary", "fill"): ("value",),
}
# By mode and operator. Browser's getters take the operator themselves.
_ASSERTIONS = {
    "SeleniumLibrary": {
        ("text", "=="): "Element Text Should Be",
        ("text", "!="): "Element Text Should Not Be",
        ("text", "*="): "Element Should Contain",
        ("text", "not contains"): "Element Should Not Contain",
        ("title", "=="): "Title Should Be",
        ("url", "=="): "Location Should Be",
        ("url", "*="): "Location Should Contain",
        ("value", "=="): "Element Attribute Value Should Be",
        ("count", "=="): "Page Should Contain Element",
    },
    "AppiumLibrary": {
        ("text", "=="): "Element Text Should Be",
        ("text", "*="): "Element Should Contain Text",
        ("text", "not contains"): "Element Should Not Contain Text",
    },
}
_CONDITIONS: dict[str, dict[str, tuple[str, ...]]] = {
    "Browser": {
        "text": ("Wait For Condition", "Text", "body", "contains"),
        "text_hidden": ("Wait For Condition", "Text", "body", "not contains"),
        "url": ("Wait For Condition", "Url", "contains"),
        "predicate": ("Wait For Function",),
    },
    "SeleniumLibrary": {
        "text": ("Wait Until Page Contains",),
        "text_hidden": ("Wait Until Page Does Not Contain",),
        "url": ("Wait Until Location Contains",),
    },
    "AppiumLibrary": {
        "text": ("Wait Until Page Contains",),
        "text_hidden": ("Wait Until Page Does Not Contain",),
    },
}


def calls_for(backend: str, request: Request) -> list[Call] | None:
    """None where the backend's keywords cannot do the same. The last call returns what an ``extract`` reads."""
    if request.control in _WRONG_CONTROLS.get((backend, request.action), ()):
        return None
    # AppiumLibrary can only tap a box, which would toggle one that is already as it should be.
    if backend == "AppiumLibrary" and request.action in ("check", "uncheck"):
        return None
    if request.secret and (backend == "AppiumLibrary" or request.action not in ("fill", "type")):
        request = replace(request, values=[Source(f"{request.values[0][:-1]}.value}}"), *request.values[1:]])
    if request.assertion:
        return _assertion(backend, request)
    # Given a locator, SeleniumLibrary's Press Keys would click the element first.
    needs_focus = (backend, request.action) == ("SeleniumLibrary", "press") and request.locator is not None
    call = equivalent(backend, replace(request, locator=None) if needs_focus else request)
    if call is None:
        return None
    if needs_focus:
        return [*_waiting(backend, request), Call("Set Focus To Element", [request.locator]), call]
    if request.action.startswith("assert_"):
        return [Call(call.keyword, [*call.args, *_timeout(request.timeout)])]
    return [*_waiting(backend, request), *_preparing(backend, request), call]


def condition_calls(backend: str, kind: str, subject: str, timeout: str | None) -> list[Call] | None:
    """``subject`` is the locator of a ``selector`` condition, and the text of another."""
    if kind.startswith("selector"):
        action = "assert_visible" if kind == "selector" else "assert_hidden"
        return calls_for(backend, Request(action, subject, timeout=timeout))
    if kind not in _CONDITIONS[backend]:
        return None
    keyword, *args = _CONDITIONS[backend][kind]
    return [Call(keyword, [*args, subject, *_timeout(timeout)])]


def _timeout(timeout: str | None) -> list[str]:
    return [Named(f"timeout={timeout}")] if timeout else []


def _waiting(backend: str, request: Request) -> list[Call]:
    """Browser's keywords wait by themselves, for the library's timeout."""
    if request.locator is None or request.mode == "count" or (backend == "Browser" and not request.timeout):
        return []
    may_be_hidden = request.action in ("check", "uncheck", "upload") or request.mode != "text"
    if backend == "Browser":
        state = "attached" if may_be_hidden else "visible"
        return [Call("Wait For Elements State", [request.locator, state, *_timeout(request.timeout)])]
    keyword = "Wait Until Page Contains Element" if may_be_hidden else "Wait Until Element Is Visible"
    return [Call(keyword, [request.locator, *_timeout(request.timeout)])]


def _preparing(backend: str, request: Request) -> list[Call]:
    if backend == "AppiumLibrary" and request.action in ("fill", "type"):
        return [Call("Clear Text", [request.locator])]
    if backend == "SeleniumLibrary" and request.control == "multiselect":
        return [Call("Unselect All From List", [request.locator])]
    return []


def _assertion(backend: str, request: Request) -> list[Call] | None:
    from assertionengine import AssertionOperator

    assert request.assertion
    (name, expected), getter = request.assertion, equivalent(backend, request)
    operator = AssertionOperator[name].value
    if backend == "Browser":
        return getter and [*_waiting(backend, request), Call(getter.keyword, [*getter.args, name, expected])]
    keyword = _ASSERTIONS[backend].get((request.mode, operator))
    if keyword is None or getter is None:
        return None
    last = {"value": ["value", expected], "count": [Named(f"limit={expected}")]}.get(request.mode, [expected])
    check = Retried(keyword, [*getter.args, *last])
    check.duration = request.timeout or check.duration
    return [check, getter] if request.returns else [check]
