*** Settings ***
Documentation    Living with the backend: its keywords deliver, and its state is left as it was found.

Resource         ../resources/web.resource
Library          ../resources/Messages.py

Test Setup       Start Web Test


*** Test Cases ***
Log Names The Backend's Keyword
    Intent    navigate    ${SITE}/scene/fields?fresh    atomic=False
    Intent    click    Done    atomic=False
    ${step}=    Intent    fill    Name    Ada    atomic=False
    Should Be Equal    ${step.delivery}    keyword
    ${log}=    Take Log
    FOR    ${intent}    IN    navigate    click    fill
        Should Contain    ${log}    ${BACKEND}.${OWN_KEYWORD}[${intent}]
    END

Input Is The Library's Own By Default
    Open Scene    arrived
    Take Log
    ${step}=    Intent    click    Continue
    Should Be Equal    ${step.delivery}    input
    ${log}=    Take Log
    Should Match    ${log}    *button "Continue" atomically*
    Page Saw One Click On    Continue

Detail Levels
    Open Scene    arrived
    Take Log
    Intent    click    Continue    detail_level=minimal    atomic=True
    ${minimal}=    Take Log
    Intent    click    Continue    detail_level=full
    ${full}=    Take Log
    Should Not Contain    ${minimal}    button "Continue"
    Should Match    ${full}    *button "Continue"* ms*Attempts*<img*

Resolve Intent Runs Nothing
    Open Scene    catalogue
    ${keyword}    ${args}=    Resolve Intent    click    Buy    near=Mug
    Should Be Equal    ${keyword}    ${OWN_KEYWORD}[click]
    Page Should Be Untouched
    Run Keyword    ${BACKEND}.${keyword}    @{args}
    Page Saw One Click On    buy mug

Resolved Fill And Navigate Work
    Open Scene    keyboard
    ${keyword}    ${args}=    Resolve Intent    fill    First    Ada
    Page Should Be Untouched
    Run Keyword    ${BACKEND}.${keyword}    @{args}
    Field Should Hold    first    Ada
    ${keyword}    ${args}=    Resolve Intent    navigate    ${SITE}/scene/arrived
    Site Should Have Received    0    GET    /scene/arrived
    Run Keyword    ${BACKEND}.${keyword}    @{args}
    Intent    assert_visible    Arrived

Resolve Intent Checks Its Arguments
    Run Keyword And Expect Error    *Did you mean 'click'*    Resolve Intent    clik    Save

Steps Mix With The Backend's Own
    [Tags]    each-delivery
    Open Scene    frames
    Deliver    click    Inner
    Page Comes To See    clicks    inner
    Click With Backend    top
    Deliver    click    Top
    Page Saw    clicks    inner    top    top

Steps Follow The Active Tab
    [Tags]    each-delivery
    Open Scene    silent-toggle
    Open Tab With Backend
    Open Scene    arrived
    Deliver    click    Continue
    Page Saw One Click On    Continue
    Return To First Tab
    Deliver    click    Mute
    Page Saw One Click On    Mute

Selected Frame Scopes The Step And Stays Selected
    [Tags]    each-delivery
    Open Scene    two-frames
    FOR    ${frame}    IN    near    far
        Enter Frame With Backend    ${frame}
        Deliver    click    Inner
        Should Fail With    missing    Deliver    click    Absent    timeout=0
        ${surface}=    Get Semantic Surface
        Should Contain X Times    ${surface}    button "Inner"    1
        Click With Backend    inner
        Leave Frame With Backend
    END
    Page Comes To See    clicks    near    near    far    far
    [Teardown]    Leave Frame With Backend

Backend Waits Are Left As Found
    [Tags]    each-delivery
    ${original}=    Set Backend Waits    7s
    ${expected}=    Set Backend Waits    7s
    Open Scene    arrived
    Deliver    click    Continue
    Should Fail With    missing    Deliver    click    Absent    timeout=0
    ${found}=    Set Backend Waits    7s
    Should Be Equal    ${found}    ${expected}
    [Teardown]    Set Backend Waits    ${original}

Failure Keyword Runs Once For A Failed Step
    [Tags]    each-delivery
    Open Scene    blocked    by=overlay
    Set Backend Failure Keyword    Note Failure
    Should Fail With    covered    Deliver    click    Pay    timeout=${SHORT}
    Page Saw    failures    one
    Start Scene Timers
    Deliver    click    Pay
    Page Saw    failures    one
    [Teardown]    Set Backend Failure Keyword    None

Capabilities Have Known Names
    ${capabilities}=    Get Intent Capabilities
    VAR    @{known}=    cdp    isolated_world    beforeunload    network_events    touch    native_drag
    List Should Contain Sub List    ${known}    ${capabilities}
    IF    "%{INTENT_CDP=}" == "off"
        Should Not Contain    ${capabilities}    cdp
    END


*** Keywords ***
Note Failure
    Evaluate In Page    note("failures", "one")
