*** Settings ***
Documentation    ``upload`` on what is no file input.

Resource         ../resources/web.resource

Test Setup       Start Web Test


*** Variables ***
${FILE}     ${CURDIR}/shop.robot
${OTHER}    ${CURDIR}/intents.robot


*** Test Cases ***
Button That Opens A Chooser
    [Tags]    each-delivery
    Open Scene    choosers
    VAR    @{files}=    @{EMPTY}
    FOR    ${button}    IN    Hidden    Detached    Dispatched    Picker    Later    Vanishing    Overlaid    Framed
        Deliver    upload    ${button}    ${FILE}
        Append To List    ${files}    shop.robot:true
        Page Saw    files    @{files}
    END
    Page Should Satisfy    !seen.opened.includes("true")

Button That Asks For A File Handle
    Open Scene    choosers
    ${has_picker}=    Evaluate In Page    "showOpenFilePicker" in window
    IF    $has_picker
        Intent    upload    Handle    ${FILE}
        Page Comes To See    files    shop.robot:true
    ELSE
        Should Fail With    not_editable    Intent    upload    Handle    ${FILE}
    END

Chooser Takes As Many Files As Its Input
    Open Scene    choosers
    Should Fail With    usage    Intent    upload    Hidden    ${FILE}    ${OTHER}
    Intent    upload    Several    ${FILE}    ${OTHER}
    Page Saw    files    shop.robot:true,intents.robot:true
    Page Comes To See    opened    false    false

Button That Opens No Chooser Is Clicked Once
    Open Scene    choosers
    Should Fail With    not_editable    Intent    upload    Idle    ${FILE}
    Error Should Mention    opened no file chooser    did reach the page
    Page Saw One Click On    Idle
    Should Fail With    not_editable    Intent    upload    Barred    ${FILE}
    Page Saw    files

Chooser That Comes Too Late Stays Shut And Empty
    Open Scene    choosers
    Should Fail With    not_editable    Intent    upload    Tardy    ${FILE}    timeout=${SHORT}
    Page Comes To See    opened    false
    Page Saw    files

Drop Zone
    Open Scene    file-zone
    Intent    upload    Drop files here    ${FILE}    ${OTHER}
    Page Saw    files    shop.robot,intents.robot
    Page Saw    clicks

Only A Zone Takes A Drop
    Open Scene    file-zone    guarded=yes
    Should Fail With    not_editable    Intent    upload    Plain text    ${FILE}    timeout=${SHORT}
    Should Fail With    not_editable    Intent    upload    Help    ${FILE}
    Page Saw    files
