*** Settings ***
Documentation    A step passes on what the guard saw, and says so where nobody can tell.

Resource         doubt.resource
Library          OperatingSystem

Test Setup       Start Web Test

Test Tags        each-delivery


*** Test Cases ***
Page That Reloads Itself Gets One Click At Most
    [Template]    Reloading Page Should Get One Click At Most
    ${EMPTY}
    10

Navigation Does Not Pass A Click That Never Arrived
    [Template]    Diverted Click Should Pass Only If It Arrived
    navigation    mousemove

Dialog Does Not Pass A Click That Never Arrived
    [Template]    Diverted Click Should Pass Only If It Arrived
    dialog    mousemove
    dialog    mousedown

Diverted Fill Does Not Pass With A Part Of Its Text
    [Template]    Diverted Fill Should Pass Only If Whole
    navigation
    dialog

Row That Acts On The Press Does Not Hand The Click To The Next
    Open Scene    queue
    Deliver    click    Archive
    Page Saw    archived    Invoice

Press Without Its Click Passes For A Reason That Is Logged
    Open Scene    lost-click
    Deliver    click    Goes away
    Log Should Mention    the press removed the element
    Deliver    click    Opens a menu
    Log Should Mention    the press opened the element's popup
    Page Saw    presses    goes    opens

Press That Disables The Element Fails
    Open Scene    lost-click
    Should Fail With    not_delivered    Deliver    click    Locks itself
    Error Should Mention    did reach the page
    Page Saw    presses    locks
    Page Saw    clicks

Text In A Button That Takes No Pointer Is Refused
    Open Scene    lost-click
    Should Fail With    covered|disabled    Deliver    click    text=Takes no pointer    timeout=${SHORT}
    Page Should Be Untouched

Doubt Is Unconfirmed And Is Not Sent Again
    Open Scene    series
    Should Fail With    unconfirmed    Deliver    click    Close
    Page Saw    closed    1

Condition That Comes True Settles Doubt
    Open Scene    series
    Deliver    click    Close    wait_for=text:Closed one
    Log Should Mention    could not confirm
    Page Saw    closed    1

Condition That Was True Already Settles Nothing
    Open Scene    series
    Should Fail With    unconfirmed    Deliver    click    Close    wait_for=text:Ticket
    Page Saw    closed    1

Scripted Click Follows Its Item Past The Press
    Open Scene    recycled
    FOR    ${_}    IN RANGE    4
        Deliver    click    Fell    near=Oak
    END
    Page Saw    felled    Oak    Oak    Oak    Oak

Scripted Click Is Reported And Warns Once A Test
    Open Scene    remade
    FOR    ${_}    IN RANGE    2
        ${step}=    Deliver    click    Store
        Should Be Equal    ${step.delivery}    script
    END
    ${log}=    Take Log
    Should Contain X Times    ${log}    WARN    1
    Page Saw    clicks    Store    Store

Listeners Of A Page That Was Loaded First Stay As They Were
    Open Scene With Backend    aborted-listener?fresh
    Deliver    click    Store
    Deliver    click    Store
    Click With Backend    store
    Page Saw    swallowed
    Page Saw    order    once    first    second    first    second    first    second
    [Teardown]    Return To First Tab

Session Storage Is Left As It Was
    Open Scene    stored-keys
    Deliver    click    Again
    Intent    assert_visible    Again
    Page Value Should Be    Object.keys(sessionStorage).join()    seen
    ${capabilities}=    Get Intent Capabilities
    # Without CDP, the verdict on a keyword's click is carried there, so the next page can see it as it loads.
    IF    "cdp" in $capabilities or "delivery:keyword" not in $TEST_TAGS
        Page Saw    keys    seen    seen
    END

Drag That Nothing Answers Fails
    [Tags]    -each-delivery
    Open Scene    dead-drags
    Should Fail With    not_delivered    Atomic Interact    drag_and_drop    Plain card    drag_to=Shelf
    Should Fail With    not_delivered    Atomic Interact    drag_and_drop    Pinned card    drag_to=Tray
    Page Saw    drops

Drag On A Canvas Or Without Verify Needs No Answer
    [Tags]    -each-delivery
    Open Scene    dead-drags
    Atomic Interact    drag_and_drop    id=sketch    drag_to=Shelf
    Atomic Interact    drag_and_drop    Plain card    drag_to=Shelf    verify=False
    Page Saw    presses    sketch    P

Pointer Drag Across Frames Drops Once And Passes
    [Tags]    -each-delivery
    Open Scene    two-panes
    Atomic Interact    drag_and_drop    Crate    drag_to=Lorry
    Page Comes To See    drag    grabbed    dropped

Upload Keeps The Date And The Type Of The File
    VAR    ${file}=    ${OUTPUT_DIR}/a.csv.gz
    Create Binary File    ${file}    ${{gzip.compress(b"a,b")}}
    Set Modified Time    ${file}    1600000000
    Open Scene    file-facts
    Deliver    upload    Archive    ${file}
    Page Saw    modified    1600000000
    Page Saw    packed    true
    [Teardown]    Remove File    ${file}

Upload Behind A Modal Dialog Is Refused
    Open Scene    file-facts    modal=1
    Should Fail With
    ...    covered|disabled
    ...    Deliver
    ...    upload
    ...    Archive
    ...    ${CURDIR}/doubt.resource
    ...    timeout=${SHORT}
    Page Should Be Untouched

Key Of The Browser Itself Is Refused
    Open Scene    remade
    Should Fail With    usage|unsupported    Deliver    press    F5


*** Keywords ***
Reloading Page Should Get One Click At Most
    [Arguments]    ${ms}
    Open Scene With Pointer Aside    self-reloading    ms=${ms}
    ${outcome}=    Outcome Of    Deliver    click    Renew
    Intent    wait_for    predicate:seen.loads
    Clicks Should Fit    ${outcome}

Diverted Click Should Pass Only If It Arrived
    [Arguments]    ${by}    ${on}
    Open Scene With Pointer Aside    diverted    by=${by}    on=${on}
    ${outcome}=    Outcome Of    Deliver    click    Renew    timeout=500ms
    Come To Rest After    ${by}
    Clicks Should Fit    ${outcome}

Diverted Fill Should Pass Only If Whole
    [Arguments]    ${by}
    Open Scene    diverted-typing    by=${by}
    ${outcome}=    Outcome Of    Deliver    fill    Code    123456
    Come To Rest After    ${by}
    ${heard}=    Evaluate In Page    seen["input:code"]?.at(-1) ?? ""
    Should Be Equal    ${heard}    ${{"123456" if $outcome == "passed" else "123456"[:len($heard)]}}

Come To Rest After
    [Arguments]    ${diversion}
    IF    $diversion == "dialog"
        Leave Dialog To Backend    accept
    ELSE
        Intent    wait_for    url:/scene/blank
    END

Clicks Should Fit
    [Documentation]    Passed is once, unconfirmed is once at most, and any other failure is never.
    [Arguments]    ${outcome}
    ${clicks}=    Evaluate In Page    (seen.clicks ?? []).length
    VAR    &{allowed}=    passed=${{[1]}}    unconfirmed=${{[0, 1]}}
    Should Contain    ${{$allowed.get($outcome, [0])}}    ${clicks}    The outcome is ${outcome}
