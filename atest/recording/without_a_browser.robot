*** Settings ***
Documentation    Execute Step and recording need no UI backend.

Library          IntentLibrary
Resource         recording.resource

Test Setup       Start Afresh


*** Test Cases ***
HTTP Calls Are Recorded And Replayed
    Execute Step    Create List    kettle    assign_to=basket    scenario_hint=Order through the REST API
    Execute Step    Append To List    ${basket}    tea${SPACE * 2}\#2
    ${step}=    Execute Step    POST    ${SITE}/api/order    json=${basket}    assign_to=reply    detail_level=standard
    Should Be Equal    ${step.timeout_ms}    ${30000}
    Execute Step    expression=$reply.status_code    assign_to=status
    Execute Step    POST    ${SITE}/api/status    data=${status} it is
    Keep What The Site Received
    ${suite}=    Replay Should Do The Same
    Should Contain    ${suite}    RequestsLibrary
    Should Not Contain    ${suite}    IntentLibrary

A Slow Call Is Abandoned
    Import Library    RequestsLibrary
    Run Keyword And Expect Error    *did not finish within 100 ms. It was abandoned, and may still take effect.*
    ...    Execute Step    GET    url=${SITE}/slow?ms=3000    timeout_ms=100    record=True
    ${steps}=    Get Recorded Steps
    Should Be Empty    ${steps}
