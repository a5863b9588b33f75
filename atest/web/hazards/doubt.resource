*** Settings ***
Documentation    For steps that the spec lets end in more than one way.

Resource         ../../resources/web.resource
Library          ../../resources/Messages.py


*** Keywords ***
Outcome Of
    [Documentation]    Runs a step, and returns ``passed`` or its ``error_kind``.
    [Arguments]    @{step}
    ${passed}=    Run Keyword And Return Status    @{step}
    ${last}=    Get Last Step
    Should Be Equal    ${last.success}    ${passed}
    RETURN    ${{$last.error_kind or "passed"}}

Kinds Allowing Doubt
    [Documentation]    Adds ``unconfirmed`` where there is no CDP.
    [Arguments]    ${kinds}
    ${capabilities}=    Get Intent Capabilities
    IF    "cdp" in $capabilities    RETURN    ${kinds}
    RETURN    ${kinds}|unconfirmed

Log Should Mention
    [Arguments]    ${text}
    ${log}=    Take Log
    Should Contain    ${log}    ${text}
    # Robot has logged the assignment, with the text in it.
    Take Log

Open Scene With Pointer Aside
    [Documentation]    Firefox tells the page of no move to where the pointer is already.
    [Arguments]    ${scene}    &{query}
    Open Scene    ${scene}    &{query}
    Intent    hover    Plan

Open Scene With Backend
    [Documentation]    In a new tab, which no step has seen. `Return To First Tab` closes it.
    [Arguments]    ${scene}
    Open Tab With Backend
    Run Keyword    ${BACKEND}.${OWN_KEYWORD}[navigate]    ${SITE}/scene/${scene}
