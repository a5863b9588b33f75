*** Settings ***
Documentation     The screen changes, or the server fails, between two requests of one step.

Resource          native.resource

Suite Teardown    Close Devices
Test Setup        Open Screen    shop

Test Tags         simulator


*** Test Cases ***
A Click On A Still Screen Takes Three Requests, And Four After A Switch Of Context
    [Tags]    each-delivery
    Switch To Context    NATIVE_APP
    Take Requests
    Deliver    click    Add    near=Mixer
    ${requests}=    Take Requests
    Should Be Equal    ${requests}    ${{["getCurrentContext", "getPageSource", "findElements", "click"]}}
    Deliver    click    Open cart
    ${requests}=    Take Requests
    Length Should Be    ${requests}    3
    App Should Have Seen    add:Mixer    cart

A Click By The Driver's Own Strategy Takes Four Requests
    Intent    assert_visible    Open cart
    Take Requests
    IF    "platform:iOS" in $TEST_TAGS
        Intent    click    predicate=name == "cart"
    ELSE
        Intent    click    android=new UiSelector().description("Open cart")
    END
    ${requests}=    Take Requests
    Length Should Be    ${requests}    4
    App Should Have Seen    cart

An Element That Is Rebuilt Is Found Again And Tapped Once
    [Tags]    each-delivery
    Disturb    rebuild    click    times=2
    Deliver    click    Add    near=Toaster
    App Should Have Seen    add:Toaster

A Row That Is Reused After The Snapshot Is Not Tapped
    [Tags]    each-delivery
    Disturb    recycle    findElements
    Deliver    click    Add    near=Kettle
    Disturb    recycle    findElements
    Deliver    click    //*[*[@text="Kettle" or @label="Kettle"]]/*[2]
    App Should Have Seen    add:Kettle    add:Kettle

A Cover That Arrives After The Snapshot Gets Nothing
    Disturb    cover    findElements
    Should Fail With    covered    Intent    click    Open cart    timeout=1s
    App Should Have Seen

An Element That Never Rests Is Tapped Only By Force
    Disturb    shift    findElements    times=1000
    Should Fail With    stale    Intent    click    Open cart    timeout=${SHORT}
    Intent    click    Open cart    force=True
    Disturb    shift    findElements    times=0
    App Should Have Seen    cart

A Field That Is Rebuilt Gets Its Text Once
    [Setup]    Open Screen    form
    Disturb    rebuild    setValue
    Intent    fill    City    Bergen
    Disturb    rebuild    getText
    Atomic Interact    type    City    !    clear_first=False
    Field Should Show    city    Bergen!

A Server That Hangs Fails The Step By Its Deadline
    [Tags]    only:ios
    ${usual}=    Set Least Reply    ${0.5}
    Disturb    hang    getPageSource    times=10
    ${step}=    Should Fail With    unresponsive    Intent    click    Open cart    timeout=500ms
    Should Be True    ${step.elapsed_ms} < 1900
    [Teardown]    Set Least Reply    ${usual}

A Tap That Gets No Reply Is Unconfirmed, And Is Not Sent Again
    [Tags]    each-delivery
    ${usual}=    Set Least Reply    ${0.5}
    Disturb    hang after    click
    Should Fail With    unconfirmed    Deliver    click    Open cart    timeout=500ms
    Error Should Mention    does not answer    may have arrived
    App Should Have Seen    cart
    [Teardown]    Set Least Reply    ${usual}

Input Whose Request Breaks Is Unconfirmed, Whether It Arrived Or Not
    Disturb    fail after    click
    Should Fail With    unconfirmed    Intent    click    Open cart
    Disturb    fail    click
    Should Fail With    unconfirmed    Intent    click    Photo
    Disturb    fail after    performActions
    Should Fail With    unconfirmed    Atomic Interact    click    Photo    offset=20,0
    App Should Have Seen    cart    tap

A Condition That Then Comes True Confirms The Tap
    Disturb    fail after    click
    Intent    click    Add    near=Mixer    wait_for=text:add:Mixer
    App Should Have Seen    add:Mixer

A Condition That Held Before The Tap Confirms Nothing
    Disturb    fail    click
    Should Fail With    unconfirmed    Intent    click    Open cart    wait_for=Kettle
    App Should Have Seen

A Condition Does Not Confirm A Fill That Got No Further Than Clearing
    [Setup]    Open Screen    form
    Disturb    fail after    clear
    Should Fail With    unconfirmed    Intent    fill    City    Bergen
    ...    wait_for=selector_hidden://*[@text="Oslo" or @value="Oslo"]

Text That Arrived Before Its Field Went Stale Is Not Added Again
    [Setup]    Open Screen    form
    Disturb    stale after    setValue
    Should Fail With    unconfirmed    Atomic Interact    type    City    !    clear_first=False
    Field Should Show    city    Oslo!

A Server That Dies In A Step Is A Clear Error
    [Tags]    only:android
    Disturb    crash    click
    ${step}=    Should Fail With    unconfirmed    Intent    click    Open cart
    Error Should Mention    the Appium server is gone
    Should Fail With    closed    Intent    assert_visible    Open cart
    Should Fail With    closed    Intent    navigate    demo://shop
    Should Be True    ${step.elapsed_ms} < 5000
    Kill Appium Server    simulated
    Open Screen    shop
    Intent    click    Open cart
    App Should Have Seen    cart


*** Keywords ***
Set Least Reply
    [Documentation]    Sets the least time that a request gets for its reply. Returns what it was.
    [Arguments]    ${seconds}
    VAR    ${timing}=    ${{sys.modules["IntentLibrary.engine.timing"]}}
    VAR    ${usual}=    ${timing.DEVICE_REPLY}
    Evaluate    setattr($timing, "DEVICE_REPLY", $seconds)
    RETURN    ${usual}
