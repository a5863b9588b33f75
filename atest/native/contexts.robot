*** Settings ***
Documentation     Web views and named sessions.

Resource          native.resource

Suite Teardown    Close Devices


*** Test Cases ***
Steps Follow The Context Into A Web View And Back
    Open Screen    hybrid
    Should Fail With    missing    Intent    click    Agree    timeout=${SHORT}
    Error Should Mention    Switch To Context
    ${contexts}=    Get Contexts
    Switch To Context    ${contexts}[-1]
    Intent    fill    Name    Grace
    Intent    fill    Name    Ada
    Intent    click    Agree
    Intent    extract    p    ==    Agreed by Ada
    Switch To Context    NATIVE_APP
    Intent    click    Close
    App Should Have Seen    Close
    [Teardown]    Switch To Context    NATIVE_APP

Sessions Adopt Their Applications And Leave Them Open
    [Tags]    simulator
    Open Screen    shop
    New Intent Session    first
    ${server}=    Get Device Server
    ${capabilities}=    Get Device Capabilities
    Open Application    ${server}    second    &{capabilities}
    New Intent Session    second
    Intent    click    Open cart    session_id=first
    Intent    click    Log in    session_id=second
    Close Intent Session    first
    App Should Have Seen    login::0
    Close Application
    Should Fail With    closed    Intent    click    Log in
    Close Intent Session    second
    Should Fail With    closed    Intent    navigate    demo://shop
    Error Should Mention    Open Application
    Use Device
    App Should Have Seen    cart
