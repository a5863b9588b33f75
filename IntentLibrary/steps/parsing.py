"""Turns a keyword's arguments into a step, or says what is wrong with them before anything is touched."""

import math
import re
from collections.abc import Sequence
from dataclasses import fields, replace
from datetime import timedelta
from pathlib import Path

from robot.api.types import Secret

from IntentLibrary import log
from IntentLibrary.errors import UsageError, did_you_mean
from IntentLibrary.secrets import reveal
from IntentLibrary.settings import Settings
from IntentLibrary.steps.assertions import check_operator
from IntentLibrary.steps.conditions import parse_condition
from IntentLibrary.steps.keys import check_reaches_page, parse_chord, parse_modifiers
from IntentLibrary.steps.options import DialogAction, Direction, Match, Mode, Options
from IntentLibrary.steps.step import Point, Step
from IntentLibrary.steps.verbs import VERBS, Verb
from IntentLibrary.targets import PREFIXES, Query, parse_target

_DEFAULTS = {field.name: field.default for field in fields(Options)}
_LOOKS_NAMED = re.compile(r"([a-zA-Z_]+)=.*", re.DOTALL)
_NEEDS = {"attribute_name": "mode", "wait_for_timeout": "wait_for", "prompt_text": "dialog"}


def read_step(keyword: str, name: str, operands: Sequence[object], options: Options, settings: Settings) -> Step:
    verb = _verb(keyword, name)
    given = [option for option, default in _DEFAULTS.items() if getattr(options, option) != default]
    _check_options(verb, options, given)
    named, texts = _name_operands(keyword, verb, list(operands), options)
    values = _values(verb, texts, settings)
    query = narrowed(Query(parse_target(named["target"]), want=verb.want), options) if "target" in named else None
    source = named.get("condition", options.wait_for)
    condition = None if source is None else parse_condition(reveal(source))
    if condition and condition.query and "condition" in named:
        condition = replace(condition, query=narrowed(condition.query, options))
    elif not query and (idle := {"nth", "near", "offset"}.intersection(given)):
        raise UsageError(f"{idle.pop()}= needs a target.")
    held = options.modifiers or ""
    timeout = options.timeout if options.timeout is not None or verb.action == "navigate" else settings.timeout
    wait_timeout = settings.timeout if options.wait_for_timeout is None else options.wait_for_timeout
    return Step(
        keyword,
        verb,
        _with_match(options, values),
        seconds=_seconds(timeout, 10 if "operator" in named else verb.seconds),
        wait_seconds=_seconds(wait_timeout, 5),
        atomic="atomic" not in verb.options or (settings.atomic if options.atomic is None else options.atomic),
        settle=settings.settle if options.settle is None else options.settle,
        has_timeout=timeout is not None,
        query=query,
        values=values,
        secret=any(isinstance(text, Secret) for text in texts),
        chord=check_reaches_page(parse_chord(reveal(named["keys"]))) if "keys" in named else None,
        modifiers=parse_modifiers(held if isinstance(held, str) else "+".join(held)),
        assertion=(check_operator(named["operator"]), named["expected"]) if "operator" in named else None,
        condition=condition,
        coordinate=_point("coordinate", options.coordinate),
        offset=_point("offset", options.offset),
        drag_to=None if options.drag_to is None else Query(parse_target(options.drag_to, "drag_to")),
        drag_to_coordinate=_point("drag_to_coordinate", options.drag_to_coordinate),
    )


def _with_match(options: Options, values: tuple[str, ...]) -> Options:
    """Leaves label, value or index."""
    if options.match is Match.auto and all(re.fullmatch(r"-?\d+(\.\d+)?", value.strip()) for value in values):
        return replace(options, match=Match.value)
    return replace(options, match=Match.label) if options.match in (Match.auto, Match.text) else options


def _verb(keyword: str, name: str) -> Verb:
    verbs, spelled = VERBS[keyword], name.strip().lower().replace(" ", "_")
    if spelled == "extract_text" and keyword == "Intent":
        log.warn("The intent 'extract_text' is deprecated. Use 'extract', which reads text by default.")
        spelled = "extract"
    if spelled in verbs:
        return verbs[spelled]
    hints = [f"{other}    {spelled}" for other, table in VERBS.items() if spelled in table]
    if name.partition(" ")[0] in verbs:
        hints.append("two or more spaces between arguments")
    noun = "intent" if keyword == "Intent" else "action"
    raise UsageError(f"Unknown {noun} '{name}'.{did_you_mean(name, verbs)} The {noun}s are {', '.join(verbs)}.", hints)


def _check_options(verb: Verb, options: Options, given: list[str]) -> None:
    for option in given:
        if option not in verb.options:
            takers = {
                other.name: None for table in VERBS.values() for other in table.values() if option in other.options
            }
            raise UsageError(f"{option}= does not apply to {verb.name}. It is for {', '.join(takers)}.")
        if option in _NEEDS and _NEEDS[option] not in given:
            raise UsageError(f"{option}= needs {_NEEDS[option]}= as well.")
    if (options.mode is Mode.attribute) != bool(options.attribute_name):
        raise UsageError("mode=attribute and attribute_name= go together.", ["mode=attribute    attribute_name=href"])
    if options.prompt_text is not None and options.dialog is DialogAction.dismiss:
        raise UsageError("prompt_text= needs dialog=accept.")
    if verb.action == "scroll" and options.direction is None:
        raise UsageError(f"scroll needs direction=, one of {', '.join(Direction)}.")
    if options.amount is not None and (options.amount <= 0 or options.direction in (Direction.top, Direction.bottom)):
        raise UsageError("amount= is a positive number of pixels, for the directions up, down, left and right.")
    if verb.action == "drag_and_drop" and (options.drag_to is None) == (options.drag_to_coordinate is None):
        raise UsageError("drag_and_drop needs either drag_to= or drag_to_coordinate=.")
    if options.frame_index is not None and options.frame_index < 0:
        raise UsageError("frame_index= counts from 0, the main frame.")


