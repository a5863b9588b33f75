"""An operation of the runtime as a script, and its reply as a value."""

import json
from typing import TypeVar

from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.page.protocol import Operation

A = TypeVar("A")
R = TypeVar("R")

# Not globalThis, which in Firefox is a sandbox that lasts for one script.
RUNTIME = "window[Symbol.for('IntentLibrary')]"


def invocation(operation: Operation[A, R], args: A, caller: str = "") -> str:
    """The expression gives JSON, or undefined if there is no runtime that ``caller`` has claimed."""
    return f'{RUNTIME}?.call("{operation.name}", {json.dumps(args)}, "{caller}")'


def result_of(operation: Operation[A, R], text: str) -> R:
    reply = json.loads(text)
    match reply["kind"]:
        case "invalid":
            raise Refusal(ErrorKind.USAGE, reply["value"], ['text="…" for plain text, or role=, css= or xpath='])
        case "errorPage":
            raise error_page()
        case "error":
            raise Refusal(ErrorKind.UNSUPPORTED, f"the page broke the library's {operation.name}: {reply['value']}")
    result: R = reply.get("value")
    return result


def error_page() -> Refusal:
    return Refusal(ErrorKind.NAVIGATION, "the browser shows its own error page", ["Intent    navigate    <url>"])
