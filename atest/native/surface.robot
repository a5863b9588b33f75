*** Settings ***
Documentation     The surface, its nodes, and deltas.

Resource          native.resource

Suite Teardown    Close Devices
Test Setup        Open Screen    shop


*** Test Cases ***
The Surface Is The Same On Both Platforms
    [Setup]    Open Screen    form
    ${surface}=    Get Semantic Surface    interactive_only=True
    VAR    @{expected}=
    ...    textbox "Nickname" value=""
    ...    textbox "City" value="Oslo"
    ...    textbox "Code" value=""
    ...    textbox "Phone" value=""
    ...    textbox "Account" value="" disabled
    ...    switch "Newsletter"
    ...    switch "Roaming"
    ...    combobox "Country" value="Austria"
    ...    button "Save"
    Should Be Equal    ${{[line.partition(" [node=")[0] for line in $surface.splitlines()]}}    ${expected}

A Surface Can Be Narrowed And Cut Short
    ${surface}=    Get Semantic Surface    id=products    max_lines=4
    Should Match    ${surface}    list *\n\ \ listitem *\n\ \ \ \ text "Kettle" *\n\ \ \ \ button "Add" *\n… 6 more *

A Node Follows Its Row
    [Tags]    simulator
    ${node}=    Find Node    button "Add"    1
    Disturb    recycle    getPageSource
    Intent    click    ${node}
    Disturb    rebuild    getPageSource
    Intent    click    ${node}
    App Should Have Seen    add:Toaster    add:Toaster

A Node Is Refused Once Its Row Has Gone
    [Tags]    simulator
    ${node}=    Find Node    button "Add"    0
    Disturb    remove    getPageSource
    Should Fail With    stale    Intent    click    ${node}    timeout=${SHORT}
    Intent    assert_hidden    ${node}
    App Should Have Seen

A Node Is Refused On Another Screen
    [Setup]    Open Screen    flat
    ${node}=    Find Node    text "Kettle"
    Go To Url    demo://shop
    Should Fail With    stale    Intent    click    ${node}    timeout=${SHORT}
    Should Fail With    stale    Intent    click    node=999999999

A Delta Lists What Changed, And What Cannot Be Observed
    [Setup]    Open Screen    states
    ${step}=    Atomic Interact    click    Start    wait_for=Upload finished    return_delta=True    settle_time=0
    Should Match    ${{"|".join($step.delta.added)}}    text "Upload finished" *
    Should Be Equal    ${step.delta.removed}    ${{['text "Uploading"']}}
    Should Match    ${{"|".join($step.delta.changed)}}    button "Continue" * (was button "Continue" disabled)
    FOR    ${part}    IN    url    requests    console    errors
        Should Be Equal    ${step.delta}[${part}]    unavailable
    END
