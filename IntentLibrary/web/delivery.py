"""The two ways to deliver input: the library's own, and the backend's keyword."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from IntentLibrary.engine.keyword_calls import KeywordFailed, KeywordRequest, Unfit
from IntentLibrary.page.protocol import Aim, Found
from IntentLibrary.steps.keys import KEYLESS
from IntentLibrary.transports.inputs import Input
from IntentLibrary.transports.page import Frame, Page
from IntentLibrary.web.context import ActionContext


@dataclass
class InputDelivery:
    page: Page
    # Input to send at once, or a function that sends it in parts.
    input: Sequence[Input] | Callable[[], object]

    def send(self) -> None:
        if callable(self.input):
            self.input()
        else:
            self.page.send(self.input)


@dataclass
class KeywordDelivery:
    context: ActionContext
    request: KeywordRequest
    frame: Frame
    found: Found[object]
    aim: Aim
    # Once it has run.
    name: str | None = None
    has_failed: bool = False

    @property
    def _race(self) -> tuple[str, str]:
        return self.found["document"], str(self.context.step.query)

    def _objection(self) -> str | None:
        """Why the keyword would not keep the promise, or would differ by backend. Each backend adds its own reasons."""
        context, request, page = self.context, self.request, self.context.page
        text = "".join(map(str, request.values)) if request.action == "type" else None
        reasons = {
            "it has lost a race for this target on this page": self._race in page.lost_races,
            "it would meet the dialog before the step could answer it": page.answer and not page.answers_in_background,
            "the element is moving": self.aim["moving"],
            "it aims at a centre that is not the element's": not self.aim["central"],
            "it has no name for this key": request.chord and not request.chord.key.code,
            "backends differ on dates, times, ranges, colours and editors": text is not None
            and self.found["control"] in ("value", "editor"),
            "backends differ on empty text and on some characters": text is not None
            and (not text or "\n" in text or KEYLESS.search(text)),
            "verify=False lets the page move the focus between keys": text and not context.step.options.verify,
        }
        return next((why for why, applies in reasons.items() if applies), None)

    def send(self) -> bool:
        """Returns False, with nothing sent, where the keyword is unfit."""
        context = self.context
        try:
            if why := self._objection():
                raise Unfit(why)
            paths = [about["path"] for about in context.namer.frames_to(self.frame)] + [self.aim["path"] or []]
            context.page.prepare_keyword()
            request = replace(self.request, control=self.found["control"], secret=context.report.facts.typed_secret)
            self.name = context.backend.deliver(request, paths, context.page.deadline)
        except Unfit as unfit:
            context.give_up_keyword(str(unfit))
            return False
        except KeywordFailed as failed:
            self.name, self.has_failed = str(failed), True
        context.page.after_keyword()
        return True

    def missed(self) -> None:
        page = self.context.page
        page.lost_races = {race for race in page.lost_races if race[0] == self._race[0]} | {self._race}
        self.context.by_keyword = False
        self.context.report.notes.append(f"{self.name} lost a race with the page, which saw none of its input.")
