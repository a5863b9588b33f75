*** Settings ***
Documentation    Waits that must end, and steps that must not outlive their deadline.

Resource         ../../resources/web.resource

Test Setup       Start Web Test

Test Tags        each-delivery


*** Test Cases ***
Open Stream Does Not Hold Up Network Idle
    FOR    ${stream}    IN    event stream    websocket
        Open Scene    network
        Deliver    click    Open ${stream}    wait_for=network_idle:100ms
        Page Saw    loaded    100
        Page Comes To See    streams    open
    END

Network Idle That Times Out Lists What Is Pending
    Open Scene    network
    Should Fail With    condition_not_met
    ...    Deliver    click    Load for ever    wait_for=network_idle:100ms    wait_for_timeout=300ms
    Error Should Mention    /slow?ms=30000    did happen
    Page Saw One Click On    Load for ever

No Late Click After A Timeout
    Open Scene    later
    Should Fail With    missing    Deliver    click    Late    timeout=${SHORT}
    Late Button Should Get Only The Next Click

No Late Click After An Interruption
    [Documentation]    Robot cannot catch its own timeout, except where the keyword runs in a teardown.
    [Tags]    -each-delivery
    Open Scene    later
    [Teardown]    Interrupt A Click Before Its Button Appears


*** Keywords ***
Interrupt A Click Before Its Button Appears
    FOR    ${atomic}    IN    False    True
        Run Keyword And Expect Error    Keyword timeout*    Click Until Interrupted    ${atomic}
    END
    Late Button Should Get Only The Next Click

Click Until Interrupted
    [Arguments]    ${atomic}
    [Timeout]    ${SHORT}
    Intent    click    Late    timeout=20s    atomic=${atomic}

Late Button Should Get Only The Next Click
    [Documentation]    The backend's click takes its time, and shows that no guard was left to swallow it.
    Start Scene Timers
    Intent    wait_for    Late
    Click With Backend    spare
    Page Saw One Click On    spare
