*** Settings ***
Documentation    Each acting intent, with its options.

Resource         ../resources/web.resource

Test Setup       Start Web Test

Test Tags        each-delivery


*** Variables ***
${EVERYTHING}    { subtree: true, childList: true, attributes: true }


*** Test Cases ***
Navigate
    ${step}=    Deliver    navigate    ${SITE}/scene/exits?fresh    wait_for=Next page
    Should Be True    ${step.success}
    Site Should Have Received    1    GET    /scene/exits

Click Is Trusted Input
    Open Scene    pointer
    Deliver    click    Pad
    Page Saw One Click On    pad
    Page Saw    trusted    true

Hover
    Open Scene    pointer
    # The pointer stays where the last test left it, which could be over the help button of the new page.
    Deliver    hover    Pad
    Open Scene    pointer
    Deliver    hover    Help    wait_for=A useful tip
    Page Saw    hovers    help
    Page Saw    presses

Fill Takes A Secret And A Number
    [Tags]    typed-too
    Open Scene    fields
    VAR    ${secret: Secret}=    %{UNSET_IN_TESTS=open-sesame}
    ${step}=    Deliver    fill    Password    ${secret}
    Should Not Contain    ${{json.dumps($step)}}    ${secret.value}
    Page Should Satisfy    password.value === "open-" + "sesame"
    Deliver    fill    Amount    ${42}
    Field Should Hold    amount    42

Fill Without Verify
    [Tags]    typed-too
    Open Scene    code-boxes
    Deliver    fill    Code    4711    verify=False
    Page Value Should Be    [...boxes.children].map((box) => box.value).join()    4,7,1,1
    Deliver    fill    Tags    red,green,    verify=False
    Page Saw    tags    red    green
    Open Scene    fields
    Deliver    fill    Short    abcdefg    verify=False
    Field Should Hold    short    abcd

Fill Refuses What Is Not A Field
    Open Scene    fields
    Should Fail With    not_editable    Deliver    fill    css=button    text    timeout=0
    Page Should Be Untouched

Select By Each Kind Of Match
    Open Scene    choices
    Deliver    select    Fruit    Pear
    Deliver    select    Fruit    Apple    match=text
    Deliver    select    Fruit    pp    match=value
    Deliver    select    Fruit    0    match=index
    Deliver    select    Fruit    Pear    match=auto
    Deliver    select    Quantity    2    match=auto
    Page Saw    chosen    p    a    pp    a    p    2

Select Several
    Open Scene    choices
    Deliver    select    Toppings    Chilli    Olives
    Page Value Should Be    seen.chosen.at(-1)    Chilli,Olives

Select Refuses What Cannot Be Chosen
    Open Scene    choices
    Should Fail With    missing    Deliver    select    Fruit    Banana    timeout=${SHORT}
    Error Should Mention    Banana    Apple    Pear pie
    Should Fail With    disabled    Deliver    select    Fruit    Quince    timeout=0
    Should Fail With    missing    Deliver    select    Toppings    Chilli    Ham    timeout=0
    Should Fail With    usage    Deliver    select    Fruit    Apple    Pear    timeout=0
    Page Should Be Untouched

Check And Uncheck Act Only Where Needed
    Open Scene    toggles
    FOR    ${_}    IN RANGE    2
        Deliver    check    Newsletter
        Deliver    uncheck    Terms
        Deliver    check    Large
        Deliver    check    Dark mode
    END
    Page Saw    clicks    news    terms    large    dark
    Page Should Satisfy    news.checked && !terms.checked && large.checked && dark.ariaChecked === "true"

Check Fails Where The Page Refuses
    Open Scene    toggles
    Should Fail With    value_not_kept    Deliver    check    Stuck    timeout=600ms
    Page Saw    clicks    stuck

Press
    Open Scene    keyboard
    Deliver    press    First    a
    Deliver    press    Tab
    Deliver    press    Second    Control+A
    Deliver    press    Backspace
    Page Saw    keys    a@first    Tab@first    Control+a@second    Backspace@second
    Field Should Hold    first    a
    Field Should Hold    second    ${EMPTY}

Enter Submits A Form Once
    Open Scene    exits
    Deliver    press    Item    Enter    wait_for=url:/thanks
    Site Should Have Received    1    POST    /order

Upload
    Open Scene    files
    Deliver    upload    Receipt    ${CURDIR}/shop.robot
    Deliver    upload    Photos    ${CURDIR}/shop.robot    ${CURDIR}/intents.robot
    Deliver    upload    Attach    ${CURDIR}/intents.robot
    Page Saw    files    shop.robot    shop.robot,intents.robot    intents.robot

Force Reaches The Target And Not Its Cover
    Open Scene    blocked    by=overlay
    Deliver    click    Pay    force=True
    Page Saw    clicks    Pay
    Deliver    fill    Card    4242    force=True
    Field Should Hold    card    4242
    Page Should Satisfy    !seen.presses?.includes("cookies") && !cookies.hidden

Force Never Acts On A Hidden Element
    Open Scene    twins
    Should Fail With    hidden    Deliver    click    Save    nth=0    force=True    timeout=0
    Page Should Be Untouched

Step Leaves No Mark In The Page
    [Documentation]    Not through the backend's keywords: geckodriver touches the style of what it clicks.
    [Tags]    -each-delivery
    Open Scene    keyboard
    Evaluate In Page    new MutationObserver(([change]) => note("marks", change.type)).observe(document, ${EVERYTHING})
    Atomic Interact    click    First
    Intent    fill    Second    new    atomic=True
    Get Semantic Surface
    Page Saw    marks
