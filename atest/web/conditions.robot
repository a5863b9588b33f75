*** Settings ***
Documentation    The seven conditions, as an option and as an intent.

Resource         ../resources/web.resource

Test Setup       Start Web Test


*** Test Cases ***
Each Condition Holds The Step
    [Template]    Step Should Wait For
    All done
    selector:.result
    selector_hidden:#spinner
    text:All done
    text_hidden:Loading
    url:#finished
    predicate:window.ready === true

Conditions See Into Shadow Roots And Frames
    [Template]    Step Should Wait Inside
    shadow    text:All done
    shadow    selector_hidden:#spinner
    frame    selector:.result
    frame    text:All done
    frame    text_hidden:Loading

Condition That Is Not Met Fails
    [Setup]    Run Keywords    Start Web Test    AND    Open Scene    later
    [Template]    Wait Should Fail
    All done
    selector:.result
    selector_hidden:#spinner
    text:All done
    text_hidden:Loading
    url:#finished
    predicate:window.ready

Failed Condition Says That The Action Happened
    [Tags]    each-delivery
    Open Scene    arrived
    Should Fail With
    ...    condition_not_met
    ...    Deliver
    ...    click
    ...    Continue
    ...    wait_for=text:Never
    ...    wait_for_timeout=${SHORT}
    Error Should Mention    did happen    text:Never
    Page Saw One Click On    Continue

Network Idle Waits For A Chain Of Requests
    Open Scene    network
    Atomic Interact    click    Load twice    wait_for=network_idle
    Page Saw    loaded    150    151

Network Idle Sees A Request From An Earlier Step
    Open Scene    network
    Atomic Interact    click    Load for ever
    Should Fail With    condition_not_met    Intent    wait_for    network_idle:50ms    timeout=300ms

Conditions Survive Navigation
    FOR    ${condition}    IN    text:Worth the wait    selector_hidden:Send    predicate:document.title === "Slow"
        Open Scene    exits
        Atomic Interact    click    Slow page    wait_for=${condition}
        Page Value Should Be    location.pathname    /slow
    END

Predicate That Throws Says Why
    Open Scene    blank
    Should Fail With    condition_not_met    Intent    wait_for    predicate:noSuchName.ready    timeout=0
    Error Should Mention    is not defined


*** Keywords ***
Step Should Wait For
    [Arguments]    ${condition}
    Open Scene    later
    Atomic Interact    click    Start    wait_for=${condition}
    Page Should Satisfy    window.ready

Step Should Wait Inside
    [Arguments]    ${place}    ${condition}
    Open Scene    later    in=${place}
    Wait Should Fail    ${condition}
    Start Scene Timers
    Intent    wait_for    ${condition}
    Intent    assert_visible    Late    timeout=0

Wait Should Fail
    [Arguments]    ${condition}
    Should Fail With    condition_not_met    Intent    wait_for    ${condition}    timeout=0
