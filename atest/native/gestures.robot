*** Settings ***
Documentation     Taps and other gestures reach their element, or nothing.

Resource          native.resource

Suite Teardown    Close Devices
Test Setup        Open Screen    states


*** Test Cases ***
An Intent Can Be Delivered By The Backend's Keyword
    Intent    click    Help    atomic=False
    ${log}=    Take Log
    Should Contain    ${log}    Did click on button "Help" with AppiumLibrary.Click Element
    Should Contain    ${log}    Clicking element
    Take Log
    Intent    click    Help    atomic=True
    ${log}=    Take Log
    Should Contain    ${log}    Did click on button "Help" atomically
    Should Not Contain    ${log}    Clicking element
    App Should Have Seen    Help    Help

A Disabled Element Is Waited For, Or Named
    [Tags]    each-delivery
    Should Fail With    disabled    Deliver    click    Archive    timeout=${SHORT}
    Deliver    click    Start
    Deliver    click    Continue
    App Should Have Seen    Continue

A Hidden Element Is Never Tapped
    [Documentation]    Android leaves hidden elements out of the page source.
    ${kind}=    Set Variable If    "platform:iOS" in $TEST_TAGS    hidden    missing
    Should Fail With    ${kind}    Intent    click    Restore    force=True    timeout=${SHORT}
    App Should Have Seen

A Cover Is Named And Gets Nothing
    Should Fail With    covered    Intent    click    Pay now    timeout=${SHORT}
    Error Should Mention    it is covered by button "Accept cookies"    role=button[name="Accept cookies"]
    Should Fail With    unsupported    Intent    click    Pay now    force=True
    App Should Have Seen

A Half-Covered Element Is Tapped Where It Is Free
    Intent    click    Half    atomic=False
    App Should Have Seen    Half
    ${log}=    Take Log
    Should Contain    ${log}    Click Element was not used

A Row Is Not Tapped On The Button At Its Centre
    [Setup]    Open Screen    shop
    Intent    click    id=offer
    App Should Have Seen    offer

Coordinates And Offsets Aim A Tap
    ${box}=    Get Element Rect    xpath=//*[@text="Half" or @label="Half"]
    Atomic Interact    click    coordinate=${box}[x],${box}[y]
    Atomic Interact    click    Half    offset=-${{$box["width"] * 0.4}},0
    Should Fail With    covered    Atomic Interact    click    Half    offset=5,0    timeout=${SHORT}
    Should Fail With    usage    Atomic Interact    click    Help    offset=0,900
    Should Fail With    usage    Atomic Interact    click    coordinate=9000,10
    App Should Have Seen    Half    Half

A Double Tap Is One Gesture
    [Setup]    Open Screen    shop
    Atomic Interact    dblclick    Photo
    App Should Have Seen    zoom

Waits Follow The Screen
    Should Fail With    condition_not_met    Intent    assert_hidden    Uploading    timeout=${SHORT}
    Intent    click    Start    wait_for=text:upload FINISHED
    Intent    assert_visible    Upload finished    timeout=0
    Intent    assert_hidden    Uploading    timeout=0
    Intent    wait_for    text_hidden:Uploading    timeout=0
    Should Fail With    condition_not_met    Intent    click    Help    wait_for=Thanks    wait_for_timeout=${SHORT}
    Error Should Mention    The action did happen
    App Should Have Seen    Help

A Drag Drops On Its Target
    [Setup]    Open Screen    board
    Atomic Interact    drag_and_drop    Write tests    drag_to=Done
    ${box}=    Get Element Rect    xpath=//*[@text="Doing" or @label="Doing"]
    Atomic Interact    drag_and_drop    Write tests    drag_to_coordinate=${box}[x],${box}[y]
    Should Fail With    missing    Atomic Interact    drag_and_drop    Write tests    drag_to=Bin    timeout=${SHORT}
    Error Should Mention    drag_to="Bin"
    App Should Have Seen    drop:Write tests:Done    drop:Write tests:Doing

A Deep Link Opens A Screen
    Intent    navigate    demo://login    wait_for=Username
    Should Fail With    navigation    Intent    navigate    other://nowhere

The Run-On-Failure Keyword Runs Once For A Failed Step
    Register Keyword To Run On Failure    Capture Page Screenshot
    Should Fail With    navigation    Intent    navigate    other://nowhere
    ${log}=    Take Log
    Should Contain X Times    ${log}    <img    1
    [Teardown]    Register Keyword To Run On Failure    Nothing

Resolve Intent Gives A Call That AppiumLibrary Runs
    ${keyword}    ${arguments}=    Resolve Intent    click    Chat
    App Should Have Seen
    Run Keyword    ${keyword}    @{arguments}
    App Should Have Seen    Chat

Execute Step Checks The Element Before AppiumLibrary's Keyword
    Execute Step    Click Element    xpath=//*[@text="Chat" or @label="Chat"]
    Should Fail With    disabled    Execute Step    Click Element    xpath=//*[@text="Archive" or @label="Archive"]
    App Should Have Seen    Chat
    [Teardown]    Clear Recorded Steps
