*** Settings ***
Documentation    Selects and boxes that the page draws by itself, and captions that no markup ties to their control.

Resource         ../resources/web.resource

Test Setup       Start Web Test


*** Test Cases ***
A Control's Own Face Is No Cover
    Open Scene    drawn-selects
    Intent    select    Pick a tea    Green
    Intent    select    Tea    Black
    Page Saw    chosen    Green    Black

A Drawn Box Stands For A Hidden Select
    Open Scene    drawn-selects
    Intent    select    Cup    Large
    Intent    extract    Cup    ==    Large
    Intent    select    Cup    x    match=value
    Page Value Should Be    cup.value    x
    Should Fail With    usage    Intent    select    Cup    Small    Large

Options Without Roles Are Compared Whole
    Open Scene    drawn-selects
    Intent    select    Milk    Oat
    Intent    select    Sugar    White
    Intent    select    Milk    Oat cream
    Page Saw    chosen    Oat    White    Oat cream

A Multiple Select Ends Up With Exactly What Was Given
    Open Scene    drawn-selects
    Intent    select    Extras    Lemon    Ginger
    Page Value Should Be    picked.join()    Lemon,Ginger

A Virtual List Is Scrolled Both Ways
    Open Scene    drawn-selects
    Intent    select    Table    Table 40
    Intent    select    Table    Table 4
    Page Saw    chosen    Table 40    Table 4

A Search In The Popup Asks The Server
    Open Scene    drawn-selects
    Intent    select    Guest    Ada (member)
    Page Saw    chosen    Ada (member)

A Missing Option Leaves The Select As It Was
    Open Scene    drawn-selects
    Should Fail With    missing    Intent    select    Tea    Mint    timeout=1s
    Error Should Mention    'Green mint', 'Green', 'Black'
    Page Saw    chosen
    Page Should Satisfy    teas.hidden

A Choice That The Control Does Not Hold Fails
    [Template]    Choice Is Not Kept
    ignores    Tea    Green
    longer    Tea    Green
    complains    Tea    Green
    reverts    Tea    Green
    ignores    Cup    Large

A Mark That Is Only A Highlight Is No Choice
    Open Scene    stubborn-selects
    Intent    select    Tags    Urgent
    Page Saw    chosen    Urgent

A Count That Is Too High Fails
    Open Scene    stubborn-selects
    Should Fail With    value_not_kept    Intent    select    Seats    Front
    Error Should Mention    2 chosen

Selecting What Is Selected Keeps It
    Open Scene    stubborn-selects
    Intent    select    Size    Large
    Page Value Should Be    size.value    Large

A Neighbour Of A Hidden Select Is Not Its Face
    Open Scene    stubborn-selects
    Should Fail With    hidden    Intent    select    Region    North    timeout=${SHORT}
    Should Fail With    hidden    Intent    click    County    timeout=${SHORT}
    Page Should Be Untouched

Words Beside A Box Name It
    [Tags]    each-delivery
    Open Scene    drawn-boxes
    FOR    ${words}    IN    Phone    Sugar    Monday    Quiet    Photos    Music
        Deliver    check    ${words}
    END
    Deliver    uncheck    Phone
    Page Saw    changes    phone    sugar    monday    quiet    photos    music    phone

Words Between Two Boxes Name Neither
    Open Scene    drawn-boxes
    Should Fail With    missing    Intent    check    Blue    timeout=${SHORT}
    Should Fail With    missing    Intent    check    Days    timeout=${SHORT}
    Page Should Be Untouched

A Caption Names The Field Beside It
    Open Scene    captions
    VAR    &{fields}=    First name=first    Town=town    Zip=zip    Weight=weight
    FOR    ${caption}    ${id}    IN    &{fields}
        Intent    fill    ${caption}    ${id}
        Field Should Hold    ${id}    ${id}
    END
    Intent    select    Title    Dr
    Page Value Should Be    $("#title").value    Dr

A Caption Names No Field That May Be Another's
    Open Scene    captions
    FOR    ${caption}    IN    Phone    Notes    Billing
        Should Fail With    missing    Intent    fill    ${caption}    text    timeout=${SHORT}
    END
    Page Should Be Untouched

An Error Names What Matches But Does Not Suit
    Open Scene    drawn-boxes
    Should Fail With    missing    Intent    check    Send    timeout=${SHORT}
    Error Should Mention    button "Send" has those words, but is not a checkbox
    Should Fail With    missing    Intent    click    role=treeitem[name="Photos"][checked]    timeout=${SHORT}
    Error Should Mention    treeitem "Photos" is there, but not with [checked=true]

Rows That Ignore The Pointer While Scrolling Get To Rest
    [Tags]    each-delivery
    Open Scene    rows-that-rest
    Deliver    click    Open
    Page Saw    clicks    Open


*** Keywords ***
Choice Is Not Kept
    [Arguments]    ${fault}    ${target}    ${option}
    Open Scene    drawn-selects    fault=${fault}
    Should Fail With    value_not_kept    Intent    select    ${target}    ${option}
    Page Saw    chosen    ${option}
