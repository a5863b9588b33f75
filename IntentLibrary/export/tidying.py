"""Takes out of a line what only made sense live: recording options, Execute Step and node= numbers."""

import re

from IntentLibrary import log
from IntentLibrary.recording.arguments import RECORDING_OPTIONS, STEP_KEYWORDS, operand_count, verb_of, without
from IntentLibrary.recording.model import Line, Usage
from IntentLibrary.recording.references import assigned_by_option, names_set, normalised
from IntentLibrary.targets import as_cell

_NODE = re.compile(r"(?:^|>> |selector:|selector_hidden:)node[=:]")
_ONLY_LIVE = ("assign_to", "pre_validate_timeout_ms", "raise_on_failure", "detail_level", "scenario_hint")


def tidied(line: Line, used: set[str], one_session: bool, is_sure_to_pass: bool) -> Line:
    """``used`` are the variables that the export reads. ``is_sure_to_pass`` holds for a step by itself."""
    usage = line.usage
    if usage is None or usage.library is None:
        return line
    if usage.is_own(*STEP_KEYWORDS, "Execute Step", "Get Semantic Surface", "Resolve Intent"):
        line = line._replace(args=without(line.args, *RECORDING_OPTIONS, *["session_id"] * one_session))
    if usage.is_own("Execute Step") and usage.inner and _is_only_a_wrapper(line, used, is_sure_to_pass):
        return tidied(_unwrapped(line, usage.inner), used, one_session, is_sure_to_pass)
    if usage.is_own(*STEP_KEYWORDS):
        return line._replace(args=_durable_args(line.args, usage))
    if usage.inner and usage.inner.is_own(*STEP_KEYWORDS):
        # As in: Wait Until Keyword Succeeds    3x    1s    Intent    click    node=5
        names = [normalised(cell.rpartition(".")[2]) for cell in line.args]
        if names.count(normalised(usage.inner.keyword)) == 1 and "AND" not in line.args and "ELSE" not in line.args:
            start = names.index(normalised(usage.inner.keyword)) + 1
            inner = tidied(Line(usage.inner.keyword, line.args[start:], usage=usage.inner), used, one_session, False)
            return line._replace(args=(*line.args[:start], *inner.args))
    return line


def _is_only_a_wrapper(line: Line, used: set[str], is_sure_to_pass: bool) -> bool:
    if used.intersection(map(normalised, names_set([line._replace(usage=None, args=())]))):
        return False
    needed = ("timeout_ms", "session_id", *["raise_on_failure"] * (not is_sure_to_pass))
    name = next(iter(without(line.args, *_ONLY_LIVE)), "")
    # A name in a variable needs a keyword that resolves it, and one in brackets would be read as a setting.
    return without(line.args, *needed) == line.args and not name.startswith(("$", "@", "&", "%", "["))


def _unwrapped(line: Line, inner: Usage) -> Line:
    cells = without(line.args, *_ONLY_LIVE)
    if cells[0].startswith("expression="):
        expression = cells[0].removeprefix("expression=")
        looks_named = expression.startswith(("expression=", "modules=", "namespace="))
        cells = ("Evaluate", cells[0] if looks_named else expression, *cells[1:])
    return Line(
        cells[0], cells[1:], line.assign if line.is_fixture else tuple(assigned_by_option(line)), line.depth, inner
    )


def _durable_args(args: tuple[str, ...], usage: Usage) -> tuple[str, ...]:
    count = operand_count(usage.keyword, args)
    operands, options = list(args[:count]), args[count:]
    takes_target = verb_of(usage.values) != "navigate" and len(usage.values) > 1
    target_is_node = takes_target and _NODE.search(str(usage.values[1]))
    nodes = [name for name in ("near", "drag_to", "wait_for") if _NODE.search(str(usage.options.get(name)))]
    if target_is_node or "near" in nodes:
        durable = usage.element("target").durable
        if durable and verb_of(usage.values) != "wait_for":
            operands[1] = as_cell(durable.target)
            options = (*durable.options, *without(options, "near", "nth", "frame_index"))
        else:
            _warn(usage)
    for name in (name for name in nodes if name != "near"):
        durable = usage.element(name).durable
        # These options take a target alone, with no near= or nth= of its own.
        if durable and not durable.options:
            options = (*without(options, name), f"{name}={as_cell(durable.target)}")
        elif links := usage.element(name).links:
            locator = " >>> ".join(" >> ".join(document) for document in links)
            options = (*without(options, name), f"{name}={as_cell(locator)}")
        else:
            _warn(usage)
    return (*operands, *options)


def _warn(usage: Usage) -> None:
    step = "    ".join([usage.keyword, *map(str, usage.values[:2])])
    log.warn(f"'{step}' names an element by node=, and no lasting target was found for it. It will not replay.")
