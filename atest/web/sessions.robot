*** Settings ***
Documentation    Named sessions. A session can be a whole browser, so one test follows two from start to end.

Resource         ../resources/web.resource

Test Setup       Start Web Test


*** Test Cases ***
Two Users Side By Side
    Open Scene    silent-toggle
    Open Session    buyer
    The Only Session Needs No Name
    Open Session    seller
    Sessions Share Nothing
    Several Sessions Are Never Guessed
    [Teardown]    Run Keywords    Close Session    seller    AND    Close Session    buyer

First Page Is Active Again Afterwards
    Open Scene    silent-toggle
    Open Session    visitor
    Intent    navigate    ${SITE}/scene/arrived
    Close Session    visitor
    Should Fail With    usage    Intent    click    Continue    session_id=visitor
    Intent    click    Mute
    Page Saw One Click On    Mute

Closing An Unknown Session Fails
    Run Keyword And Expect Error    No session is named 'nobody'*    Close Intent Session    nobody


*** Keywords ***
The Only Session Needs No Name
    Open Scene    keyboard
    Intent    fill    First    buyer's text
    Evaluate In Page    document.cookie = localStorage.user = "user=buyer"
    Run Keyword And Expect Error    *already open*    New Intent Session    buyer

Sessions Share Nothing
    Intent    navigate    ${SITE}/scene/keyboard    session_id=seller
    Atomic Interact    type    First    seller's text    session_id=seller
    Page Should Satisfy    !document.cookie && !localStorage.user
    FOR    ${user}    IN    buyer    seller
        Intent    extract    First    ==    ${user}'s text    mode=value    session_id=${user}
        ${surface}=    Get Semantic Surface    session_id=${user}
        Should Contain    ${surface}    ${user}'s text
    END

Several Sessions Are Never Guessed
    Should Fail With    usage    Intent    click    First
    Error Should Mention    session_id=buyer    session_id=seller
    Should Fail With    usage    Intent    click    First    session_id=byer
    Error Should Mention    Did you mean 'buyer'
