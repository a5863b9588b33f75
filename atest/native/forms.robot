*** Settings ***
Documentation     Fields, switches, spinners and pickers.

Resource          native.resource

Suite Teardown    Close Devices
Test Setup        Open Screen    form


*** Test Cases ***
Fill Finds A Field By Its Hint Or Caption And Replaces Its Text
    [Tags]    each-delivery
    Deliver    fill    City    Åre 😀 C:\\new
    Deliver    fill    Nickname    text=hi
    Field Should Show    city    Åre 😀 C:\\new
    Field Should Show    nickname    text=hi

An Empty Field Does Not Read As Its Hint
    Intent    fill    placeholder=City    ${EMPTY}
    Intent    extract    City    ==    ${EMPTY}    mode=value
    Field Should Show    city    City

Type Adds To A Field, And Clear Empties It
    Atomic Interact    type    City    , Norway    clear_first=False
    Field Should Show    city    Oslo, Norway
    Atomic Interact    clear    City
    Field Should Show    city    City

A Mask May Add Separators, But A Cut Text Fails
    Take Log
    Intent    fill    Phone    5551234
    ${log}=    Take Log
    Should Contain    ${log}    The field shows "555-1234".
    Field Should Show    phone    555-1234
    Should Fail With    value_not_kept    Intent    fill    Code    123456    timeout=${SHORT}
    Error Should Mention    "1234" instead of "123456"
    Intent    fill    Code    654321    verify=False
    Field Should Show    code    6543

Only An Enabled Field Is Filled
    Should Fail With    disabled    Intent    fill    Account    x    timeout=${SHORT}
    Should Fail With    not_editable    Intent    fill    Save    x    timeout=${SHORT}
    App Should Have Seen

A Text That The Driver Would Change Is Refused
    [Tags]    only:android
    Should Fail With    unsupported    Intent    fill    City    C:\\new\\n
    Field Should Show    city    Oslo

Keys Go To The Field
    [Tags]    each-delivery
    [Setup]    Open Screen    login
    Deliver    press    Username    A
    Deliver    press    b
    Deliver    press    c
    Deliver    press    Backspace
    Deliver    press    Username    Enter
    Field Should Show    user    Ab
    App Should Have Seen    enter

Android Takes Chords
    [Tags]    only:android
    Intent    press    Control+A
    App Should Have Seen    key:29:4096

IOS Refuses Keys That Its Keyboard Lacks
    [Tags]    only:ios
    Should Fail With    unsupported    Intent    press    City    Control+A
    Should Fail With    unsupported    Intent    press    City    Escape
    Should Fail With    missing    Intent    press    Enter    timeout=${SHORT}

A Switch Is Tapped Only To Change It
    [Tags]    each-delivery
    Deliver    check    Newsletter
    Deliver    check    Newsletter
    Intent    assert_visible    role=switch[name="Newsletter"][checked]
    Deliver    uncheck    label=Newsletter
    App Should Have Seen    newsletter:true    newsletter:false

A Switch That Springs Back Fails After One Tap
    Should Fail With    value_not_kept    Intent    check    Roaming    timeout=${SHORT}
    App Should Have Seen    roaming:false

Select Sets A Spinner Or A Wheel
    [Tags]    each-delivery
    Deliver    select    Country    Croatia
    Deliver    select    Country    Hungary
    Intent    extract    Country    ==    Hungary    mode=value
    App Should Have Seen    country:Croatia    country:Hungary

A Missing Option Leaves The Choice As It Was
    Should Fail With    missing    Intent    select    Country    Narnia    timeout=300ms
    Error Should Mention    Narnia    Austria
    Should Fail With    unsupported    Intent    select    Country    1    match=index
    Should Fail With    unsupported    Intent    select    Country    Belgium    Croatia
    App Should Have Seen

A Password Is In Nothing That Is Written
    [Setup]    Open Screen    login
    VAR    ${canary}=    ${{"canary-" + uuid.uuid4().hex}}
    ${level}=    Set Log Level    DEBUG
    Take Log
    Intent    fill    Password    ${canary}    atomic=False
    ${surface}=    Get Semantic Surface
    ${log}=    Take Log
    Should Contain    ${log}    AppiumLibrary.Input Password
    Should Not Contain    ${log}    ${canary}
    Should Contain    ${surface}    textbox "Password" value="<secret>"
    Should Fail With    unsupported    Intent    extract    Password    mode=value
    Intent    click    Log in
    App Should Have Seen    login::39
    [Teardown]    Set Log Level    ${level}
