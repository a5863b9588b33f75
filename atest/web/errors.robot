*** Settings ***
Documentation    Bad input fails at once, and a failure says why and what to try.

Resource         ../resources/web.resource

Test Setup       Start Web Test


*** Test Cases ***
Bad Intents
    [Setup]    Start With Catalogue
    [Template]    Should Be Refused As Written
    Did you mean 'click'    Intent    clik    Log in
    two or more spaces    Intent    click Log in
    Atomic Interact    Intent    dblclick    Log in
    \\#id    Intent    click
    \\#id    Intent    click    ${EMPTY}
    target is None    Intent    click    ${None}
    target is null    Intent    click    null
    near    Intent    click    Buy    near=${EMPTY}
    value    Intent    fill    PIN
    not None    Intent    fill    PIN    ${None}
    not bytes    Intent    fill    PIN    ${{b'1'}}
    not list    Intent    fill    PIN    ${{['1']}}
    browser's own keys    Intent    press    F5
    browser's own keys    Intent    press    Control+R
    Did you mean 'timeout'    Intent    click    Log in    timout=2s
    one too many    Intent    click    Log    in
    does not apply    Intent    click    Log in    commit=True
    attribute_name    Intent    extract    h1    mode=attribute
    operator    Intent    extract    h1    =~=    x
    no such file    Intent    upload    PIN    no-such-file.txt
    base_url    Intent    navigate    /shop
    assign_to    Intent    click    Log in    assign_to=${EMPTY}
    session    Intent    click    Log in    session_id=nobody

Bad Actions
    [Setup]    Start With Catalogue
    [Template]    Should Be Refused As Written
    Intent    Atomic Interact    fill    PIN    1
    direction    Atomic Interact    scroll
    drag_to    Atomic Interact    drag_and_drop    Log in
    two numbers    Atomic Interact    click    coordinate=here
    not a key    Atomic Interact    key    PIN    Entr
    not a modifier    Atomic Interact    click    Log in    modifiers=Enter
    dialog    Atomic Interact    click    Log in    prompt_text=Ada
    not a time    Atomic Interact    click    Log in    wait_for=network_idle:soon

Malformed Targets
    [Setup]    Start With Catalogue
    [Template]    Should Be Refused As Written
    button[    Intent    click    css=button[
    //button[    Intent    click    //button[
    Did you mean 'button'    Intent    click    role=buton
    not a prefix    Intent    assert_hidden    TEXT=Buy
    node=    Intent    click    node=first
    p[    Intent    click    Log in    wait_for=css=p[

Native Strategies Are Refused On The Web
    [Setup]    Start With Catalogue
    Should Fail With    unsupported|usage    Intent    click    accessibility_id=login
    Error Should Mention    native

Missing Target Suggests The Nearest Name
    [Setup]    Start With Catalogue
    ${step}=    Should Fail With    missing    Intent    click    Help center    timeout=${SHORT}
    Error Should Mention    Could not click "Help center" within
    Page Should Be Untouched
    Follow Hint    ${step.hints}[0]
    Page Saw One Click On    help

Hints Survive Awkward Names
    [Setup]    Start With Catalogue
    FOR    ${typo}    IN    Say "hi" & dont    <b>\${y}</b>
        ${step}=    Should Fail With    missing    Intent    click    ${typo}    timeout=0
        Follow Hint    ${step.hints}[0]
    END
    Page Saw    clicks    quotes    markup

Error Says How The Target Was Read
    [Setup]    Start With Catalogue
    FOR    ${target}    ${reading}    IN    menu    CSS    //nav    XPath    Nowhere to be seen    words
        Should Fail With    missing    Intent    click    ${target}    timeout=0
        Error Should Mention    ${reading}
    END

Hint For A Cover Removes It
    Open Scene    blocked    by=overlay
    ${step}=    Should Fail With    covered    Intent    click    Pay    timeout=0
    Error Should Mention    covered by dialog "Cookie settings"
    Follow Hint    ${step.hints}[0]
    Intent    click    Pay
    Page Saw    clicks    Accept all    Pay

Navigation That Takes Too Long
    ${step}=    Should Fail With    navigation|timeout    Intent    navigate    ${SITE}/slow?ms=8000    timeout=300ms
    ${next}=    Intent    navigate    ${SITE}/scene/arrived?fresh
    Should Be True    ${step.elapsed_ms} + ${next.elapsed_ms} < 7000    A step waited for the abandoned page.
    Intent    click    Continue
    Page Saw One Click On    Continue


*** Keywords ***
Start With Catalogue
    Start Web Test
    Open Scene    catalogue

Should Be Refused As Written
    [Arguments]    ${explanation}    @{step}
    ${result}=    Should Fail With    usage    @{step}
    Error Should Mention    ${explanation}
    Should Be True    ${result.elapsed_ms} < 2000    It waited for its deadline.
    Page Should Be Untouched
