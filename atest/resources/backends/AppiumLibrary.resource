*** Settings ***
Documentation    What the web spec asks of AppiumLibrary itself, with Chromium behind a real Appium server.

Library          AppiumLibrary    run_on_failure=Nothing
Library          ../AppiumServer.py
Resource         webdriver.resource


*** Variables ***
&{OWN_KEYWORD}    navigate=Go To Url    click=Click Element    fill=Input Text


*** Keywords ***
Prepare Backend
    Open Appium Browser    main

Get Driver
    ${library}=    Get Library Instance    AppiumLibrary
    RETURN    ${library._current_application()}

Open Session
    [Documentation]    On Appium a session adopts the open application.
    [Arguments]    ${name}
    Open Appium Browser    ${name}
    New Intent Session    ${name}

Close Session
    [Arguments]    ${name}
    Close Intent Session    ${name}
    Switch Application    ${name}
    Close Application
    Switch Application    main
