*** Settings ***
Documentation    Each fault gives a clear error by the deadline, the recording survives, and the next test works.

Library          ${BACKEND}
Library          IntentLibrary    headless=True
Library          ../../atest/site/Site.py
Library          Saboteur.py

Suite Setup      Start Step Recording
Test Setup       Open A Working Page
Test Teardown    List Processes    ${OUTPUT_DIR}/processes.txt
Test Timeout     60s


*** Test Cases ***
Browser Is Killed During A Step
    Kill Soon    browser
    Step Should Fail    closed    wait_for    Never there

Page Crashes During A Step
    Kill Soon    renderer
    Step Should Fail    closed    wait_for    Never there

Driver Is Killed Between Steps
    Kill Soon    driver
    Run Keyword And Ignore Error    Intent    wait_for    Never there    timeout=1s
    Step Should Fail    closed    click    Oak

Page Is Stuck In A Loop
    Intent    wait_for    predicate:setTimeout(() => { for (;;); }, 50)
    Step Should Fail    unresponsive    wait_for    Never there

Window Closes During A Step
    Intent    wait_for    predicate:setTimeout(() => window.close(), 100)
    Step Should Fail    closed|condition_not_met    wait_for    Never there

Page Navigates During A Step
    Intent    wait_for    predicate:setTimeout(() => location.assign("/"), 100)
    Intent    fill    Username    demo
    Intent    extract    Username    ==    demo    mode=value

Recording Has Survived
    ${steps}=    Get Recorded Steps
    Should Be True    len($steps) > 10


*** Keywords ***
Open A Working Page
    ${site}=    Start Site
    Intent    navigate    ${site}/race
    Intent    click    Oak
    Intent    wait_for    predicate:hits.join() === "Oak"
    List Processes    ${OUTPUT_DIR}/processes.txt

Step Should Fail
    [Arguments]    ${kinds}    @{step}
    Run Keyword And Expect Error    Could not *    Intent    @{step}    timeout=2s
    ${result}=    Get Last Step
    Should Match Regexp    ${result.error_kind}    ^(${kinds})$    ${result.error}
