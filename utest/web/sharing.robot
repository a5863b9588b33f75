*** Settings ***
Documentation     Run by test_sharing.py. Steps beside a backend that has settings, watchers and timeouts of its own.

Library           ${BACKEND}    run_on_failure=None
Library           IntentLibrary
Library           Onlooker.py

Suite Setup       Open Page
Suite Teardown    Close Browser


*** Variables ***
${BACKEND}    Browser
${PAGE}       data:text/html,<button onclick="document.title += 'x'">Save</button><input aria-label=Name>
${STALL}      <button onmousemove="onmousemove = null; for (t = Date.now(); Date.now() - t < 1500; );"
...           onclick="document.title = 'paid'">Pay</button><title>unpaid</title>


*** Test Cases ***
Steps Change Nothing In The Process
    ${before}=    Get Process Settings
    Intent    fill    Name    Ada    atomic=False
    Run Keyword And Expect Error    *nothing matches*    Intent    click    Gone    timeout=1ms
    Click Should Be Delivered By    input
    ${after}=    Get Process Settings
    Should Be Equal    ${after}    ${before}

Selenium Speed Makes Steps Use The Keyword
    [Tags]    seleniumlibrary
    Set Selenium Speed    1ms
    Click Should Be Delivered By    keyword
    Click Should Be Delivered By    input    atomic=True
    Set Selenium Speed    0
    Click Should Be Delivered By    input

Presenter Mode Makes Steps Use The Keyword
    [Tags]    browser
    Set Presenter Mode    {"duration": "1ms", "width": "1px", "style": "solid", "color": "red"}
    Click Should Be Delivered By    keyword
    Click Should Be Delivered By    input    atomic=True
    Set Presenter Mode    False
    Click Should Be Delivered By    input

Tracing Makes Steps Use The Keyword
    [Tags]    browser
    New Context    tracing=True
    New Page    ${PAGE}
    Click Should Be Delivered By    keyword
    Close Context
    Click Should Be Delivered By    input

Timing Out
    [Documentation]    The one test that fails.
    [Timeout]    1s
    Intent    navigate    data:text/html,${STALL}
    Intent    click    Pay    timeout=20s

Step That Timed Out Has Failed And Does Not Land
    ${step}=    Get Last Step
    Should Be Equal    ${{($step.success, $step.error_kind)}}    ${{(False, "timeout")}}
    Intent    hover    Pay
    ${title}=    Intent    extract    mode=title
    Should Be Equal    ${title}    unpaid

Closing Undoes The Patches
    ${patched}=    Get Patched Methods    ${BACKEND}
    Should Not Be Empty    ${patched}
    Close Intent Library
    ${patched}=    Get Patched Methods    ${BACKEND}
    Should Be Empty    ${patched}


*** Keywords ***
Open Page
    [Documentation]    The browser is the backend's own, so that it outlives the library.
    IF    $BACKEND == "Browser"
        ${path}=    Get Chromium Path
        New Browser    executablePath=${path}
        New Page    ${PAGE}
    ELSE
        ${options}    ${service}=    Get Chromium Settings
        Create Webdriver    Chrome    options=${options}    service=${service}
        Go To    ${PAGE}
    END

Click Should Be Delivered By
    [Arguments]    ${delivery}    &{options}
    ${step}=    Intent    click    Save    &{options}
    Should Be Equal    ${step.delivery}    ${delivery}
