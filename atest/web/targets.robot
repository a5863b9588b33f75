*** Settings ***
Documentation    The target language.

Resource         ../resources/web.resource

Test Setup       Start Web Test


*** Test Cases ***
Words
    [Setup]    Start With Catalogue
    [Template]    Target Should Pick
    Log in with SSO    sso
    LOG${SPACE * 3}in WITH sso    sso
    Welcome back    subheading
    Close    close
    Send form    send
    Search here    search
    Company logo    logo
    Say "hi" & don't    quotes
    Note: read me    colon
    Menu    capital
    sign-up    hyphen
    <b>\${x}</b>    markup

Words Match The Whole Name
    [Setup]    Start With Catalogue
    Should Fail With    missing    Intent    click    with SSO    timeout=0
    Page Should Be Untouched

The Verb Narrows Words
    [Setup]    Start With Catalogue
    Intent    click    Log in
    Page Saw One Click On    login
    FOR    ${label}    ${field}    IN    email address    email    Nickname:    nickname    PIN    pin
        Intent    fill    ${label}    x
        Page Saw    input:${field}    x
    END

Text
    [Setup]    Start With Catalogue
    [Template]    Target Should Pick
    text=with sso    sso
    text:with sso    sso
    text=in full    bold
    text=See the    paragraph
    text=terms    terms
    text="Log in with SSO"    sso
    text=help CENTRE    help
    form >> text=log in    login

Roles
    [Setup]    Start With Catalogue
    [Template]    Target Should Pick
    role=button[name="Log in"]    login
    role:button[name*="SSO"]    sso
    role=button[name="Say \\"hi\\" & don't"]    quotes
    role=heading[level=2]    subheading
    role=heading[name="Log in"][level=1]    heading
    role=checkbox[checked]    ticked
    role=checkbox[checked=false]    unticked
    role=button[disabled]    archive
    role=button[expanded]    more
    role=button[pressed=true]    more
    role=textbox[name="PIN"]    pin
    role=img    logo

Prefixes
    [Setup]    Start With Catalogue
    [Template]    Target Should Pick
    label=Email address    email
    label=PIN    pin
    placeholder=Search here    search
    alt=Company logo    logo
    title=Get help    help
    testid=go    login
    data-testid=go    login
    id=submit    login
    id:submit    login
    name\=q    email
    class=wide    login
    tag=h2    subheading
    link=Help centre    help
    css=form > .primary    login
    css:p b    bold
    xpath=//p/a    terms

CSS And XPath By Their Look
    [Setup]    Start With Catalogue
    [Template]    Target Should Pick
    \#submit    login
    .row > a    help
    input[name=q]    email
    h1    heading
    \[data-qa]    login
    //h2    subheading
    (//a)[2]    terms

Chains
    [Setup]    Start With Catalogue
    [Template]    Target Should Pick
    id=mug >> Buy    buy mug
    table >> id=kettle >> role=button    buy kettle
    p >> tag=a    terms
    id=mug >> //button    buy mug

Counts
    [Setup]    Start With Catalogue
    [Template]    Count Should Be
    text="log in with sso"    0
    text="Buy"    2
    role=heading    2
    class=prim    0
    menu    0

Near Picks The Same Row
    [Setup]    Start With Catalogue
    Intent    click    Buy    near=Mug
    Atomic Interact    click    role=button[name="Buy"]    near=text=kettle
    Page Saw    clicks    buy mug    buy kettle

Near That Ties Or Is Missing Fails
    [Setup]    Start With Catalogue
    Should Fail With    ambiguous    Intent    click    Pick    near=Between    timeout=0
    Should Fail With    missing    Intent    click    Buy    near=Toaster    timeout=0
    Error Should Mention    Toaster
    Page Should Be Untouched

Nth Indexes What Count Counts
    Open Scene    twins
    Count Should Be    Save    3
    Target Should Pick    Save    hidden twin    nth=0
    Target Should Pick    Save    shown twin    nth=-1
    Should Fail With    hidden    Intent    click    Save    nth=1    timeout=0
    Should Fail With    missing    Intent    click    Save    nth=3    timeout=0
    Page Should Be Untouched

Shadow Roots Are Searched Unnamed
    Open Scene    shadows
    FOR    ${target}    IN    In the shade    text=the shade    role=heading    h2    id=outer >> h2
        Intent    extract    ${target}    ==    In the shade
    END

Frames Are Searched Unnamed, By Name And By Index
    Open Scene    two-frames
    Count Should Be    Inner    3
    Target Should Pick    Inner    far    nth=2
    Should Fail With    ambiguous    Intent    click    Inner    timeout=0
    Intent    click    id=far >>> Inner
    Intent    click    \#near >>> css=button
    Page Comes To See    clicks    far    near
    Atomic Interact    click    Inner    frame_index=0
    Atomic Interact    click    Inner    frame_index=2
    Page Comes To See    clicks    far    near    main    far

Hints For Twins In Frames Pick Each
    Open Scene    two-frames
    ${step}=    Should Fail With    ambiguous    Intent    click    Inner    timeout=0
    FOR    ${hint}    IN    @{step.hints}[:3]
        Follow Hint    ${hint}
    END
    Page Comes To See    clicks    main    near    far


*** Keywords ***
Start With Catalogue
    Start Web Test
    Open Scene    catalogue

Target Should Pick
    [Arguments]    ${target}    ${name}    ${nth}=${None}
    Intent
    ...    extract
    ...    ${target}
    ...    ==
    ...    ${name}
    ...    mode=attribute
    ...    attribute_name=data-name
    ...    nth=${nth}
    ...    timeout=0

Count Should Be
    [Arguments]    ${target}    ${expected: int}
    ${count}=    Intent    extract    ${target}    mode=count
    Should Be Equal    ${count}    ${expected}
