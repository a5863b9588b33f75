*** Settings ***
Documentation    What the web spec asks of SeleniumLibrary itself.

Library          SeleniumLibrary    run_on_failure=None
Resource         webdriver.resource


*** Variables ***
&{OWN_KEYWORD}    navigate=Go To    click=Click Element    fill=Input Text


*** Keywords ***
Prepare Backend
    [Documentation]    Nothing to do: ``navigate`` opens the browser.
    No Operation

Get Driver
    ${library}=    Get Library Instance    SeleniumLibrary
    RETURN    ${library.driver}

Open Session
    [Arguments]    ${name}
    New Intent Session    ${name}

Close Session
    [Arguments]    ${name}
    Close Intent Session    ${name}
