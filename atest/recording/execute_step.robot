*** Settings ***
Documentation     Execute Step on the backends' own keywords, and two users in sessions on different backends.

Library           Browser    run_on_failure=None
Library           SeleniumLibrary    run_on_failure=None
Library           IntentLibrary    headless=True
Resource          recording.resource

Suite Setup       Open Two Sessions
Suite Teardown    Run Keywords    Close Intent Session    ann    AND    Close Intent Session    bob
Test Setup        Start Afresh
Test Teardown     Stop Step Recording


*** Test Cases ***
An Element That Is Not Ready Is Not Acted On
    [Template]    Check Should Refuse
    ann    Browser.Click    id=locked    disabled
    ann    Browser.Click    id=late    hidden
    bob    SeleniumLibrary.Click Element    id=locked    disabled
    bob    SeleniumLibrary.Click Element    id=nowhere    hidden

A Click That Timed Out Does Not Land Late
    Intent    click    Reveal    session_id=ann    atomic=True
    ${step}=    Execute Step    Browser.Click    id=late    session_id=ann
    ...    timeout_ms=50    pre_validate_timeout_ms=0    raise_on_failure=False
    Should Contain    ${step.error}    Timeout 50ms exceeded
    Intent    assert_visible    Late    session_id=ann
    Execute Step    Browser.Click    id=save    session_id=ann
    Intent    wait_for    text:Sent    session_id=ann
    ${posts}=    Get Site Requests    POST
    Should Be Equal    ${{[post["path"] for post in $posts]}}    ${{["/api/note"]}}

Several Sessions Are Never Guessed Between
    Run Keyword And Expect Error    Several sessions are open*    Execute Step    Browser.Get Title

Each Session Exports Its Own Recording
    Start Step Recording
    Intent    navigate    ${SITE}/recording    session_id=ann
    Intent    navigate    ${SITE}/recording    session_id=bob
    Intent    fill    Note    from Ann    session_id=ann
    Execute Step    Intent    fill    Note    from Bob    session_id=bob
    Intent    click    Save    session_id=ann    wait_for=text:Sent
    Execute Step    SeleniumLibrary.Click Element    id:save    session_id=bob
    SeleniumLibrary.Wait Until Page Contains    Sent
    Stop Step Recording
    Session Should Replay    ann    from Ann    SeleniumLibrary
    Session Should Replay    bob    from Bob    Browser
    ${both}=    Build Test Suite
    Should Contain    ${both}    New Intent Session${SPACE * 4}bob${SPACE * 4}backend=SeleniumLibrary

A Step In Two Sessions Cannot Be Split Between Them
    Start Step Recording
    FOR    ${user}    IN    ann    bob
        Intent    fill    Note    ${user}    session_id=${user}
    END
    Run Keyword And Expect Error    One step uses the sessions ann and bob*    Build Test Suite    session_id=bob
    ${both}=    Build Test Suite
    Should Contain X Times    ${both}    ${SITE}/recording    2
    Should Match Regexp    ${both}    Library +Browser.*\\nLibrary +SeleniumLibrary


*** Keywords ***
Open Two Sessions
    Start Afresh
    New Intent Session    ann    backend=Browser
    New Intent Session    bob    backend=SeleniumLibrary
    Intent    navigate    ${SITE}/recording    session_id=ann
    Intent    navigate    ${SITE}/recording    session_id=bob

Check Should Refuse
    [Arguments]    ${session}    ${keyword}    ${locator}    ${kind}
    ${step}=    Execute Step    ${keyword}    ${locator}    session_id=${session}
    ...    pre_validate_timeout_ms=200    raise_on_failure=False    detail_level=standard
    Should Be Equal    ${step.error_kind}    ${kind}
    Should Be Equal    ${step.timeout_ms}    ${5000}
    Should Start With    ${step.pre_validate_timeout_hint}    pre_validate_timeout_ms=2000

Session Should Replay
    [Arguments]    ${session}    ${note}    ${other_backend}
    Clear Site Requests
    ${suite}=    Build Test Suite    session_id=${session}    replay=True
    Should Not Contain Any    ${suite}    session    ${other_backend}
    ${posts}=    Get Site Requests    POST
    Should Be Equal    ${{[post["body"] for post in $posts]}}    ${{[$note]}}
