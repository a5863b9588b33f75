"""``select``, on a native select and on a drawn one."""

import re
from collections.abc import Callable
from functools import partial

from IntentLibrary.engine import timing
from IntentLibrary.engine.keyword_calls import KeywordRequest
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.page import protocol
from IntentLibrary.page.protocol import Choices, Option
from IntentLibrary.steps.choices import is_same_label, labels_in, pick_options, stands_for
from IntentLibrary.steps.options import Match
from IntentLibrary.transports.faults import Closed, DialogOpen
from IntentLibrary.web.actions.popup import Popup, Search, as_rules
from IntentLibrary.web.attempt import armed, find
from IntentLibrary.web.context import ActionContext
from IntentLibrary.web.survey import FrameQuery

_ALREADY = "That was selected already."


def perform(context: ActionContext) -> None:
    place, found = find(context, context.query(), protocol.CHOICES, "begin")
    choices, count = found["result"], len(context.step.values)
    is_native = "drawn" not in choices or choices["drawn"]["native"] is not None
    if count > 1 and is_native and not choices["multiple"]:
        raise Refusal(ErrorKind.USAGE, f"it takes one option, and {count} were given")
    if "drawn" in choices:
        context.give_up_keyword("it knows only the HTML select")
        DrawnSelect(context, Popup(context, place, found)).select()
    else:
        _select_native(context, place, choices)


def _select_native(context: ActionContext, place: FrameQuery, choices: Choices) -> None:
    step = context.step
    indexes = sorted(set(pick_options(as_rules(choices["options"]), step.values, step.options.match)))
    if indexes == [at for at, option in enumerate(choices["options"]) if option["selected"]]:
        context.report.notes.append(_ALREADY)
        return
    labels = [choices["options"][index]["label"] for index in indexes]
    args: protocol.SelectArgs = {"indexes": indexes, "labels": labels}
    with armed(context, context.query(), protocol.SELECT, args, place, keyword=True) as attempt:
        attempt.deliver(attempt.apply, KeywordRequest("select", values=[str(at) for at in indexes], match="index"))
    if step.options.verify and attempt.unless_holding(lambda now: now["selected"] == labels, timing.ANSWER):
        hint = "verify=False, if the page is meant to reset the choice"
        raise Refusal(ErrorKind.VALUE_NOT_KEPT, f"the page did not keep {', '.join(labels)} selected", [hint])


