"""AppiumLibrary opens nothing by itself: only the suite knows the server and the capabilities."""

from IntentLibrary.backends.launch import LaunchPlan
from IntentLibrary.backends.table import Cells

OPENING_HINT = "Open Application    <server URL>    <capabilities>"


class Plan(LaunchPlan):
    def exported(self) -> list[Cells]:
        return []
