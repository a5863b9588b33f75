*** Settings ***
Documentation    Nothing lands after its step has failed, and a busy page is left to finish.

Resource         doubt.resource

Test Setup       Start Web Test


*** Test Cases ***
Release That The Page Gets To Late Does Nothing
    [Tags]    each-delivery
    Open Scene    stalling    on=mousedown    ms=1000
    ${kinds}=    Kinds Allowing Doubt    unresponsive|not_delivered
    Should Fail With    ${kinds}    Deliver    click    Renew    timeout=${SHORT}
    Only The Next Click Should Land

Click On Its Way At A Robot Timeout Does Nothing
    [Documentation]    Robot cannot catch its own timeout, except where the keyword runs in a teardown.
    No Operation
    [Teardown]    Run Keywords    Time Out A Click On Its Way    True    AND    Time Out A Click On Its Way    False

Long Fill Stops When It Fails
    [Tags]    each-delivery
    Open Scene    stalling
    ${outcome}=    Outcome Of    Deliver    fill    Essay    ${{"tea " * 250}}    timeout=${SHORT}
    ${typed}=    Evaluate In Page    essay.value.length
    Should Be Equal    ${{$typed == 1000}}    ${{$outcome == "passed"}}    ${outcome} with ${typed} characters
    Intent    click    Spare    timeout=20s
    Page Value Should Be    essay.value.length    ${typed}

Look At A Busy Page Does Not End Its Script
    Open Scene    stalling    on=click    ms=2500
    Run Keyword And Ignore Error    Intent    click    Renew    timeout=${SHORT}
    Run Keyword And Ignore Error    Intent    extract    id=state    timeout=${SHORT}
    Page Comes To See    script    began    ended

Click That Hangs The Page Takes No Share Of The Timeout
    [Documentation]    Only CDP can end the script, so that `navigate` gets away.
    [Tags]    needs:cdp
    Open Scene    stalling    on=click    ms=60000
    ${step}=    Intent    click    Renew    timeout=2min
    Should Be True    ${step.elapsed_ms} < 10000
    Intent    navigate    ${SITE}/scene/blank
    Page Saw One Click On    renew
    Page Saw    script    began

Click On A Page That Never Loads Takes No Share Of The Timeout
    [Tags]    needs:cdp
    Open Scene    to-slow-image
    ${arriving}=    Intent    click    Gallery    timeout=2min
    ${step}=    Intent    click    Like    timeout=2min
    Should Be True    ${arriving.elapsed_ms} < 10000 and ${step.elapsed_ms} < 10000
    Log Should Mention    still busy with the document's load
    Intent    navigate    ${SITE}/scene/blank
    Page Saw    clicks    Gallery    Like


*** Keywords ***
Time Out A Click On Its Way
    [Arguments]    ${atomic}
    Open Scene With Pointer Aside    stalling    on=mousemove    ms=900
    Run Keyword And Expect Error    Keyword timeout*Input was on its way*    Click Until Timed Out    ${atomic}
    ${step}=    Get Last Step
    Should Be Equal    ${{($step.success, $step.error_kind)}}    ${{(False, "timeout")}}
    Only The Next Click Should Land

Click Until Timed Out
    [Arguments]    ${atomic}
    [Timeout]    500ms
    Intent    click    Renew    timeout=20s    atomic=${atomic}

Only The Next Click Should Land
    Page Comes To See    script    began    ended
    Intent    click    Spare
    Page Saw    clicks    spare
