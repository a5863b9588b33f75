"""Takes out of a line what only made sense live: recording options, Execute Step and node= numbers."""

from IntentLibrary import log
from IntentLibrary.export.checks import depends_on_value
from IntentLibrary.recording.arguments import RECORDING_OPTIONS, STEP_KEYWORDS, operand_count, without
from IntentLibrary.recording.model import Line, Usage
from IntentLibrary.recording.references import assigned_by_option, names_set, normalised
from IntentLibrary.steps.step import Step
from IntentLibrary.targets import Durable, Target, as_cell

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


def has_node(target: Target | None) -> bool:
    return bool(target and any(part.kind == "node" for part in target.parts))


def _durable_args(args: tuple[str, ...], usage: Usage) -> tuple[str, ...]:
    step = usage.step
    if step is None:
        return args
    count = operand_count(usage.keyword, args)
    operands, options = list(args[:count]), args[count:]
    waited_for = step.condition.query if step.condition else None
    query = step.query if step.verb.acts else step.query or waited_for
    if query and (has_node(query.target) or has_node(query.near)):
        element = usage.element("target")
        durable = element.durable
        # A target made from the text that is read would miss when that changes, or find it elsewhere.
        if durable and element.links and depends_on_value(f"{durable.target} {durable.near}", step, usage.runs[-1]):
            durable = Durable(element.chain)
        if durable and step.query and count > 1:
            operands[1] = as_cell(durable.target)
            options = (*durable.options, *without(options, "near", "nth", "frame_index"))
        else:
            _warn(step)
    for name, query in (("drag_to", step.drag_to), ("wait_for", waited_for if step.verb.acts else None)):
        if query and has_node(query.target):
            element = usage.element(name)
            # These options take a target alone, with no near= or nth= of its own.
            if target := element.durable.target if element.durable and not element.durable.options else element.chain:
                options = (*without(options, name), f"{name}={as_cell(target)}")
            else:
                _warn(step)
    return (*operands, *options)


def _warn(step: Step) -> None:
    log.warn(f"The step to {step} names an element by node=, and no lasting target was found. It will not replay.")
