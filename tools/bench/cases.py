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
    Case("click, CSS", "Intent    click    css=#order", _CLICK, "click", goals=(8, 10)),
    Case(
        "click, words",
        "Intent    click    Place order",
        _peers('Click    text="Place order"', f"Click Element    {_WORDS}"),
        "click",
        goals=(5, None),
    ),
    Case("click, role", f"Intent    click    {_ROLE}", _peers(f"Click    {_ROLE}"), "click", goals=(5, None)),
    Case(
        "click, near=",
        "Intent    click    Add to cart    near=Item 5",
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
        "Intent    hover    id={side}",
        _peers("Hover    id={side}", "Mouse Over    id:{side}"),
        "hover",
        goals=(5, 10),
    ),
    Case("fill, CSS", "Intent    fill    css=#note    {text}", _FILL, "text", goals=(2, 10)),
    Case(
        "fill, words",
        "Intent    fill    Note    {text}",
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
        "Intent    press    css=#note    ArrowLeft",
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
    Case("extract, CSS", "Intent    extract    css=#status", _READ, value="Ready to ship", goals=(5, 5)),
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
    Case(
        "click by keyword", "Intent    click    css=#order    atomic=False", _CLICK, "click", goals=(_AS_FAST, _AS_FAST)
    ),
    Case(
        "fill by keyword",
        "Intent    fill    css=#note    {text}    atomic=False",
        {**_FILL, "Browser": "Type Text    id=note    {text}"},
        "text",
        goals=(_AS_FAST, _AS_FAST),
    ),
    Case("surface", "Get Semantic Surface", _peers("Get Aria Snapshot    body"), goals=(2, None)),
]

_SHOP_ROW = "xpath=//li[.//strong='Kettle']"
SHOP = Case(
    "shop flow",
    """Intent    navigate    {site}
Intent    fill    Username    demo
Intent    fill    Password    tea-for-2
Intent    click    Log in
Intent    click    Add to cart    near=Kettle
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

# It leaves the app as it found it. SeleniumLibrary's keywords do not wait, so its flow has the waits that it needs.
FRAMEWORKS = ("react", "vue", "angular")
TODO = Case(
    "flow of ten steps",
    """Intent    fill    New task    Buy milk
Intent    press    New task    Enter
Intent    fill    New task    Walk the dog
Intent    press    New task    Enter
Intent    check    Done    near=Buy milk
Intent    click    Clear done
Intent    click    Active
Intent    click    Delete    near=Walk the dog
Intent    click    All
Intent    extract    id=left    ==    0 left""",
    _peers(
        """Fill Text    id=new    Buy milk
Press Keys    id=new    Enter
Fill Text    id=new    Walk the dog
Press Keys    id=new    Enter
Check Checkbox    xpath=//li[span='Buy milk']/input
Click    id=clear
Click    id=Active
Click    xpath=//li[span='Walk the dog']/button
Click    id=All
Get Text    id=left    ==    0 left""",
        """Input Text    id:new    Buy milk
Input Text    id:new    \\ue006    clear=False
Input Text    id:new    Walk the dog
Input Text    id:new    \\ue006    clear=False
Select Checkbox    xpath://li[span='Buy milk']/input
Click Element    id:clear
Click Element    id:Active
Click Element    xpath://li[span='Walk the dog']/button
Click Element    id:All
Wait Until Element Contains    id:left    0 left
Get Text    id:left""",
    ),
    value="0 left",
    goals=(2, 5),
)
