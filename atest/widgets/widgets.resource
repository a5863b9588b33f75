*** Settings ***
Documentation    Steps on real widget libraries, judged by the app's own state. The apps are in ``site/widgets``.

Resource         ../resources/web.resource


*** Keywords ***
Open App
    [Arguments]    ${app}
    Open Test Browser
    Build App    ${app}
    Intent    navigate    ${SITE}/app/${app}    timeout=30s

State Should Be
    [Documentation]    The app's ``state[key]`` comes to be this text, or this list where ``expected`` is one.
    [Arguments]    ${key}    ${expected}
    Wait Until Keyword Succeeds    2s    20ms    Page Value Should Be    state["${key}"]    ${expected}

State Should Hold
    [Documentation]    The app's ``state[key]`` comes to be a list of exactly these, in any order.
    [Arguments]    ${key}    @{expected}
    Wait Until Keyword Succeeds
    ...    2s    20ms    Page Value Should Be    [...state["${key}"] ?? []].sort()    ${{sorted($expected)}}
