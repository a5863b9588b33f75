*** Settings ***
Documentation    Pages on which a step could pass while it did nothing, or did it to something that looks the same.

Resource         ../../resources/web.resource

Test Setup       Start Web Test

Test Tags        each-delivery


*** Test Cases ***
Checking A Row That Then Goes Leaves The Next Alone
    Open Scene    checked-row-goes
    Deliver    check    css=input    nth=0
    Page Saw    changes    ash

Click Is Not Lost To The Blur That It Causes
    Open Scene    blocked-on-blur
    Deliver    fill    Name    Ada
    Deliver    click    Save
    Page Saw    clicks    save

Click That The Blur Blocks For Good Fails
    Open Scene    blocked-on-blur    stays=1
    Deliver    fill    Name    Ada
    Should Fail With    not_delivered    Deliver    click    Save    timeout=1s
    Page Saw    clicks

Near Keeps To The Row
    Open Scene    unequal-rows
    Should Fail With    missing    Deliver    click    Add    near=Kettle    timeout=${SHORT}
    Should Fail With    ambiguous    Deliver    click    Pick    near=Twin    timeout=${SHORT}
    Deliver    click    Buy    near=Jug
    Deliver    click    Pay    near=Bank
    Page Saw    clicks    jug
    Page Saw    paid    bank

Element That Is Disabled On The Inside Is Refused
    Open Scene    disabled-inside
    Should Fail With    disabled    Deliver    click    id=host    timeout=${SHORT}

What A Person Cannot See Does Not Count
    Open Scene    unseen-twins
    Intent    assert_hidden    Panel
    Intent    wait_for    text:Payment accepted
    Intent    wait_for    text_hidden:Payment not accepted
    Deliver    click    Open
    Deliver    click    Café
    Page Saw    clicks    open    cafe

Heading Does Not Stand In For A Late Button
    Open Scene    heading-first
    Start Scene Timers
    Deliver    click    Log in    timeout=10s
    Page Saw    clicks    Log in

Tip Of The Previous Step Is Left Behind
    Open Scene    lingering-tip
    Deliver    hover    Help
    Deliver    click    Go    timeout=5s
    Page Saw    clicks    Go

Click Goes Where A Person Would Aim
    Open Scene    aims
    FOR    ${id}    IN    line    card    wrapper
        Deliver    click    id=${id}
    END
    Page Saw    clicks    line    card    buy

Value That Is Taken Back Or Cut Fails
    Open Scene    second-thoughts
    FOR    ${field}    IN    Timer    Frame    Cut
        Should Fail With    value_not_kept    Deliver    fill    ${field}    abc-
    END

Unusual Controls End Up As Asked
    Open Scene    second-thoughts
    Deliver    press    Greeting    Backspace
    Deliver    fill    Shy    awake
    Deliver    fill    Loose    tied
    Deliver    uncheck    All
    Deliver    select    Size    Small
    Deliver    fill    Code    123    verify=False
    Page Value Should Be    [greeting.value, shy.value, loose.value, all.checked, size.value].join()
    ...    hell,awake,tied,false,Small
    Page Value Should Be    [...code.children].map((box) => box.value).join()    1,2,3

Select In A Churning List Changes Only Its Row
    Open Scene    churning-rows    every=15
    FOR    ${name}    IN    Ash    Cedar
        Deliver    select    Size of ${name}    2    verify=False    timeout=10s
    END
    Page Saw    sizes    Ash 2    Cedar 2

Drag From A Churning List Carries Its Row
    [Tags]    -each-delivery
    Open Scene    churning-rows    every=150
    FOR    ${name}    IN    Ash    Cedar    Birch
        Atomic Interact    drag_and_drop    ${name}    drag_to=Bin    timeout=10s
    END
    Page Saw    drops    Ash    Cedar    Birch

Drop Avoids A Cover And Finds A Zone That Appears
    [Tags]    -each-delivery
    Open Scene    drop-zones
    Atomic Interact    drag_and_drop    Item    drag_to=Trash    timeout=5s
    Atomic Interact    drag_and_drop    Item    drag_to=Zone
    Page Saw    drops    trash    zone

Drag That Needs A Long Press
    [Tags]    -each-delivery
    Open Scene    long-press
    Atomic Interact    drag_and_drop    Tile    drag_to=Shelf
    Page Saw    drops    shelf

Scroll Moves What A Person Could Scroll
    [Tags]    -each-delivery
    Open Scene    locked-page
    Atomic Interact    scroll    id=frame    direction=down    amount=50
    Atomic Interact    scroll    direction=down    amount=70
    Page Value Should Be    [frame.contentWindow.scrollY, sheet.scrollTop, scrollY].join()    50,70,0
