*** Settings ***
Documentation    Elements that are hard to get at.

Resource         ../../resources/web.resource

Test Setup       Start Web Test

Test Tags        each-delivery


*** Test Cases ***
Block That Ends In Time Is Waited For
    [Template]    Click Should Wait Until Freed From
    overlay
    disabled
    fieldset
    aria-disabled
    inert

Block That Stays Is Named
    [Template]    Steps Should Be Refused
    overlay    covered    Cookie settings
    disabled    disabled    disabled
    fieldset    disabled    fieldset
    aria-disabled    disabled    aria-disabled
    inert    disabled    inert

Sticky Bars Get Nothing
    [Template]    Click Should Land Once
    Middle    bars    at=top    from=above
    Middle    bars    at=top    from=below
    Middle    bars    at=bottom    from=above

Smooth Scrolling
    Open Scene    smooth
    Deliver    click    Row 110
    Deliver    click    Row 3
    Page Saw    clicks    Row 110    Row 3

Nested Scrollers
    Click Should Land Once    Deep    nested-scrollers

Awkward Shapes Are Hit
    Open Scene    shapes
    FOR    ${target}    IN    Bobbing    long terms    Half covered    Rotated    Zoomed    Ring    Drawn text
        Deliver    click    ${target}
    END
    Page Saw    clicks    Bobbing    long terms    Half covered    Rotated    Zoomed    ring    caption

Invisible Checkbox Under A Styled Span
    Open Scene    checkboxes
    FOR    ${box}    IN    transparent    clipped    undisplayed
        Deliver    check    ${box}
        Page Should Satisfy    ${box}.checked
    END
    Deliver    uncheck    Transparent
    Deliver    click    Clipped
    Page Saw    changes    transparent    clipped    undisplayed    transparent    clipped

Label With A Link At Its Centre
    Open Scene    checkboxes
    Deliver    check    I accept the terms of this shop in full
    Page Saw    changes    linked
    Page Should Satisfy    linked.checked && !seen.clicks.includes("the terms of this shop")
    Site Should Have Received    0    GET    /scene/arrived

Nested Shadow Roots And Slots
    [Tags]    typed-too
    Open Scene    shadows
    Deliver    click    Deep
    Deliver    click    Slotted
    Page Saw    clicks    Deep    Slotted
    Deliver    fill    Hidden name    Ada
    Page Value Should Be    seen["input:secret"].at(-1)    Ada

Frames
    [Template]    Frame Should Be Reached
    nested
    scaled
    cross-origin
    nested-cross-origin
    distant

Hidden Twin Is Passed Over
    Open Scene    twins
    Deliver    click    Save
    Page Saw One Click On    shown twin

Visible Twins Are Both Listed
    Open Scene    twins
    ${step}=    Should Fail With    ambiguous    Deliver    click    Edit    timeout=${SHORT}
    Page Should Be Untouched
    Follow Hint    ${step.hints}[0]
    Follow Hint    ${step.hints}[1]
    Page Saw    clicks    billing    shipping

Nth Counts Over The Whole Document
    Open Scene    twins
    Deliver    click    .edit    nth=1
    Deliver    click    //button[@class="edit"]    nth=1
    Deliver    click    Edit    nth=-2
    Deliver    click    css=button    nth=2
    Page Saw    clicks    shipping    shipping    billing    shown twin

Strict Content Security Policy
    Intent    navigate    ${SITE}/strict?fresh
    Click And Fill Should Work
    Intent    wait_for    predicate:document.title === "Strict"

Page That Stops Events At The Window
    FOR    ${stop}    IN    stopPropagation    stopImmediatePropagation
        Open Scene    jealous    stop=${stop}
        Click And Fill Should Work
    END

Page That Replaces Built-Ins Of The Language
    Open Scene    patched    part=language
    Deliver    click    Save
    Deliver    fill    Name    Ada
    Page Value Should Be    seen.clicks[0] + " " + seen["input:name"].at(-1)    Save Ada

Page That Replaces Built-Ins Of The DOM
    Open Scene    patched    part=dom
    Click And Fill Should Work

Deadline Holds Under Long Backend Waits
    Open Scene    twins
    ${before}=    Set Backend Waits    30s
    ${step}=    Should Fail With    missing    Deliver    click    css=.absent    timeout=${SHORT}
    Should Be True    ${step.elapsed_ms} < 10_000
    Deliver    click    Save
    Page Saw One Click On    shown twin
    [Teardown]    Set Backend Waits    ${before}


*** Keywords ***
Click Should Wait Until Freed From
    [Arguments]    ${block}
    Open Scene    blocked    by=${block}
    Start Scene Timers
    Deliver    click    Pay
    Page Saw    order    freed    clicked
    Page Saw One Click On    Pay

Steps Should Be Refused
    [Arguments]    ${block}    ${kind}    ${cause}
    Open Scene    blocked    by=${block}
    Should Fail With    ${kind}    Deliver    click    Pay    timeout=${SHORT}
    Error Should Mention    Pay    ${cause}
    Should Fail With    ${kind}    Deliver    fill    Card    4242    timeout=0
    Page Should Be Untouched

Click Should Land Once
    [Arguments]    ${target}    ${scene}    &{query}
    Open Scene    ${scene}    &{query}
    Deliver    click    ${target}
    Page Saw One Click On    ${target}

Frame Should Be Reached
    [Arguments]    ${kind}
    Open Scene    frames    kind=${kind}
    Deliver    click    Inner
    Page Comes To See    clicks    inner
    Deliver    fill    Code    1234    commit=True
    Page Comes To See    codes    1234
    Page Value Should Be    document.title    frames

Click And Fill Should Work
    Deliver    click    Save
    Page Saw    clicks    Save
    Deliver    fill    Name    Ada
    Field Should Hold    name    Ada
