"""What is timed: each of our steps, and the fastest way to do the same with each backend's own keywords."""

from typing import NamedTuple


class Case(NamedTuple):
    name: str
    # Lines of a suite. {side} alternates between two buttons, and {text} is 20 characters that differ each time.
    ours: str
    peers: dict[str, str]
    # The page's counter that each run must raise by one, or the value that it must return.
    effect: str | None = None
    value: str | None = None
    # The least ratio of the peer's time to ours, against Browser and against SeleniumLibrary.
    goals: tuple[float | None, float | None] = (None, None)


def _peers(browser: str, selenium: str | None = None, appium: str | None = None) -> dict[str, str]:
    named = {"Browser": browser, "SeleniumLibrary": selenium, "AppiumLibrary": appium}
    return {name: lines for name, lines in named.items() if lines}


_ROW = "xpath=//tr[td='Item 5']//button"
_WORDS = "xpath=//button[.='Place order']"
_ROLE = 'role=button[name="Place order"]'
_CLICK = _peers("Click    id=order", "Click Element    id:order", "Click Element    css=#order")
_APPIUM_FILL = "Clear Text    css=#note\nInput Text    css=#note    {text}"
_FILL = _peers("Fill Text    id=note    {text}", "Input Text    id:note    {text}", _APPIUM_FILL)
_READ = _peers("Get Text    id=status", "Get Text    id:status", "Get Text    css=#status")
_AS_FAST = 1 / 1.3

CASES = [
    Case("click, CSS", "Atomic Interact    click    css=#order", _CLICK, "click", goals=(5, 10)),
    Case(
        "click, words",
        "Atomic Interact    click    Place order",
        _peers('Click    text="Place order"', f"Click Element    {_WORDS}"),
        "click",
        goals=(5, None),
    ),
    Case("click, role", f"Atomic Interact    click    {_ROLE}", _peers(f"Click    {_ROLE}"), "click", goals=(5, None)),
    Case(
        "click, near=",
        "Atomic Interact    click    Add to cart    near=Item 5",
        _peers(f"Click    {_ROW}", f"Click Element    {_ROW}"),
        "row",
    ),
    Case(
        "double click",
        "Atomic Interact    dblclick    css=#order",
        _peers("Click With Options    id=order    clickCount=2", "Double Click Element    id:order"),
        "dblclick",
        goals=(5, 10),
    ),
    Case(
        "hover",
        "Atomic Interact    hover    id={side}",
        _peers("Hover    id={side}", "Mouse Over    id:{side}"),
        "hover",
        goals=(5, 10),
    ),
    Case("fill, CSS", "Intent    fill    css=#note    {text}    atomic=True", _FILL, "text", goals=(2, 10)),
    Case(
        "fill, words",
        "Intent    fill    Note    {text}    atomic=True",
        _peers("Fill Text    text=Note    {text}"),
        "text",
        goals=(2, None),
    ),
    Case(
        "type 20 characters",
        "Atomic Interact    type    css=#note    {text}",
        {**_FILL, "Browser": "Type Text    id=note    {text}"},
        "text",
        goals=(2, 2),
    ),
    Case(
        "key",
        "Atomic Interact    key    css=#note    ArrowLeft",
        _peers("Press Keys    id=note    ArrowLeft", "Press Keys    id:note    ARROW_LEFT"),
        "key",
        goals=(2, 2),
    ),
    Case(
        "drag",
        "Atomic Interact    drag_and_drop    css=#card    drag_to=css=#tray",
        _peers("Drag And Drop    id=card    id=tray", "Drag And Drop    id:card    id:tray"),
        "drag",
        goals=(2, 2),
    ),
    Case("extract, CSS", "Intent    extract    css=#status", _READ, value="Ready to ship", goals=(4, 4)),
    Case(
        "extract, text",
        "Intent    extract    text=Ready to",
        _peers("Get Text    text=Ready to"),
        value="Ready to ship",
        goals=(4, None),
    ),
    Case(
        "extract, role",
        f"Intent    extract    {_ROLE}",
        _peers(f"Get Text    {_ROLE}"),
        value="Place order",
        goals=(4, None),
    ),
    Case(
        "assert_visible",
        "Intent    assert_visible    css=#status",
        _peers(
            "Wait For Elements State    id=status",
            "Element Should Be Visible    id:status",
            "Wait Until Element Is Visible    css=#status",
        ),
        goals=(4, 4),
    ),
    Case("Intent click, default", "Intent    click    css=#order", _CLICK, "click", goals=(_AS_FAST, _AS_FAST)),
    Case("Intent fill, default", "Intent    fill    css=#note    {text}", _FILL, "text", goals=(_AS_FAST, _AS_FAST)),
    Case("surface", "Get Semantic Surface", _peers("Get Aria Snapshot    body"), goals=(2, None)),
]

_SHOP_ROW = "xpath=//li[.//strong='Kettle']"
SHOP = Case(
    "shop flow",
    """Intent    navigate    {site}    atomic=True
Intent    fill    Username    demo    atomic=True
Intent    fill    Password    tea-for-2    atomic=True
Intent    click    Log in    wait_for=url:/shop    atomic=True
Intent    click    Add to cart    near=Kettle    atomic=True
Atomic Interact    drag_and_drop    text=Kettle    drag_to=testid=wishlist
Intent    assert_visible    testid=wishlist >> text=Kettle
Intent    extract    css=.total""",
    _peers(
        f"""Go To    {{site}}
Fill Text    id=username    demo
Fill Text    id=password    tea-for-2
Click    id=login
Click    {_SHOP_ROW}/button
Drag And Drop    {_SHOP_ROW}    id=wishlist    steps=2
Wait For Elements State    css=#wishes li
Get Text    css=.total""",
        f"""Go To    {{site}}
Input Text    id:username    demo
Input Text    id:password    tea-for-2
Click Element    id:login
Wait Until Location Contains    /shop
Click Element    {_SHOP_ROW}/button
Drag And Drop    {_SHOP_ROW}    id:wishlist
Element Should Be Visible    css:#wishes li
Get Text    css:.total""",
    ),
    value="24.00 €",
    goals=(3, 5),
)
