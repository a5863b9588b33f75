*** Settings ***
Documentation    Drags of both kinds. Only Atomic Interact drags, so there is one delivery.

Resource         ../../resources/web.resource

Test Setup       Start Web Test


*** Test Cases ***
HTML5 Drag Carries Its Data
    [Template]    Parcel Should Reach The Van
    none
    before
    between

HTML5 Drag From A Source Above The Screen
    Open Scene    html5-drag    gap=between
    Evaluate In Page    van.scrollIntoView()
    Atomic Interact    drag_and_drop    Parcel    drag_to=Van
    Page Saw    drops    parcel 7

HTML5 Drag Is The Browser's Own
    [Tags]    needs:native_drag
    Open Scene    html5-drag
    Evaluate In Page    van.addEventListener("drop", (event) => note("trusted", event.isTrusted))
    Atomic Interact    drag_and_drop    Parcel    drag_to=Van
    Page Saw    trusted    true

HTML5 Drag That Nothing Accepts Fails
    Open Scene    html5-drag
    Should Fail With    not_delivered    Atomic Interact    drag_and_drop    Parcel    drag_to=Wall
    Page Saw    drops

Pointer Drag With A Distance Threshold
    Open Scene    pointer-drag
    Atomic Interact    drag_and_drop    Ash    drag_to=Cedar
    Atomic Interact    drag_and_drop    Elm    drag_to=Cedar
    Page Saw    drops    Ash on Cedar    Elm on Cedar

Pointer Drag Across Scrolling
    Open Scene    pointer-drag    gap=yes
    Atomic Interact    drag_and_drop    Ash    drag_to=Elm
    Atomic Interact    drag_and_drop    Elm    drag_to=Birch
    Page Saw    drops    Ash on Elm    Elm on Birch

Drag Between Coordinates
    Open Scene    pointer-drag
    Atomic Interact    drag_and_drop    Ash    drag_to_coordinate=100,125
    Atomic Interact    drag_and_drop    coordinate=100,80    drag_to_coordinate=[100, 170]
    Page Saw    drops    Ash on Cedar    Birch on Elm

Drag To A Missing Target Presses Nothing
    Open Scene    pointer-drag
    Should Fail With    missing    Atomic Interact    drag_and_drop    Ash    drag_to=Willow    timeout=${SHORT}
    Error Should Mention    Willow
    Page Should Be Untouched


*** Keywords ***
Parcel Should Reach The Van
    [Arguments]    ${gap}
    Open Scene    html5-drag    gap=${gap}
    Atomic Interact    drag_and_drop    Parcel    drag_to=Van
    Page Saw    drops    parcel 7
