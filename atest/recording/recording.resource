*** Settings ***
Documentation    Records flows, replays their exports in a fresh process, and compares what the site received.

Library          Collections
Library          OperatingSystem
Library          ../site/Site.py


*** Keywords ***
Start Afresh
    ${url}=    Start Site
    VAR    ${SITE}=    ${url}    scope=SUITE    # robocop: off=no-suite-variable
    Clear Site Requests
    Clear Recorded Steps

Keep What The Site Received
    Stop Step Recording
    ${posts}=    Get Site Requests    POST
    Should Not Be Empty    ${posts}
    VAR    ${LIVE}=    ${posts}    scope=SUITE    # robocop: off=no-suite-variable

Replay Should Do The Same
    [Arguments]    &{options}
    Clear Site Requests
    ${suite}=    Build Test Suite    ${OUTPUT_DIR}/${SUITE_NAME}.robot    overwrite=True    replay=True    &{options}
    ${posts}=    Get Site Requests    POST
    Lists Should Be Equal    ${posts}    ${LIVE}
    RETURN    ${suite}

Record An Order    # robocop: off=too-many-calls-in-keyword
    [Documentation]    Two tests on one page, with a password, a node, awkward text and a value that crosses tests.
    Start Afresh
    Start Step Recording    Fill The Cart
    Intent    navigate    ${SITE}    bdd_group=I am logged in    bdd_intent=given
    Intent    fill    Username    demo    bdd_group=I am logged in
    Intent    fill    Password    tea-for-2    bdd_group=I am logged in
    Intent    click    Log in    wait_for=url:/shop    bdd_group=I am logged in
    Intent    click    Add to cart    near=Kettle    bdd_group=I add a kettle    bdd_intent=when
    Intent    extract    css=.total    ==    24.00 €    assign_to=total    bdd_group=I owe its price    bdd_intent=then
    Start Step Recording    Check Out
    Intent    click    Checkout    wait_for=Place order
    Execute Step    Find Node    textbox "Full name"    assign_to=node    record=False
    Atomic Interact    type    ${node}    clear=Ada${SPACE * 2}\#1
    Intent    fill    Address    \${x} owes ${total}\nC:\\new
    Intent    select    Country    Portugal
    IF    "24" in $total    Intent    check    Gift wrap
    Intent    click    Place order    wait_for=text:on its way
    Keep What The Site Received

Find Node
    [Documentation]    The target of the first line in the surface that follows ``start``.
    [Arguments]    ${start}
    ${surface}=    Get Semantic Surface
    RETURN    ${{re.search(r"node=\d+", $surface[$surface.index($start):])[0]}}

Export Should Be Native
    [Arguments]    ${suite}    ${backend}
    Should Contain    ${suite}    ${backend}.Go To
    Should Not Contain    ${suite}    Intent
    Should Not Contain    ${suite}    tea-for-2
