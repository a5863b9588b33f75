"""Pressing keys and entering text."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from IntentLibrary.engine import messages
from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.steps.keys import NAMED, Key, key_for
from IntentLibrary.steps.values import is_kept
from IntentLibrary.targets import Query
from IntentLibrary.transports.inputs import Input, Stroke, Text
from IntentLibrary.web.actions.pointing import holding, query_of
from IntentLibrary.web.attempt import Actor
from IntentLibrary.web.finder import Json, Spot
from IntentLibrary.web.verdicts import Armed

# No key types these: a tab would leave the field, and WebDriver reads the private use area as key names.
_KEYLESS = re.compile("[\x00-\x09\x0b-\x1f\x7f\ue000-\uf8ff\ufe0f\u200d\U00010000-\U0010ffff]")
# How long a page that set a timer, or asked for a frame, when the field got the focus is given to act on it.
_TIMER_SECONDS, _FRAME_SECONDS = 0.25, 0.05
# How long a page that renders the value later is given to do so.
_ECHO_SECONDS = 0.3
_SECONDS_A_KEY = 0.05
_MAX_ENTRIES = 4


def strokes(key: Key) -> list[Input]:
    return [Stroke("down", key), Stroke("up", key)]


def press(actor: Actor) -> None:
    chord = actor.step.chord
    assert chord
    query = replace(query_of(actor, "focus"), want="keys")
    with actor.armed(query, "press", modifiers=len(chord.modifiers)) as armed:
        if not chord.key.code:
            actor.give_up_keyword("it has no name for this key")
        actor.deliver(armed, holding(chord.modifiers, strokes(chord.key)), KeywordRequest("press", chord=chord))


def enter_text(actor: Actor) -> None:
    step = actor.step
    text = step.values[0].replace("\r\n", "\n") if step.values else ""
    by_keys = step.action == "type" or not step.options.verify or "by_keys" in actor.memory
    armed, verdict = type_into(actor, query_of(actor), text, by_keys)
    if step.options.verify:
        _verify(actor, armed, verdict, text, by_keys)
    if step.options.commit and armed.reply["control"] != "value":
        committed = False
        with suppress(Refusal):
            committed = actor.ask(armed, "commit")
        if not committed:
            actor.report.notes.append("The field was gone before its change could be committed.")


def type_into(actor: Actor, query: Query, text: str, by_keys: bool, spot: Spot | None = None) -> tuple[Armed, Json]:
    options = actor.step.options
    args: Json = {"text": text, "replace": options.clear_first, "follow": not options.verify}
    with actor.armed(query, "type", spot, seconds=len(text) * _SECONDS_A_KEY, **args) as armed:
        reply = armed.reply
        if reply["control"] == "value":
            actor.give_up_keyword("backends differ on dates, times, ranges and colours")
            return armed, actor.deliver(armed, lambda: actor.ask(armed, "apply"))
        if not _restless_seconds(reply) or not actor.once("wait for the page's timer"):
            if not text and not (options.clear_first and not reply["empty"]):
                return armed, {"holding": {"value": reply["before"]}}
            _check_keyword(actor, reply, text)
            return armed, actor.deliver(
                armed, lambda: _send(actor, armed, text, by_keys), KeywordRequest("fill", values=[text])
            )
    actor.page.pause(min(_restless_seconds(reply), actor.page.deadline.left / 2))
    return type_into(actor, query, text, by_keys, spot)


def _restless_seconds(reply: Json) -> float:
    return _TIMER_SECONDS if reply.get("timers") else _FRAME_SECONDS if reply.get("frames") else 0


def _check_keyword(actor: Actor, reply: Json, text: str) -> None:
    if not text or reply["control"] == "editor":
        actor.give_up_keyword("backends differ on empty values and on editors")
    elif _KEYLESS.search(text) or "\n" in text:
        actor.give_up_keyword("backends differ on some characters of this text")
    elif not actor.step.options.verify:
        actor.give_up_keyword("verify=False types key by key on every backend")


def _send(actor: Actor, armed: Armed, text: str, by_keys: bool) -> None:
    options = actor.step.options
    if armed.reply["control"] == "editor" and options.clear_first and not armed.reply["empty"]:
        # A rich editor keeps a selection of its own, which only its own shortcut is sure to set.
        actor.page.send(holding([NAMED["Meta" if armed.reply["mac"] else "Control"]], strokes(key_for("a"))))
        actor.give_turn(armed, anyway=True)
    if not text:
        actor.page.send(strokes(NAMED["Backspace"]))
    elif options.verify:
        _send_text(actor, armed, text, by_keys)
    else:
        # One-time-code boxes may pass the focus on from a timer.
        for char in text:
            _send_text(actor, armed, char, by_keys)
            actor.give_turn(armed)


def _send_text(actor: Actor, armed: Armed, text: str, by_keys: bool) -> None:
    for keyless, characters in groupby(text, lambda char: not by_keys or bool(_KEYLESS.match(char))):
        if not keyless:
            actor.page.send([stroke for char in characters for stroke in strokes(key_for(char))])
        elif actor.page.inserts_text:
            actor.page.send([Text("".join(characters))])
        else:
            actor.ask(armed, "insert", "".join(characters))


def _verify(actor: Actor, armed: Armed, verdict: Json, text: str, by_keys: bool) -> None:
    reply, options = armed.reply, actor.step.options
    wanted = reply.get("made", text if options.clear_first else reply.get("before", "") + text)
    if verdict.get("typed") and ("interrupted" in verdict or (by_keys and text.endswith("\n"))):
        return
    if "interrupted" in verdict and "made" not in reply:
        raise Refusal(
            verdict["interrupted"].kind, f"only a part of the text was entered: {verdict['interrupted'].cause}"
        )
    disturbed = verdict.get("disturbed") or verdict.get("state") == "broken"
    now = verdict.get("holding")

    def kept(state: Json) -> bool:
        return (
            bool(state["value"] == wanted) if reply["control"] == "password" else is_kept(wanted, state["value"] or "")
        )

    if seconds := _restless_seconds(reply):
        actor.page.pause(min(seconds, actor.page.deadline.left / 2))
        disturbed = True
    elif now and kept(now) and not verdict.get("deferred"):
        return
    now = actor.settled(armed, kept, 0 if disturbed else _ECHO_SECONDS)
    # A field that has gone may have been given its whole text first, as in a form that moves on by itself.
    if now is None and (verdict.get("typed") or "made" in reply or verdict.get("holding")):
        return
    found = now["value"] or "" if now else ""
    refusal = messages.not_kept(wanted, found, actor.report.facts.typed_secret)
    # A mask that works on keys ignores text that comes at once.
    ignored = not by_keys and "made" not in reply and not verdict.get("typed") and is_kept(reply["before"], found)
    entries = actor.memory["entries"] = actor.memory.get("entries", 0) + 1
    if not options.clear_first or entries >= _MAX_ENTRIES or not (disturbed or ignored):
        raise refusal
    if ignored and not disturbed:
        actor.memory["by_keys"] = True
    actor.give_up_keyword("the page disturbed the field while it typed")
    raise NotYet(ErrorKind.VALUE_NOT_KEPT, refusal.cause, refusal.hints, at_once=True)
