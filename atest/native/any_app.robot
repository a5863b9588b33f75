*** Settings ***
Documentation     A first check for a real device. It needs no demo app: name a row of any app, such as Settings.

Resource          native.resource

Suite Teardown    Close Devices


*** Variables ***
# A deep link to open first, if any.
${LINK}    demo://long
# What to tap. It may be out of view.
${TAP}     Card 2
# A text that shows once it has been tapped.
${THEN}    |Card 2


*** Test Cases ***
Tap By Words And See The Result
    Use Device
    IF    $LINK    Intent    navigate    ${LINK}
    Intent    wait_for    text_hidden:${THEN}
    ${step}=    Atomic Interact    click    ${TAP}    wait_for=text:${THEN}    return_delta=True    timeout=${LONG}
    Should Be True    $step.delta.added or $step.delta.changed
    ${surface}=    Get Semantic Surface
    Should Contain    ${surface}    ${THEN}
