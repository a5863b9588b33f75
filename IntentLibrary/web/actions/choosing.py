"""Selecting options and files."""

import base64
import mimetypes
from pathlib import Path

from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, Refusal
from IntentLibrary.web.actions.pointing import query_of
from IntentLibrary.web.actions.popups import Popup, choices_of, pick
from IntentLibrary.web.attempt import Actor

MAX_ATOMIC_UPLOAD = 50 * 2**20
_ECHO_SECONDS = 0.5


def select(actor: Actor) -> None:
    step, listed = actor.step, choices_of(actor)
    choices = listed.reply
    if choices["control"] not in ("select", "multiselect"):
        Popup(actor).select()
        return
    if len(step.values) > 1 and not choices["multiple"]:
        raise Refusal(ErrorKind.USAGE, f"it takes one option, and {len(step.values)} were given")
    indexes = sorted(set(pick(actor, choices, step.values)))
    if indexes == [at for at, option in enumerate(choices["options"]) if option["selected"]]:
        actor.report.notes.append("That was selected already.")
        return
    labels = [choices["options"][index]["label"] for index in indexes]
    with actor.armed(query_of(actor), "select", listed.spot, indexes=indexes, labels=labels) as armed:
        request = KeywordRequest("select", values=[str(index) for index in indexes], match="index")
        actor.deliver(armed, lambda: actor.ask(armed, "apply"), request)
    if step.options.verify and actor.settled(armed, lambda state: state["selected"] == labels, _ECHO_SECONDS):
        hint = "verify=False, if the page is meant to reset the choice"
        raise Refusal(ErrorKind.VALUE_NOT_KEPT, f"the page did not keep {', '.join(labels)} selected", [hint])


def upload(actor: Actor) -> None:
    paths = [Path(path) for path in actor.step.values]
    with actor.armed(query_of(actor), "upload", count=len(paths)) as armed:
        if armed.reply["filled"]:
            actor.give_up_keyword("backends differ on whether files replace those that are there")
        actor.deliver(
            armed,
            lambda: actor.ask(armed, "apply", _contents(paths)),
            KeywordRequest("upload", values=actor.step.values),
        )


def _contents(paths: list[Path]) -> list[dict[str, str]]:
    if sum(path.stat().st_size for path in paths) > MAX_ATOMIC_UPLOAD:
        cause = f"files of more than {MAX_ATOMIC_UPLOAD >> 20} MB in all can be given only to the backend's keyword"
        raise Refusal(ErrorKind.UNSUPPORTED, cause, ["atomic=False, with one file at a time"])
    return [
        {
            "name": path.name,
            "type": mimetypes.guess_type(path)[0] or "",
            "base64": base64.b64encode(path.read_bytes()).decode(),
        }
        for path in paths
    ]
