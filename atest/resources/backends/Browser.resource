*** Settings ***
Documentation    What the web spec asks of Browser itself. Each file in this folder has the same keywords.

Library          Browser    auto_closing_level=MANUAL    run_on_failure=None


*** Variables ***
&{OWN_KEYWORD}    navigate=Go To    click=Click    fill=Type Text


*** Keywords ***
Prepare Backend
    [Documentation]    Nothing to do: ``navigate`` opens the browser.
    No Operation

Evaluate In Page
    [Arguments]    ${expression}
    ${value}=    Evaluate JavaScript    ${None}    () => (${expression})
    RETURN    ${value}

Click With Backend
    [Arguments]    ${id}
    Click    id=${id}

Enter Frame With Backend
    [Arguments]    ${id}
    Set Selector Prefix    id=${id} >>>    scope=Test

Leave Frame With Backend
    Set Selector Prefix    ${EMPTY}    scope=Test

Set Backend Waits
    [Documentation]    Returns the previous setting, in the form that this keyword takes.
    [Arguments]    ${time}
    ${previous}=    Set Browser Timeout    ${time}
    RETURN    ${previous}

Set Backend Failure Keyword
    [Arguments]    ${name}
    Register Keyword To Run On Failure    ${name}

Arm Backend To Accept Dialogs
    Handle Future Dialogs    action=accept

Leave Dialog To Backend
    [Documentation]    Browser has answered by now: as it was armed to, or else by dismissing.
    [Arguments]    ${answer}    # robocop: off=unused-argument
    No Operation

Open Tab With Backend
    ${active}=    Get Page Ids    CURRENT    CURRENT    CURRENT
    VAR    ${FIRST_TAB}=    ${active}[0]    scope=TEST    # robocop: off=no-test-variable
    New Page

Return To First Tab
    [Documentation]    Closes every tab but the one that was active before `Open Tab With Backend`.
    ${pages}=    Get Page Ids    ALL    CURRENT    CURRENT
    FOR    ${page}    IN    @{pages}
        IF    $page != $FIRST_TAB    Close Page    ${page}
    END
    Switch Page    ${FIRST_TAB}

Count Tabs
    ${pages}=    Get Page Ids    ALL    CURRENT    CURRENT
    RETURN    ${{len($pages)}}

Open Session
    [Arguments]    ${name}
    New Intent Session    ${name}

Close Session
    [Arguments]    ${name}
    Close Intent Session    ${name}