class DrawnSelect:
    """As a native select does, it ends up with exactly the options that were given."""

    def __init__(self, context: ActionContext, popup: Popup) -> None:
        self._context, self._popup = context, popup
        self._chosen: list[str] = []
        self._has_clicked = self._is_gone = self._takes_several = False

    def select(self) -> None:
        try:
            wanted, match = self._wanted()
            for one in wanted:
                self._is_gone = False
                self._add(one, match)
            self._drop_others()
        except Refusal:
            self._popup.close()
            raise
        if self._is_gone:
            self._context.report.notes.append("The option was clicked, and the control could not be read after that.")
        elif not self._has_clicked:
            self._context.report.notes.append(_ALREADY)
        if not self._is_gone and (self._is_multiple() or not self._has_clicked):
            self._popup.close()

    def _wanted(self) -> tuple[list[str], Match]:
        """Values and places become labels where they can, before a choice changes the list."""
        step, native = self._context.step, self._popup.drawn["native"]
        match = step.options.match
        if native and match is not Match.label:
            return [native[at]["label"] for at in pick_options(as_rules(native), step.values, match)], Match.label
        if match is not Match.index:
            return list(step.values), match
        self._popup.open()
        searches = [Search(self._popup, one, match) for one in step.values]
        return [self._context.until(partial(self._find, one))["label"] for one in searches], Match.label

    def _find(self, search: Search) -> Option:
        self._popup.look()
        return search.option()

    def _is_multiple(self) -> bool:
        popup = self._popup
        self._takes_several |= popup.now["multiple"] or len(self._shown()) > 1
        return self._takes_several or popup.has_several_marks

    def _shown(self) -> list[str]:
        """The labels that the hidden select has, or else the face."""
        drawn = self._popup.drawn
        if drawn["native"] is not None:
            return [one["label"] for one in drawn["native"] if one["selected"] and one["value"]]
        chips = [one["text"] for one in drawn["shows"] if one["remover"]]
        texts = [one["text"] for one in drawn["shows"] if not one["remover"]]
        texts += [] if drawn["search"] else [drawn["value"]]
        return chips + labels_in(texts, self._popup.seen, self._takes_several)

    def _counts(self) -> list[int]:
        """The numbers on the face that are in no label, as in "3 chosen" and "+2"."""
        shown = self._shown()
        texts = [one["text"] for one in self._popup.drawn["shows"] if not labels_in([one["text"]], shown)]
        return [int(number) for text in texts for number in re.findall(r"\d+", text)]

    def _held(self) -> list[str]:
        """One mark alone may be only that of the option under the pointer, unless the face counts it."""
        popup, shown = self._popup, self._shown()
        drawn = popup.drawn
        marks_count = drawn["standing"] or popup.has_several_marks or (self._counts() and self._is_multiple())
        marked = [label for label, option in popup.seen.items() if option["selected"]]
        return list(dict.fromkeys(shown + (marked if marks_count and drawn["native"] is None else [])))

    def _add(self, wanted: str, match: Match, is_repeat: bool = False) -> None:
        self._popup.open()
        search = Search(self._popup, wanted, match)
        option, texts = self._context.until(partial(self._choose, search, wanted if match is Match.label else None))
        if not option:
            return
        if not self._context.until(self._look_again) and not is_repeat and self._is_undone(option, texts):
            self._add(wanted, match, is_repeat=True)
        else:
            self._expect(partial(self._holds, option, texts), f'"{option["label"]}" was clicked')

    def _is_undone(self, option: Option, before: list[str]) -> bool:
        """Whether the option was chosen already, so that the click has taken it out."""
        label, drawn = option["label"], self._popup.drawn
        listed = [one for one in self._popup.now["options"] if one["label"] == label]
        if label in self._held() or label in self._texts():
            return False
        if listed and self._is_multiple():
            return option["selected"] and not listed[0]["selected"]
        return option["selected"] and label in before and not (drawn["value"] or self._shown())

    def _choose(self, search: Search, label: str | None) -> tuple[Option | None, list[str]]:
        """The option, if it had to be clicked, and the texts that the control had just before."""
        popup = self._popup
        popup.look()
        # Some lists leave out what is chosen.
        chips = [one["text"] for one in popup.drawn["shows"] if one["remover"]]
        held = self._shown() if popup.drawn["native"] is not None else chips
        is_listed = label in popup.seen
        if same := [one for one in held if one == label or (label and not is_listed and is_same_label(one, label))]:
            self._chosen.append(same[0])
            return None, []
        option, texts = search.option(), self._texts()
        if option["label"] in self._held() and (option["selected"] or self._is_multiple()):
            self._chosen.append(option["label"])
            return None, []
        popup.click(option["label"])
        self._chosen.append(option["label"])
        self._has_clicked = True
        return option, texts

    def _texts(self) -> list[str]:
        drawn = self._popup.drawn
        return [text for text in (*(one["text"] for one in drawn["shows"]), drawn["value"]) if text]

    def _holds(self, option: Option, before: list[str]) -> bool:
        popup, label = self._popup, option["label"]
        drawn = popup.drawn
        if label in self._held():
            return True
        if any(one["label"] == label for one in drawn["native"] or []):
            return False
        is_marked = popup.seen[label]["selected"]
        # What was typed to search is no answer, while the list still waits for one.
        is_search = drawn["open"] and not is_marked and drawn["value"] in before
        texts = [text for text in self._texts() if not (is_search and text == drawn["value"])]
        [chosen] = as_rules([option])
        fitting = [text for text in texts if stands_for(text, chosen, popup.seen, is_new=text not in before)]
        if fitting and len(self._context.step.values) == 1 and not self._is_multiple():
            self._chosen += fitting
        else:
            self._chosen += [text for text in fitting if text not in before]
        # A face may only count what is chosen, or never change.
        is_answered = texts != before or (self._is_multiple() and not option["selected"])
        return bool(fitting) or (is_marked and is_answered and not self._shown())

    def _drop_others(self) -> None:
        context, popup = self._context, self._popup
        for label in [] if self._is_gone else self._others():
            if not self._is_multiple():
                break
            popup.open()
            context.until(partial(self._drop, label, Search(popup, label, Match.label)))
            self._has_clicked = True
            context.until(self._look_again)
            self._expect(partial(self._lacks, label), f'"{label}" was clicked to take it out')
        if len(context.step.values) > 1 or (self._is_multiple() and popup.is_partial):
            self._expect(self._holds_all, "each option was clicked")

    def _others(self) -> list[str]:
        return [label for label in self._held() if label not in self._chosen]

    def _lacks(self, label: str) -> bool:
        return label not in self._held()

    def _holds_all(self) -> bool:
        count, held = len(set(self._context.step.values)), {*self._held(), *self._texts()}
        # Only the face's count tells of choices in a part of the list that has not been seen.
        counts = self._counts() if self._popup.is_partial and self._popup.drawn["native"] is None else []
        adds_up = not counts or count in counts or count - len(self._shown()) in counts
        return adds_up and not self._others() and (count == 1 or len(held.intersection(self._chosen)) >= count)

    def _drop(self, label: str, search: Search) -> None:
        popup = self._popup
        popup.look()
        removers = [one["remover"] for one in popup.drawn["shows"] if one["text"] == label and one["remover"]]
        is_marked = any(option["label"] == label and option["selected"] for option in popup.now["options"])
        if removers and not is_marked:
            popup.click_remover(removers[0], label)
        else:
            popup.click(search.option()["label"])

    def _expect(self, test: Callable[[], bool], done: str) -> None:
        """Waits for the control to pass ``test``."""
        context = self._context
        if self._is_gone or not context.step.options.verify or test():
            return
        if not context.comes_true(lambda: self._look_again() or test(), timing.CHAIN):
            holding = ", ".join(f'"{text}"' for text in self._texts() or self._held()) or "nothing"
            hint = "verify=False, if it is not meant to show the choice"
            raise Refusal(ErrorKind.VALUE_NOT_KEPT, f"{done}, and the control holds {holding}", [hint])

    def _look_again(self) -> bool:
        """Returns whether the choice has taken the control away, or has opened a dialog."""
        try:
            self._is_gone = not self._popup.look()
        except (DialogOpen, Closed):
            self._is_gone = True
        except NotYet as reason:
            if reason.kind is not ErrorKind.MISSING:
                raise
            self._is_gone = True
        return self._is_gone
