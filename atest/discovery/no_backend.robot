*** Settings ***
Documentation    With no backend imported.

Library          IntentLibrary


*** Test Cases ***
Step Says What To Import
    Run Keyword And Expect Error    No backend is imported.*Browser*SeleniumLibrary*AppiumLibrary*
    ...    Intent    click    Save
    ${step}=    Get Last Step
    Should Be Equal    ${step.error_kind}    no_backend
