*** Settings ***
Documentation    Fields and choices that are easy to get wrong.

Resource         ../../resources/web.resource

Test Setup       Start Web Test

Test Tags        each-delivery


*** Variables ***
@{AWKWARD}
...           tea 🍵 👩‍👩‍👧
...           \U00020000
...           שלום עולם
...           ${SPACE}two${SPACE}${SPACE}spaces${SPACE}
...           C:\\new\\table
...           text=hi
...           None
...           null
...           \${x} \%{y} "q" <b>
...           \ue007
...           ${EMPTY}


*** Test Cases ***
Controlled Input Is Refilled And Cleared
    [Tags]    typed-too
    Open Scene    controlled
    Deliver    fill    Name    new text
    Page Value Should Be    state    new text
    Deliver    fill    Name    ${EMPTY}
    Page Value Should Be    state    ${EMPTY}

Field That Acts Up Just After Focus
    [Tags]    typed-too
    [Template]    Text Should Land In The Fickle Field
    reset    now
    reset    task
    caret    task
    caret    frame
    focus    now
    focus    task

Field That Adds Separators Or Changes Case
    [Tags]    typed-too
    Open Scene    fields
    Deliver    fill    Phone    555123456
    Field Should Hold    phone    555-123-456
    Deliver    fill    Shout    quiet
    Field Should Hold    shout    QUIET

Field That Cuts Or Drops Text Fails With Both Values
    [Tags]    typed-too
    Open Scene    fields
    Should Fail With    value_not_kept    Deliver    fill    Short    abcdefg    timeout=600ms
    Error Should Mention    "abcdefg"    "abcd"
    Should Fail With    value_not_kept    Deliver    fill    Digits    a1b2    timeout=600ms
    Error Should Mention    "a1b2"    "12"

Read-Only Field Fails
    [Tags]    typed-too
    Open Scene    fields
    Should Fail With    not_editable    Deliver    fill    Locked    new    timeout=${SHORT}
    Page Value Should Be    locked.value    as it was
    Page Should Be Untouched

Fields Of Every Type
    [Tags]    typed-too
    [Setup]    Start With Fields
    [Template]    Field Should Take
    Day    2031-02-28
    Hour    17:45
    Moment    2031-02-28T17:45
    Amount    -12.5
    Volume    73
    Colour    \#12ab9f
    Notes    first line\n\nthird\tline
    Story    one line
    Story    first\nsecond

Value That The Type Cannot Hold Fails
    Open Scene    fields
    Should Fail With    value_not_kept|usage    Deliver    fill    Day    28.2.2031    timeout=600ms
    Should Fail With    value_not_kept|usage    Deliver    fill    Volume    250    timeout=600ms

Awkward Text Arrives Exactly
    [Tags]    typed-too
    Open Scene    fields
    FOR    ${text}    IN    @{AWKWARD}
        Field Should Take    Name    ${text}
    END
    Page Saw    input:other

Commit Gives One Change
    [Template]    Commit Should Give One Change
    Name    Ada
    Day    2031-02-28
    Notes    two\nlines

Numeric Labels Whose Values Differ
    Open Scene    choices
    Deliver    select    Quantity    2
    Page Saw    chosen    3

Options That Load Late
    Open Scene    choices
    Start Scene Timers
    Deliver    select    City    Rome
    Page Saw    chosen    rom

ARIA Combobox
    Open Scene    choices
    Deliver    select    Planet    Mars
    Page Saw    chosen    Mars
    Page Saw    clicks    planet    planets


*** Keywords ***
Start With Fields
    Start Web Test
    Open Scene    fields

Field Should Take
    [Arguments]    ${label}    ${text}
    Deliver    fill    ${label}    ${text}
    Field Should Hold    ${label.lower()}    ${text}

Text Should Land In The Fickle Field
    [Arguments]    ${trick}    ${when}
    Open Scene    fickle    trick=${trick}    when=${when}
    Field Should Take    Name    the whole text
    Page Saw    input:other

Commit Should Give One Change
    [Arguments]    ${label}    ${text}
    Open Scene    fields
    Deliver    fill    ${label}    ${text}    commit=True
    Page Saw    changes    ${label.lower()}
    Deliver    click    Done
    Page Saw    changes    ${label.lower()}
    Field Should Hold    ${label.lower()}    ${text}
