"""Selecting options and files."""

import base64
import mimetypes
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from IntentLibrary.backends.equivalents import Request
from IntentLibrary.deadline import Deadline
from IntentLibrary.engine.options import Match
from IntentLibrary.engine.values import Option, pick_options
from IntentLibrary.engine.waiting import until
from IntentLibrary.engine.web.attempt import Actor
from IntentLibrary.engine.web.finder import Json, Spot
from IntentLibrary.engine.web.keyboard import type_into
from IntentLibrary.engine.web.pointing import click_on, query_of
from IntentLibrary.engine.web.verdicts import Armed
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.targets import Query, parse_target, quoted

T = TypeVar("T")
MAX_ATOMIC_UPLOAD = 50 * 2**20
_ECHO_SECONDS = 0.5
# How long a combobox that filters gets to show an option before its label is typed.
_OPEN_SECONDS = 0.3


def _choices(actor: Actor) -> Armed:
    with actor.armed(query_of(actor), "choices") as armed:
        return armed


def _pick(actor: Actor, choices: Json, wanted: tuple[str, ...]) -> list[int]:
    options = [Option(one["label"], one["value"], one["disabled"]) for one in choices["options"]]
    return pick_options(options, wanted, actor.step.options.match)


def select(actor: Actor) -> None:
    step, listed = actor.step, _choices(actor)
    choices = listed.reply
    if choices["control"] not in ("select", "multiselect"):
        _select_in_popup(actor)
        return
    if len(step.values) > 1 and not choices["multiple"]:
        raise Refusal(ErrorKind.USAGE, f"it takes one option, and {len(step.values)} were given")
    indexes = sorted(set(_pick(actor, choices, step.values)))
    if indexes == [at for at, option in enumerate(choices["options"]) if option["selected"]]:
        actor.report.notes.append("That was selected already.")
        return
    labels = [choices["options"][index]["label"] for index in indexes]
    with actor.armed(query_of(actor), "select", listed.spot, indexes=indexes, labels=labels) as armed:
        request = Request("select", values=[str(index) for index in indexes], match="index")
        actor.deliver(armed, lambda: actor.ask(armed, "apply"), request)
    if step.options.verify and actor.settled(armed, lambda state: state["selected"] == indexes, _ECHO_SECONDS):
        hint = "verify=False, if the page is meant to reset the choice"
        raise Refusal(ErrorKind.VALUE_NOT_KEPT, f"the page did not keep {', '.join(labels)} selected", [hint])


def _select_in_popup(actor: Actor) -> None:
    """Each part has a loop of its own, so that no click is made twice."""
    actor.give_up_keyword("it knows only the HTML select")
    for wanted in actor.step.values:
        _choose_option(actor, wanted)
    if len(actor.step.values) > 1 or actor.memory.get("multiple"):
        _drop_other_options(actor)


def _retrying(actor: Actor, attempt: Callable[..., T]) -> T:
    return until(actor.page.deadline, attempt, actor.page.pause, actor.report.trail)


def _choose_option(actor: Actor, wanted: str) -> None:
    query = query_of(actor)
    if not _retrying(actor, lambda: _choices(actor)).reply["open"]:
        _retrying(actor, lambda: click_on(actor, query))
    opening, typed = Deadline(_OPEN_SECONDS), False

    def click_option() -> None:
        nonlocal typed
        listed = _choices(actor)
        try:
            option = listed.reply["options"][_pick(actor, listed.reply, (wanted,))[0]]
        except NotYet as absent:
            # A long list shows an option only once it is searched for.
            by_label = actor.step.options.match in (Match.label, Match.text)
            if (
                listed.reply["editable"]
                and by_label
                and opening.passed
                and not typed
                and absent.kind is ErrorKind.MISSING
            ):
                actor.memory["unfiltered"] = absent
                type_into(actor, query, wanted, by_keys=True)
                typed = True
            raise actor.memory["unfiltered"] if typed and not listed.reply["options"] else absent from None
        actor.memory["multiple"] = listed.reply["multiple"] and listed.reply["element"]["role"] == "listbox"
        if not (option["selected"] and listed.reply["multiple"]):
            _click_option(actor, listed, option["label"])

    _retrying(actor, click_option)


def _click_option(actor: Actor, listed: Armed, label: str) -> None:
    spot = Spot.exactly(listed.spot.frame, kind="option", value=label, owner=listed.reply["owner"])
    click_on(actor, Query(parse_target(f"role=option[name={quoted(label)}]")), spot, role="")


def _drop_other_options(actor: Actor) -> None:
    """A list box that takes several ends up with exactly those that were given, as a select does."""
    if not actor.memory["multiple"]:
        return
    listed = _retrying(actor, lambda: _choices(actor))
    wanted = _retrying(actor, lambda: _pick(actor, listed.reply, actor.step.values))
    for index, option in enumerate(listed.reply["options"]):
        if option["selected"] and index not in wanted:
            _retrying(actor, lambda label=option["label"]: _click_option(actor, listed, label))


def upload(actor: Actor) -> None:
    paths = [Path(path) for path in actor.step.values]
    with actor.armed(query_of(actor), "upload", count=len(paths)) as armed:
        actor.deliver(
            armed, lambda: actor.ask(armed, "apply", _contents(paths)), Request("upload", values=actor.step.values)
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
