*** Settings ***
Documentation    ``fill`` on what is more than one plain field.

Resource         ../resources/web.resource

Test Setup       Start Web Test


*** Test Cases ***
Editor In A Frame By The Label Of Its Textarea
    [Tags]    each-delivery    typed-too
    Open Scene    editors
    Deliver    fill    Body    Fresh!
    Deliver    click    Other
    Deliver    press    Body    Backspace
    Page Value Should Be    frame.contentDocument.body.textContent    Fresh

Field That Is Hidden With Its Label Has No Stand-In
    Open Scene    editors
    Should Fail With    hidden    Intent    fill    Reason    text    timeout=${SHORT}
    Page Value Should Be    other.textContent    Other

Key In An Editor Without The Focus
    Open Scene    editors
    Intent    press    Closing    Backspace
    Page Value Should Be    closing.textContent    ol

Editor That Closes Brackets
    Open Scene    editors
    Intent    fill    Closing    find(
    Page Value Should Be    closing.textContent    find(
    Should Fail With    value_not_kept    Intent    fill    Stubborn    find(

Editor That Draws Its Text
    [Tags]    each-delivery    typed-too
    Open Scene    editors
    Deliver    fill    Script    run(\n\t1)
    Page Value Should Be    script    run(\n\t1)
    Deliver    fill    Script    ${EMPTY}
    Page Value Should Be    script    ${EMPTY}

Typing Adds To A Drawn Editor
    Open Scene    editors
    Atomic Interact    type    Script    er    clear_first=False
    Page Value Should Be    script    older

Drawn Editor That Is Locked Or Cannot Be Read
    Open Scene    editors    locked=yes
    Should Fail With    value_not_kept    Intent    fill    Script    new
    Open Scene    editors    silent=yes
    Should Fail With    unconfirmed    Intent    fill    Script    new
    Intent    fill    Script    newer    verify=False
    Page Value Should Be    script    newer

Sliders
    Open Scene    sliders
    Intent    fill    Budget    7215
    Intent    fill    Mirrored    0.8
    Intent    fill    Upright    -4
    Page Value Should Be    [budget, mirrored, upright].map((one) => +(+one.ariaValueNow).toFixed(1)).join()
    ...    7215,0.8,-4

Value That A Slider Cannot Have
    Open Scene    sliders
    Should Fail With    value_not_kept    Intent    fill    Budget    9005
    Should Fail With    value_not_kept    Intent    fill    Budget    much
    Page Value Should Be    budget.ariaValueNow    20
    Should Fail With    value_not_kept    Intent    fill    Budget    33
    Error Should Mention    "30"

One-Time Code Is Complete Only Once
    [Tags]    each-delivery
    Open Scene    parts
    Deliver    fill    Code    1234
    Deliver    fill    Digit 1    56-78
    Page Saw    codes    1234    5678

Code That The Boxes Cannot Hold
    Open Scene    parts
    Should Fail With    value_not_kept    Intent    fill    Code    12345
    Page Value Should Be    held()    9999
    Should Fail With    value_not_kept    Intent    fill    Code    12a4

Narrow Fields In A Row Are No Code
    Open Scene    parts
    Intent    fill    Small    12
    Page Value Should Be    [small.value, medium.value].join()    12,

Date In Segments
    Open Scene    parts
    Intent    fill    Day    2030-05-17
    Page Value Should Be    day.innerText    17.05.2030
    Intent    fill    Day    01.02.2031
    Page Value Should Be    day.innerText    01.02.2031

Date Is Picked In The Calendar
    Open Scene    calendar
    Intent    fill    Start    2030-05-01
    Page Value Should Be    start.value    1/5/2030
    Intent    fill    Start    2030-01-31
    Page Value Should Be    start.value    31/1/2030

Date That Cannot Be Picked
    Open Scene    calendar
    Should Fail With    not_editable    Intent    fill    Created    2030-05-01
    Should Fail With    value_not_kept    Intent    fill    Start    2030-03-17
    Page Value Should Be    start.value    10/3/2030

Country Code Is Added To A Phone Number And Not To An Amount
    Open Scene    prefixes
    Intent    fill    Phone    5551234567
    Page Value Should Be    phone.value    +1 (555) 123-4567
    Should Fail With    value_not_kept    Intent    fill    Amount    234567890

Drawn Placeholder Is No Cover
    [Tags]    each-delivery
    Open Scene    drawn-placeholders
    Deliver    fill    Town    Porto
    Deliver    fill    Street    Rua Nova
    Should Fail With    covered    Deliver    fill    Code    4000    timeout=${SHORT}
    Page Value Should Be    [town.value, street.value, code.value].join()    Porto,Rua Nova,
