"""Whether the page is ready. The runtime says what is busy and bounds each wait; this holds the step meanwhile."""

from IntentLibrary.engine.screen import Report
from IntentLibrary.errors import ErrorKind, NotYet
from IntentLibrary.page.protocol import Busy
from IntentLibrary.transports.page import Page


class Readiness:
    def __init__(self, page: Page, report: Report) -> None:
        self._page, self._report = page, report
        self.is_wanted = True
        self._awaited: Busy | None = None

    def applies(self) -> bool:
        """The waits come out of the step's deadline, and its last attempt goes ahead."""
        if self._page.deadline.passed and self._awaited:
            self.require({**self._awaited, "overdue": True})
        return self.is_wanted and not self._page.deadline.passed

    def require(self, *reasons: Busy | None) -> None:
        self._awaited = next((busy for busy in reasons if busy and not busy["overdue"]), None)
        if self._awaited:
            raise NotYet(ErrorKind.CONDITION_NOT_MET, f"the page was busy with {self._awaited['what']}")
        for busy in filter(None, reasons):
            if (note := f"It went ahead while the page was still busy with {busy['what']}.") not in self._report.notes:
                self._report.notes.append(note)
