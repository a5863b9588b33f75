*** Settings ***
Documentation     An order that was recorded on SeleniumLibrary, and what is particular to single steps.

Library           SeleniumLibrary    run_on_failure=None
Library           IntentLibrary    headless=True
Resource          recording.resource

Suite Teardown    Close All Browsers
Test Teardown     Stop Step Recording


*** Test Cases ***
Native BDD On The Other Backend
    Record An Order
    ${suite}=    Replay Should Do The Same    native=Browser    bdd_style=True
    Export Should Be Native    ${suite}    Browser

Nodes On A Page That Was Open Before The Recording
    [Documentation]    Its ids and its order change with each load, and one name holds HTML, quotes and a variable.
    Start Afresh
    Intent    navigate    ${SITE}/recording
    ${tea}=    Find Button After    Tea
    ${toaster}=    Find Button After    Toaster
    Start Step Recording
    Intent    click    ${tea}    wait_for=text:Sent 1
    Intent    click    ${toaster}    wait_for=text:Sent 2
    Intent    extract    id=status
    Input Text    id:passphrase    typed-by-the-backend
    Execute Step    Click Element    id:leak
    Wait Until Page Contains    Sent 3
    Keep What The Site Received
    ${suite}=    Replay Should Do The Same
    Should Not Contain Any    ${suite}    node\=    ember    nth\=    extract    typed-by-the-backend


*** Keywords ***
Find Button After
    [Arguments]    ${name}
    ${surface}=    Get Semantic Surface
    RETURN    ${{re.search(r'"Pick".*?(node=\d+)', $surface[$surface.index($name):])[1]}}
