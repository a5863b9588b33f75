*** Settings ***
Documentation    What every suite of the native spec imports. See docs/native.md for a real device.

Library          AppiumLibrary    run_on_failure=Nothing
Library          IntentLibrary    backend=AppiumLibrary
Library          Devices.py
Library          ../resources/AppiumServer.py
Library          ../resources/Messages.py
Library          ../resources/Steps.py


*** Variables ***
# For a real device: its server, and a JSON file of capabilities.
${APPIUM_URL}           http://127.0.0.1:4723
${CAPABILITIES_FILE}    ${EMPTY}
# The deadline of a step that is meant to fail.
${SHORT}                40ms
# The deadline of a step that scrolls far.
${LONG}                 20s


*** Keywords ***
Open Screen
    [Documentation]    Starts the demo app afresh on one of the screens in ``device/screens.js``.
    [Arguments]    ${name}
    Use Device
    Go To Url    demo://${name}

App Should Have Seen
    [Documentation]    Compares all that the app's handlers received, as AppiumLibrary reads it from the screen.
    [Arguments]    @{events}
    ${seen}=    Get Text    id=events
    Should Be Equal    ${{$seen.split("|")[1:]}}    ${events}

Field Should Show
    [Arguments]    ${id}    ${expected}
    ${shown}=    Get Text    id=${id}
    Should Be Equal    ${shown}    ${expected}

Disturb
    [Documentation]    Makes the simulated app change, or its server fail, just before it runs a command.
    ...    With "fail after", "hang after" or "stale after" the command has run, and its reply is what goes wrong.
    [Arguments]    ${how}    ${before}    ${times: int}=1
    Execute Script    simulator: disturb    how=${how}    before=${before}    times=${times}

Take Requests
    [Documentation]    The commands that the server has run since the last call.
    ${requests}=    Execute Script    simulator: requests
    RETURN    ${requests}
