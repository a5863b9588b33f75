*** Settings ***
Documentation    The page changes under the step, or because of it.

Resource         ../../resources/web.resource

Test Setup       Start Web Test

Test Tags        each-delivery


*** Test Cases ***
Press Rebuilds The Button
    Open Scene    rebuilt-on-press
    Deliver    click    Save
    Page Saw One Click On    Save

Press Blurs A Field Whose Message Moves The Button
    Open Scene    moved-on-blur
    Evaluate In Page    email.focus()
    Deliver    click    Save
    Page Saw One Click On    Save
    Page Should Satisfy    !message.hidden

Control Vanishes On Press
    Open Scene    vanishes-on-press
    Deliver    click    Dismiss
    Page Saw    effects    dismissed
    Page Saw    presses    Dismiss
    Page Should Satisfy    !seen.clicks?.includes("Neighbour")

Control Deletes Its Row
    [Template]    Only The Named Row Is Deleted
    pointerdown    near=Ash
    mousedown    nth=0
    click    nth=0

Control Opens A Menu Over Itself On Press
    Open Scene    menu-on-press
    Deliver    click    Actions
    Page Saw    effects    opened
    Page Saw    presses    Actions

Press That Is Covered By Something Unannounced Fails
    Open Scene    menu-on-press    unannounced=1
    Should Fail With    not_delivered    Deliver    click    Actions
    Error Should Mention    covered after the press    did reach
    Page Saw    effects    opened
    Page Saw    clicks

Slow Handler Is Not Repeated
    Open Scene    slow-handler
    Deliver    click    Crunch
    Page Saw One Click On    Crunch

Toggle With No Visible Change Is Not Repeated
    Open Scene    silent-toggle
    Deliver    click    Mute
    Page Saw One Click On    Mute
    Page Should Satisfy    muted

Field Remounted While Being Typed In
    [Tags]    typed-too
    FOR    ${focus}    IN    kept    lost
        Open Scene    remounted-field    focus=${focus}
        Deliver    fill    Note    all of it
        Field Should Hold    memo    all of it
    END

Node Is Followed Through A Remount And A Reuse
    Open Scene    rows
    ${birch}=    Find Node    button "Delete"    1
    Evaluate In Page    remount("Birch", "Cedar", "Ash")
    Deliver    click    ${birch}
    Evaluate In Page    reuse("Cedar", "Ash", "Birch")
    Deliver    click    ${birch}
    Page Saw    clicks    Birch    Birch

Node Is Refused After Its Row Was Removed
    FOR    ${removal}    IN    remount("Ash", "Cedar")    reuse("Ash", "Cedar")    reuse("Cedar")
        Open Scene    rows
        ${birch}=    Find Node    button "Delete"    1
        Evaluate In Page    ${removal}
        Should Fail With    stale    Deliver    click    ${birch}    timeout=${SHORT}
        Page Should Be Untouched
    END

Node Is Refused After Navigation
    Open Scene    rows
    ${birch}=    Find Node    button "Delete"    1
    Open Scene    rows
    Find Node    button "Delete"    1
    Should Fail With    stale    Deliver    click    ${birch}    timeout=${SHORT}
    Page Should Be Untouched

Click Navigates
    Open Scene    exits
    Deliver    click    Next page
    Deliver    click    Continue
    Page Saw    clicks    Next page    Continue
    Site Should Have Received    1    GET    /scene/arrived

Click Navigates In Other Ways
    [Template]    Click Should Lead Once To
    Other site    /scene/arrived    Arrived
    Leave on press    /scene/arrived    Arrived
    Slow page    /slow    Worth the wait

Click Submits A Form
    Open Scene    exits
    Deliver    click    Send    wait_for=url:/thanks
    Site Should Have Received    1    POST    /order

Click Opens A Tab
    Open Tab With Backend
    Open Scene    exits
    Deliver    click    New tab
    Site Comes To Receive    1    GET    /scene/arrived
    Wait Until Keyword Succeeds    10s    20ms    Tab Count Should Be    3
    [Teardown]    Return To First Tab

Click Starts A Download
    Open Scene    exits
    Deliver    click    Price list
    Site Comes To Receive    1    GET    /download
    Page Saw One Click On    Price list

Click Closes The Page
    [Tags]    -each-delivery
    Open Closing Page
    Intent    click    Close this page
    Page Should Have Closed Once
    [Teardown]    Return To First Tab

Keyword's Click That Closes The Page Passes Only Where Its Verdict Is Pushed
    [Tags]    -each-delivery
    Open Closing Page
    ${capabilities}=    Get Intent Capabilities
    IF    "beforeunload" in $capabilities
        Intent    click    Close this page    atomic=False
    ELSE
        Should Fail With    unconfirmed    Intent    click    Close this page    atomic=False
    END
    Page Should Have Closed Once
    [Teardown]    Return To First Tab


*** Keywords ***
Open Closing Page
    Open Tab With Backend
    # A script may close only a tab that has no history.
    Evaluate In Page    void location.replace("${SITE}/scene/closing")
    Intent    wait_for    Close this page

Page Should Have Closed Once
    Site Comes To Receive    1    POST    /api/closed
    Wait Until Keyword Succeeds    10s    20ms    Tab Count Should Be    1

Only The Named Row Is Deleted
    [Arguments]    ${event}    ${choice}
    Open Scene    deletes-on-press    on=${event}
    Deliver    click    Delete    ${choice}
    Page Saw    effects    Ash
    Page Should Satisfy    !seen.clicks?.includes("Birch")

Click Should Lead Once To
    [Arguments]    ${target}    ${path}    ${heading}
    Open Scene    exits
    Clear Site Requests
    Deliver    click    ${target}    wait_for=${heading}
    Site Should Have Received    1    GET    ${path}

Tab Count Should Be
    [Arguments]    ${expected: int}
    ${count}=    Count Tabs
    Should Be Equal    ${count}    ${expected}
