*** Settings ***
Documentation    What every suite of the web spec imports. All that differs by backend is in ``backends/``.

Library          Collections
Library          IntentLibrary    browser=${BROWSER}    headless=${HEADLESS}
Library          ../site/Site.py
Library          Steps.py
Library          Witness.py
Resource         backends/${BACKEND}.resource


*** Variables ***
${BACKEND}     Browser
${BROWSER}     chromium
${HEADLESS}    ${True}
# The deadline of a step that is meant to fail.
${SHORT}       150ms
# Set by `Open Test Browser`.
${SITE}        ${None}


*** Keywords ***
Open Test Browser
    [Documentation]    Starts the site and the one browser of the run, unless they are up.
    IF    $SITE    RETURN
    ${url}=    Start Site
    Prepare Backend
    Intent    navigate    ${url}/scene/blank
    VAR    ${SITE}=    ${url}    scope=GLOBAL    # robocop: off=no-global-variable

Start Web Test
    [Documentation]    Skips a test tagged ``needs:<capability>`` where the page does not declare that capability.
    Open Test Browser
    Clear Site Requests
    FOR    ${needed}    IN    @{{[tag[6:] for tag in $TEST_TAGS if tag.startswith("needs:")]}}
        ${capabilities}=    Get Intent Capabilities
        Skip If    $needed not in $capabilities    This transport has no ${needed}.
    END

Open Scene
    [Documentation]    Loads a page from ``site/scenes`` with nothing seen yet.
    [Arguments]    ${scene}    &{query}
    Intent    navigate    ${SITE}/scene/${scene}?fresh&${{urllib.parse.urlencode($query)}}

Start Scene Timers
    Evaluate In Page    begin()

Page Saw One Click On
    [Arguments]    ${name}
    Page Saw    clicks    ${name}
    Page Saw    presses    ${name}

Page Should Be Untouched
    Page Value Should Be    Object.keys(seen).join()    ${EMPTY}

Site Should Have Received
    [Arguments]    ${count: int}    ${method}    ${path}
    ${requests}=    Get Site Requests    ${method}    ${path}
    Length Should Be    ${requests}    ${count}
    RETURN    ${requests}

Site Comes To Receive
    [Arguments]    @{expectation}
    ${requests}=    Wait Until Keyword Succeeds    10s    20ms    Site Should Have Received    @{expectation}
    RETURN    ${requests}
