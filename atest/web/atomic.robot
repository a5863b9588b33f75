*** Settings ***
Documentation    The actions of Atomic Interact, with their options. Drags are among the hazards.

Resource         ../resources/web.resource

Test Setup       Start Web Test


*** Test Cases ***
Double Click
    Open Scene    pointer
    Atomic Interact    dblclick    Pad
    Page Saw    clicks    pad    pad
    Page Saw    dblclicks    pad

Two Clicks Are Not A Double Click
    Open Scene    pointer
    Atomic Interact    click    Pad
    Atomic Interact    click    Pad
    Page Saw    clicks    pad    pad
    Page Saw    dblclicks

Buttons
    Open Scene    pointer
    Atomic Interact    click    Pad    button=right
    Atomic Interact    click    Pad    button=middle
    Page Saw    buttons    2    1
    Page Saw    menus    pad
    Page Saw    clicks

Modifiers Are Held And Released
    Open Scene    pointer
    Atomic Interact    click    Pad    modifiers=Shift
    Atomic Interact    click    Pad    modifiers=Alt+Shift
    Atomic Interact    click    Pad
    Page Saw    modifiers    Shift    Alt+Shift    none

Coordinates And Offsets
    Open Scene    pointer
    Atomic Interact    click    coordinate=120,80
    Atomic Interact    click    coordinate=[130, 90]
    Atomic Interact    click    coordinate=${{[140, 100]}}
    Atomic Interact    click    Pad    offset=-60,20
    Atomic Interact    click    Pad
    Page Saw    points    120,80    130,90    140,100    140,120    200,100

Point Outside The Viewport Fails
    Open Scene    pointer
    Run Keyword And Expect Error    *viewport*    Atomic Interact    click    coordinate=90000,80    timeout=0
    Page Should Be Untouched

Type Sends Real Keys
    Open Scene    keyboard
    Atomic Interact    type    First    Hi 5!
    Page Saw    keys    H@first    i@first    ${SPACE}@first    5@first    !@first
    Field Should Hold    first    Hi 5!

Type Appends Or Replaces
    Open Scene    keyboard
    Atomic Interact    type    Second    er    clear_first=False
    Field Should Hold    second    older
    Atomic Interact    type    Second    new
    Field Should Hold    second    new

Clear Empties The App's State
    Open Scene    controlled
    Atomic Interact    clear    Name
    Page Value Should Be    state    ${EMPTY}

Key Names
    Open Scene    keyboard
    Atomic Interact    key    First    key=Enter
    Atomic Interact    key    key=Escape
    FOR    ${key}    IN    ArrowLeft    Home    PageDown    Delete    F2    Space    Shift+A
        Atomic Interact    key    ${key}
    END
    Page Value Should Be
    ...    seen.keys.join().replaceAll("@first", "")
    ...    Enter,Escape,ArrowLeft,Home,PageDown,Delete,F2, ,A

Scroll The Page
    Open Scene    scrolling
    Atomic Interact    scroll    direction=down    amount=300
    Page Value Should Be    scrollY    ${300}
    Atomic Interact    scroll    direction=up    amount=100
    Page Value Should Be    scrollY    ${200}
    Atomic Interact    scroll    direction=down
    Page Should Satisfy    Math.abs(scrollY - 200 - innerHeight) < 20
    Atomic Interact    scroll    direction=bottom
    Page Should Satisfy    scrollY + innerHeight >= document.documentElement.scrollHeight - 1
    Atomic Interact    scroll    direction=top
    Page Value Should Be    scrollY    ${0}

Scroll An Element
    Open Scene    scrolling
    Atomic Interact    scroll    Pane    direction=right    amount=250
    Atomic Interact    scroll    Pane    direction=left    amount=50
    Atomic Interact    scroll    coordinate=50,50    direction=down    amount=120
    Page Value Should Be    [pane.scrollLeft, pane.scrollTop, scrollY].join()    200,120,0

Actions In A Cross-Origin Frame
    Open Scene    frames    kind=cross-origin
    Atomic Interact    hover    Decoy
    Atomic Interact    dblclick    Inner
    Page Comes To See    dblclicks    inner
    Atomic Interact    type    Code    a
    Atomic Interact    key    b
    Atomic Interact    clear    Code
    Page Comes To See    input:code    a    ab    ${EMPTY}
