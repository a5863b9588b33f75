*** Settings ***
Documentation     Lists: scrolling by hand, and into view.

Resource          native.resource

Suite Teardown    Close Devices
Test Setup        Open Screen    long


*** Test Cases ***
A Row Below Or Above Is Scrolled Into View
    Intent    click    Open    near=Order 17    timeout=${LONG}
    Intent    click    Open    near=Order 6    timeout=${LONG}
    App Should Have Seen    open:17    open:6

A Row That Is Cut Off Gets The Tap, And Its Neighbour None
    [Documentation]    Only the title of this row is on the screen, under a floating bar.
    Intent    click    Open    near=Order 7    timeout=${LONG}
    App Should Have Seen    open:7

A Search That Finds Nothing Taps Nothing
    Should Fail With    missing    Intent    click    Order 99    timeout=600ms
    App Should Have Seen

Reads Do Not Scroll
    Should Fail With    missing|hidden    Intent    assert_visible    Order 17    timeout=${SHORT}
    Intent    assert_hidden    Order 17
    Intent    assert_visible    Order 1    timeout=0

Scroll Goes By An Amount, A Page Or All The Way
    ${before}=    Get Element Location    xpath=//*[@text="Order 4" or @label="Order 4"]
    Atomic Interact    scroll    id=orders    direction=down    amount=90    timeout=${LONG}
    ${after}=    Get Element Location    xpath=//*[@text="Order 4" or @label="Order 4"]
    Should Be True    abs($before["y"] - $after["y"] - 90) <= 3
    Atomic Interact    scroll    direction=down    timeout=${LONG}
    Intent    assert_hidden    Order 6    timeout=0
    Intent    assert_visible    Order 9    timeout=0
    Atomic Interact    scroll    direction=bottom    timeout=${LONG}
    Intent    assert_visible    Order 20    timeout=0
    Atomic Interact    scroll    Order 20    direction=top    timeout=${LONG}
    Intent    assert_visible    Order 1    timeout=0
    App Should Have Seen

Only A Sideways List Is Swiped Sideways
    Atomic Interact    scroll    direction=right    timeout=${LONG}
    Intent    click    Card 5
    Should Fail With    missing    Atomic Interact    scroll    Order 2    direction=right    timeout=${SHORT}
    App Should Have Seen    Card 5
