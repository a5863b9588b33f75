*** Settings ***
Documentation    Real components from npm, bundled when first requested.

Resource         ../resources/web.resource

Test Setup       Start Web Test

Test Tags        each-delivery


*** Test Cases ***
React List Keyed By Index
    Open Scene    component    name=react-list
    VAR    @{trees}=    Elm    Ash    Oak    Cedar
    FOR    ${tree}    IN    @{trees}
        Deliver    click    Pick    near=${tree}
    END
    Page Saw    picked    @{trees}

Virtualised List
    Open Scene    component    name=react-window
    Deliver    click    Open    near=Order 9
    ${first}=    Find Node    button "Open"
    Atomic Interact    scroll    id=orders    direction=down    amount=15000
    Deliver    click    Open    near=Order 504
    Should Fail With    stale    Deliver    click    ${first}    timeout=${SHORT}
    Page Saw    picked    9    504

Controlled Inputs
    [Tags]    typed-too
    [Template]    State Should Follow The Fields
    react-input
    vue-input

Input Mask
    [Tags]    typed-too
    Open Scene    component    name=imask
    Deliver    fill    Phone    5551234567
    Page Value Should Be    mask.value    (555) 123-4567
    Deliver    fill    Phone    ${EMPTY}
    Page Value Should Be    mask.unmaskedValue    ${EMPTY}

Sortable List
    [Tags]    -each-delivery
    FOR    ${drag}    IN    html5    pointer
        Open Scene    component    name=sortable    drag=${drag}
        Atomic Interact    drag_and_drop    Ash    drag_to=Cedar
        Page Comes To See    drops    Ash at 2
    END

Rich-Text Editor
    [Tags]    typed-too
    Open Scene    component    name=quill
    Deliver    fill    Story    Once upon\na time
    Page Value Should Be    editor.getText()    Once upon\na time\n
    Deliver    fill    Story    ${EMPTY}
    Page Value Should Be    editor.getText()    \n

Select From A Component Library
    Open Scene    component    name=react-select
    Deliver    select    Fruit    Pear
    Deliver    select    Basket    Plum    Pear
    Page Saw    chosen    Pear    Plum    Plum,Pear

Lit Element
    [Tags]    typed-too
    Open Scene    component    name=lit
    Deliver    fill    Name    Ada    wait_for=text:Hello, Ada
    Deliver    click    Greet
    Page Saw    greeted    Ada


*** Keywords ***
State Should Follow The Fields
    [Arguments]    ${component}
    Open Scene    component    name=${component}
    Deliver    fill    Name    new text
    Deliver    fill    Day    2031-02-28
    Page Value Should Be    state.Name + " " + state.Day    new text 2031-02-28
    Deliver    fill    Name    ${EMPTY}
    Page Value Should Be    state.Name    ${EMPTY}
