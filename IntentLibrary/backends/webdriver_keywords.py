"""What the keyword tables of SeleniumLibrary and AppiumLibrary share."""

from collections.abc import Mapping

from IntentLibrary.backends.table import Export, Named, Retried, may_be_hidden, operator_of, timeout_cells
from IntentLibrary.engine.keyword_calls import Call, KeywordRequest
from IntentLibrary.result import Element

TEXT_CONDITIONS = {"text": ("Wait Until Page Contains",), "text_hidden": ("Wait Until Page Does Not Contain",)}


def linked(element: Element) -> str | None:
    """Neither library has a locator that enters a frame or a shadow root."""
    return element.chain if [len(document) for document in element.links] == [1] else None


def waiting(request: KeywordRequest) -> list[Call]:
    keyword = "Wait Until Page Contains Element" if may_be_hidden(request) else "Wait Until Element Is Visible"
    return [Call(keyword, [request.locator, *timeout_cells(request.timeout)])]


def checked_by(keywords: Mapping[tuple[str, str], str]) -> Export:
    """Their getters take no operator. ``keywords`` has the one that checks, by mode and operator."""

    def export(request: KeywordRequest, getter: Call) -> list[Call] | None:
        if request.assertion is None:
            return [getter]
        keyword, expected = keywords.get((request.mode, str(operator_of(request)))), request.assertion[1]
        if keyword is None:
            return None
        last: dict[str, list[str]] = {"value": ["value", expected], "count": [Named(f"limit={expected}")]}
        check = Retried(keyword, [*getter.args, *last.get(request.mode, [expected])])
        check.duration = request.timeout or check.duration
        return [check, getter] if request.returns else [check]

    return export
