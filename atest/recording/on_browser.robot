*** Settings ***
Documentation    An order that was recorded on Browser, exported in each form.

Library          Browser    run_on_failure=None
Library          IntentLibrary    headless=True
Resource         recording.resource

Suite Setup      Record An Order


*** Test Cases ***
Plain
    ${suite}=    Replay Should Do The Same
    Should Contain    ${suite}    \${PASSWORD: Secret}${SPACE * 4}\%{PASSWORD}
    Should Not Contain Any    ${suite}    tea-for-2    node\=    bdd_group

BDD
    ${suite}=    Replay Should Do The Same    bdd_style=True
    Should Contain
    ...    ${suite}
    ...    Given I am logged in\n${SPACE * 4}When I add a kettle\n${SPACE * 4}Then I owe its price

Native
    ${suite}=    Replay Should Do The Same    native=True
    Export Should Be Native    ${suite}    Browser

Native On The Other Backend
    ${suite}=    Replay Should Do The Same    native=SeleniumLibrary
    Export Should Be Native    ${suite}    SeleniumLibrary

Browser's Own Keywords For Secrets
    Start Afresh
    VAR    ${word}=    tea-for-3
    Start Step Recording
    Go To    ${SITE}/recording
    Fill Secret    id=passphrase    $word
    Intent    click    Leak    wait_for=text:Sent
    Keep What The Site Received
    ${suite}=    Replay Should Do The Same
    Should Not Contain    ${suite}    tea-for-3
