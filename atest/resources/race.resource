*** Settings ***
Documentation    Runs of steps on the race page, checked against what the page saw.

Resource         web.resource


*** Variables ***
@{TREES}    Elm    Ash    Oak    Cedar    Fir    Birch


*** Keywords ***
Click Churning Buttons
    [Arguments]    ${mode}    ${every}    ${count: int}
    Intent    navigate    ${SITE}/race?mode=${mode}&every=${every}
    VAR    @{wanted}=    @{{($TREES * $count)[:$count]}}
    FOR    ${tree}    IN    @{wanted}
        Deliver    click    ${tree}
    END
    Page Saw    clicks    @{wanted}
    Page Saw    presses    @{wanted}

Fill Churning Field
    [Arguments]    ${mode}    ${every}    ${count: int}
    Intent    navigate    ${SITE}/race?mode=${mode}&every=${every}
    FOR    ${number}    IN RANGE    ${count}
        Deliver    fill    Note    Entry number ${number}
        Page Value Should Be    typed    Entry number ${number}
    END
    Page Saw    clicks