def _expected_operands(verb: Verb, count: int, options: Options) -> list[str]:
    names = verb.operands.replace("[operator expected]", "").split()
    if options.coordinate is not None or options.mode in (Mode.url, Mode.title):
        names = names[1:]
    if options.key is not None:
        names = names[:-1]
    if verb.action == "extract":
        return ["target"] * len(names) + (["operator", "expected"] if count > len(names) else [])
    if names[:1] == ["[target]"]:
        return (["target"] if count >= len(names) else []) + names[1:]
    return names


def _name_operands(
    keyword: str, verb: Verb, operands: list[object], options: Options
) -> tuple[dict[str, object], list[object]]:
    """The operands by name, and those that are its values."""
    names = _expected_operands(verb, len(operands), options)
    usage = "    ".join([keyword, verb.name, *re.findall(r"\[.*?\]|\S+", verb.operands)])
    repeats = verb.operands.endswith("…")
    # Where the number of operands may vary, a mistyped option would pass for one of them.
    open_ended = repeats or verb.operands.startswith("[")
    for position, operand in enumerate(operands):
        match = _LOOKS_NAMED.fullmatch(operand) if isinstance(operand, str) else None
        if match and match[1] not in PREFIXES and (position >= len(names) or (open_ended and position > 0)):
            if match[1] in verb.options:
                cause = (
                    "came as an operand: Robot reads an option only where it is written out or comes from &{options}"
                )
                raise UsageError(f"{match[1]}= {cause}.")
            guess = did_you_mean(match[1], verb.options)
            if guess or (position >= len(names) and not repeats):
                raise UsageError(f"{verb.name} has no option '{match[1]}'.{guess}", [usage])
    if len(operands) < len(names):
        missing = names[len(operands)].rstrip("…")
        comment = " Robot reads # as the start of a comment, so write an id as \\#id." if missing == "target" else ""
        raise UsageError(f"{verb.name} is missing its {missing}.{comment}", [usage])
    if len(operands) > len(names) and not repeats:
        # The surplus may be the rest of a password, so it is not quoted for a verb that types.
        surplus = "" if "value" in names else f" '{operands[len(names)]}' is one too many."
        raise UsageError(f"{verb.name} takes {len(names)} operand(s) here and got {len(operands)}.{surplus}", [usage])
    named = dict(zip(names, operands, strict=False))
    first_value = next((at for at, name in enumerate(names) if name in ("url", "value") or "…" in name), len(operands))
    if options.key is not None:
        named["keys"] = options.key
    return named, operands[first_value:]


def narrowed(query: Query, options: Options) -> Query:
    near = None if options.near is None else parse_target(options.near, "near")
    return replace(query, nth=options.nth, near=near, frame_index=options.frame_index)


def _values(verb: Verb, operands: list[object], settings: Settings) -> tuple[str, ...]:
    if verb.operands.endswith("…"):
        operands = [item for value in operands for item in (value if isinstance(value, list | tuple) else [value])]
    for value in operands:
        if value is None or isinstance(value, bytes | bytearray | list | tuple | set | dict):
            kind = "None" if value is None else type(value).__name__
            raise UsageError(f"{verb.name} takes text, not {kind}.", ["${EMPTY}, for no text"] * (value is None))
    if not operands and verb.operands.endswith("…"):
        raise UsageError(f"{verb.name} was given an empty list.")
    values = tuple(map(reveal, operands))
    if verb.action == "navigate":
        return (_url(values[0].strip(), settings.base_url),)
    if verb.action == "upload":
        for path in values:
            if not Path(path).is_file():
                raise UsageError(f"Cannot upload '{path}': there is no such file.")
        return tuple(str(Path(path).resolve()) for path in values)
    return values


def _url(url: str, base_url: str | None) -> str:
    if re.match(r"(localhost|127\.0\.0\.1|[\w.-]+:\d+)(:\d+)?([/?#]|$)", url) and not re.match("(tel|sms):", url):
        return f"http://{url}"
    if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]+:", url):
        return url
    if not base_url:
        raise UsageError(f"'{url}' is not a whole URL.", ["a URL with https://, or base_url= on the library import"])
    return f"{base_url.rstrip('/')}/{url.lstrip('/')}"


def _point(option: str, value: str | Sequence[float] | None) -> Point | None:
    if value is None:
        return None
    try:
        x, y = map(float, value.strip("[]() ").split(",") if isinstance(value, str) else value)
    except (TypeError, ValueError):
        x = y = math.nan
    if not (math.isfinite(x) and math.isfinite(y)):
        raise UsageError(f"{option}= takes two numbers, not '{value}'.", [f"{option}=120,80"])
    return x, y


def _seconds(timeout: timedelta | None, default: float) -> float:
    if timeout is not None and timeout.total_seconds() < 0:
        raise UsageError("A timeout cannot be negative.")
    return default if timeout is None else timeout.total_seconds()
