*** Settings ***
Documentation    Native dialogs: answered, reported in order, and never a hang.

Resource         ../../resources/web.resource

Test Setup       Start Web Test

Test Tags        each-delivery


*** Test Cases ***
Confirm Is Accepted Or Dismissed
    Open Scene    dialogs
    Deliver    click    Delete    dialog=accept
    Step Should Report Dialogs    Really delete?
    Deliver    click    Delete    dialog=dismiss
    Page Saw    answers    true    false
    Page Saw    clicks    Delete    Delete

Confirm Then Alert
    Open Scene    dialogs
    Deliver    click    Publish    dialog=accept
    Step Should Report Dialogs    Really publish?    Published
    Page Saw    answers    true    told

Prompt
    Open Scene    dialogs
    Deliver    click    Rename    dialog=accept    prompt_text=Ada
    Step Should Report Dialogs    Your name?
    Deliver    click    Rename    dialog=accept
    Deliver    click    Rename    dialog=dismiss
    Page Saw    answers    Ada    nobody    null

Dialog Opened By The Press
    Open Scene    dialogs
    Deliver    click    Hasty    dialog=accept
    Page Saw    answers    true
    Page Saw    presses    Hasty

Dialog That Opens During The Wait
    Open Scene    dialogs
    Deliver    click    Delayed    dialog=accept    wait_for=text:Answered
    Step Should Report Dialogs    Still there?
    Page Saw    answers    true

Dialog Opened By A Key Or A Choice
    Open Scene    dialogs
    Deliver    press    Title    Enter    dialog=accept
    Deliver    select    Plan    Paid    dialog=dismiss
    Step Should Report Dialogs    Change plan?
    Page Saw    answers    true    false

Step That Expects A Dialog Fails Without One
    Open Scene    arrived
    Should Fail With    dialog    Deliver    click    Continue    dialog=accept    timeout=300ms
    Error Should Mention    did happen
    Page Saw One Click On    Continue
    Step Should Report Dialogs

Unanswered Dialog Is Left To The Backend
    Open Scene    dialogs
    Deliver    click    Delete    dialog=accept
    Deliver    click    Delete
    Step Should Report Dialogs    Really delete?
    Leave Dialog To Backend    dismiss
    Page Saw    answers    true    false

Backend's Own Handler Yields To The Step And Stays Armed
    Open Tab With Backend
    Open Scene    dialogs
    Arm Backend To Accept Dialogs
    Deliver    click    Publish    dialog=dismiss
    Step Should Report Dialogs    Really publish?    Published
    Deliver    click    Delete
    Leave Dialog To Backend    accept
    Page Saw    answers    false    told    true
    [Teardown]    Return To First Tab

Leaving Unsaved Work Does Not Hang
    Open Scene    unsaved
    Deliver    click    Edit
    Deliver    click    Leave    dialog=accept    wait_for=Arrived
    Site Should Have Received    1    GET    /scene/arrived

Beforeunload Is Answered And Reported
    [Tags]    needs:beforeunload
    Open Scene    unsaved
    Deliver    click    Edit
    ${step}=    Deliver    click    Leave    dialog=dismiss
    Should Be Equal    ${step.dialogs}[0][type]    beforeunload
    Page Value Should Be    document.title    unsaved
    ${step}=    Deliver    navigate    ${SITE}/scene/arrived    dialog=accept
    Should Be Equal    ${step.dialogs}[0][type]    beforeunload
    Site Should Have Received    1    GET    /scene/arrived
    [Teardown]    Evaluate In Page    onbeforeunload = null


*** Keywords ***
Step Should Report Dialogs
    [Arguments]    @{expected}
    ${step}=    Get Last Step
    Lists Should Be Equal    ${{[each["text"] for each in $step.dialogs]}}    ${expected}
