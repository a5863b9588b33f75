"""Resolve Intent: the backend's keyword for a step, without running it."""

from contextlib import suppress

from robot.api.types import Secret

from IntentLibrary.backends.discovery import keyword_table
from IntentLibrary.engine.keyword_calls import Call, KeywordRequest
from IntentLibrary.engine.runner import Runner
from IntentLibrary.errors import ErrorKind, StepError
from IntentLibrary.result import Element
from IntentLibrary.steps.options import Options
from IntentLibrary.steps.parsing import read_step


def resolve(runner: Runner, intent: str, operands: tuple[object, ...], options: Options) -> Call:
    settings = runner.sessions.settings
    step = read_step("Intent", intent, operands, options, settings)
    backend = runner.sessions.enter(options.session_id)[1]
    table = keyword_table(backend.name)
    action, query = step.action, step.query
    if action == "wait_for" and step.condition and step.condition.query:
        action = "assert_hidden" if step.condition.kind == "selector_hidden" else "assert_visible"
        query = step.condition.query
    element, locator = Element(), None
    if query:
        if options.mode != "count":
            with suppress(StepError):
                element = runner.look("resolve", lambda screen: screen.identify(query), options.session_id, seconds=0)
        locator = table.locator(element) or table.translated(query, settings.test_id_attribute)
    secret = step.secret or element.control == "password"
    match = step.options.match
    values = [Secret(value) if secret else value for value in step.values]
    request = KeywordRequest(
        action, locator, values, element.control, secret, match, options.mode, options.attribute_name, step.chord
    )
    call = table.call(request) if locator or not query else None
    if call is None:
        raise StepError(ErrorKind.UNSUPPORTED, f"{backend.name} has no single keyword and locator to {step}.")
    # The backends share many keyword names.
    qualified = len(runner.sessions.backends.imported(settings)) > 1
    return Call(f"{backend.alias}.{call.keyword}", call.args) if qualified else call
