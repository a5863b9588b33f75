*** Settings ***
Documentation    What ``return_delta`` reports.

Resource         ../resources/web.resource

Test Setup       Start Web Test


*** Test Cases ***
Elements And Address
    ${delta}=    Delta Of Clicking    Ship
    Should Contain Match    ${delta.added}    button "Track parcel" *node=*
    Should Contain Match    ${delta.removed}    *Nothing shipped*
    Should Contain Match    ${delta.changed}    checkbox "Paid" checked*
    Should End With    ${delta.url.after}    \#shipped
    Intent    click    ${{re.search(r"node=\d+", $delta.added[0])[0]}}
    Page Saw    clicks    Ship    Track parcel

Requests, Console And Errors
    [Tags]    needs:network_events
    ${delta}=    Delta Of Clicking    Ship    wait_for=network_idle:50ms
    Length Should Be    ${delta.requests}    1
    VAR    ${request}=    ${delta.requests}[0]
    Should Be Equal    ${request.method} ${request.url} ${request.status}    POST ${SITE}/api/ship?status=201 201
    Should Be True    $request.ms >= 0
    Should Contain    ${{str($delta.console)}}    Low on boxes
    Should Contain    ${{str($delta.errors)}}    Label printer jammed

What Cannot Be Observed Is Never Empty
    ${delta}=    Delta Of Clicking    Ship    wait_for=network_idle:50ms
    FOR    ${part}    ${text}    IN    requests    /api/ship    console    Low on boxes    errors    printer jammed
        Should Be True    $delta[$part] == "unavailable" or $text in str($delta[$part])    ${part}: ${delta}[${part}]
    END

Nothing Changed
    ${delta}=    Delta Of Clicking    Do nothing    settle_time=0
    Should Be True    $delta.added == $delta.removed == [] and $delta.url is None and not $delta.left_out

No Delta Unless Asked For
    Open Scene    changing
    ${step}=    Atomic Interact    click    Ship
    Should Be Equal    ${step.delta}    ${None}

Settle Time Is The Pause Before It
    ${delta}=    Delta Of Clicking    Dawdle    settle_time=700ms
    Should Contain Match    ${delta.added}    heading "Tardy"*

Delta Spans A Navigation
    Open Scene    exits
    ${step}=    Atomic Interact    click    Next page    return_delta=True    wait_for=Arrived    settle_time=0
    Should Be Equal    ${step.delta.url.after}    ${SITE}/scene/arrived
    Should Contain Match    ${step.delta.added}    heading "Arrived"*

Large Changes Are Capped And Say So
    ${delta}=    Delta Of Clicking    Flood    settle_time=0    timeout=20s
    Should Be True    0 < len($delta.added) <= 100 and $delta.left_out.added >= 4900
    ${surface}=    Get Semantic Surface
    Length Should Be    ${surface.splitlines()}    401
    Should Contain    ${surface.splitlines()}[-1]    left out


*** Keywords ***
Delta Of Clicking
    [Arguments]    ${target}    &{options}
    Open Scene    changing
    ${step}=    Atomic Interact    click    ${target}    return_delta=True    &{options}
    RETURN    ${step.delta}
