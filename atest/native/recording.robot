*** Settings ***
Documentation    A recording made on a native screen replays in a fresh process.

Resource         native.resource

Test Setup       Open Recorded App
Test Teardown    Run Keywords    Clear Recorded Steps    AND    Close Application


*** Test Cases ***
A Recording Exports To AppiumLibrary's Keywords And Replays
    Record An Order
    ${suite}=    Build Test Suite    ${OUTPUT_DIR}/${TEST_NAME}.robot    native=True    overwrite=True    replay=True
    Should Contain    ${suite}    AppiumLibrary.Click Element
    Should Contain    ${suite}    AppiumLibrary.Input Text
    Should Not Match Regexp    ${suite}    (?m)^ +Intent

A Node Is Exported As A Durable Target, And A Step That Scrolled Stays
    Go To Url    demo://shop
    ${node}=    Find Node    button "Add"    2
    Start Step Recording    Scroll
    Intent    navigate    demo://shop
    Intent    click    ${node}
    Intent    navigate    demo://long
    Intent    click    Open    near=Order 12    timeout=20s
    Stop Step Recording
    ${suite}=    Build Test Suite
    Should Contain    ${suite}    role=button[name="Add"]${SPACE * 4}near=text="Mixer"
    ${suite}=    Build Test Suite    native=True
    Should Contain    ${suite}    Intent${SPACE * 4}click${SPACE * 4}Open${SPACE * 4}near=Order 12


*** Keywords ***
Open Recorded App
    [Documentation]    By AppiumLibrary's own keyword, which the export repeats.
    ${server}=    Get Device Server
    ${capabilities}=    Get Device Capabilities
    Open Application    ${server}    &{capabilities}

Record An Order
    Start Step Recording    Order
    Intent    navigate    demo://form
    Intent    fill    City    Bergen
    Intent    extract    id=city    ==    Bergen
    Intent    navigate    demo://login
    Intent    fill    Username    demo
    Intent    click    Log in    wait_for=Kettle
    Intent    click    Add    near=Toaster
    Intent    extract    id=events    ==    seen|login:demo:0|add:Toaster
    Stop Step Recording
