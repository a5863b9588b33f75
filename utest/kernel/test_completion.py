"""Completion and inspection, with no page open."""

import pytest
from kernel.client import Kernel


@pytest.fixture(autouse=True)
def definitions(kernel: Kernel) -> None:
    kernel.passes(
        "Library    Collections\nVAR    ${total}    24\n"
        "*** Keywords ***\nOrder Tea\n  [Documentation]  Orders *green* tea.\n  [Arguments]  ${cups}=1\n  RETURN"
    )


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("order", ["Order Tea"]),
        ("${a}=    append to l", ["Append To List"]),
        ("IF    True    Given Order T", ["Order Tea"]),
        ("Collections.Sort", ["Collections.Sort List"]),
        ("semantic", ["Get Semantic Surface"]),
        ("Execute Step    Order", ["Order Tea"]),
        ("| Order Tea | c", ["cups="]),
        ("Order Tea    cups=2    ", []),
        ("Intent    assert", ["assert_visible", "assert_hidden"]),
        ("Atomic Interact    d", ["dblclick", "drag_and_drop"]),
        ("Intent    fill    Name    Ann\n...    co", ["commit="]),
        ("Intent    click    Pay    commi", []),
        ("Intent    extract    h1    mode=t", ["text", "title"]),
        ("Intent    click    Pay    force=", ["True", "False"]),
        ("Intent    click    Pay    wait_for=ur", ["url:"]),
        ("Intent    click    tes", ["testid="]),
        ("Intent    click    ", []),
        ("Log    It costs ${tot", ["${total}"]),
        ("Log    ${tot‸}", ["${total"]),
        ("Library    SeleniumL", ["SeleniumLibrary"]),
        ("%su", ["%suite", "%surface"]),
        ("*** K", ["*** Keywords ***"]),
        ("*** Settings ***\nSuite S", ["Suite Setup"]),
        ("*** Keywords ***\nOrder", []),
        ("*** Keywords ***\nA\n    [Arg", ["[Arguments]"]),
        ("%%python module A\norder", []),
    ],
)
def test_choices(kernel: Kernel, code: str, expected: list[str]) -> None:
    assert kernel.complete(code) == expected


def test_a_choice_replaces_the_whole_cell_so_far(kernel: Kernel) -> None:
    reply = kernel.completion("Log    😀\n${a}=    Order T‸    1")
    assert (reply["cursor_start"], reply["cursor_end"]) == (18, 25)


def test_inspection_shows_documentation_or_a_value(kernel: Kernel) -> None:
    shown = kernel.inspect("Order Tea    ‸2")
    assert shown["text/plain"] == "Order Tea\n    cups=1\n\nOrders *green* tea."
    assert "<b>green</b>" in shown["text/html"]
    assert kernel.inspect("Log    ${EMPTY} ${to‸tal}") == {"text/plain": "24"}
    assert kernel.inspect("%un‸do")["text/plain"].startswith("%undo [index]")
    assert kernel.inspect("No Such‸ Keyword") == kernel.inspect("") == {}


def test_inspection_runs_nothing(kernel: Kernel) -> None:
    kernel.passes("VAR    @{cart}    tea")
    kernel.inspect("Log    ${cart.cl‸ear()}")
    assert kernel.passes("${cart}").value == "['tea']"
