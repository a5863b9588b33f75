*** Settings ***
Documentation    Get Semantic Surface, and its nodes as targets.

Resource         ../resources/web.resource

Test Setup       Start Web Test


*** Test Cases ***
Roles, Names, Values And States
    Open Scene    outline
    ${surface}=    Get Semantic Surface
    FOR    ${line}    IN
    ...    link "Home"
    ...    heading "Account" level=2
    ...    textbox "Username" value="demo"
    ...    checkbox "Remember me" checked
    ...    button "Save" disabled
    ...    button "Shaded"
    ...    button "Inner"
        Should Match Regexp    ${surface}    (?m)^ *${line} .*node=\\d+]$
    END
    Should Contain    ${surface}    Plain prose
    Should Not Contain Any    ${surface}    Unseen    kept-from-view
    Should Match Regexp    ${surface}    (?m)^( *)navigation "Main".*\\n\\1 +link "Home"

Nodes Are Unique Across Frames And Stable
    Open Scene    two-frames
    ${surface}=    Get Semantic Surface
    VAR    @{nodes}=    @{{re.findall(r'button "Inner" .(node=\d+)', $surface)}}
    ${again}=    Get Semantic Surface
    Should Be Equal    ${again}    ${surface}
    FOR    ${node}    IN    @{nodes}
        Intent    click    ${node}
    END
    Page Comes To See    clicks    main    near    far

Nodes Work Wherever A Target Does
    Open Scene    pointer-drag
    ${ash}=    Find Node    listitem
    ${cedar}=    Find Node    listitem    2
    Intent    extract    ${cedar}    ==    Cedar
    Atomic Interact    drag_and_drop    ${ash}    drag_to=${cedar}    wait_for=${ash}
    Page Saw    drops    Ash on Cedar

Node Of A Field Survives Its New Value
    Open Scene    keyboard
    ${field}=    Find Node    textbox "Second"
    Intent    fill    ${field}    one
    Atomic Interact    type    ${field}    two
    Field Should Hold    second    two

Node That Was Never Handed Out
    Open Scene    arrived
    Should Fail With    stale|missing    Intent    click    node=99999999    timeout=0
    Error Should Mention    Get Semantic Surface

Interactive Only
    Open Scene    outline
    ${surface}=    Get Semantic Surface    interactive_only=True
    Should Contain    ${surface}    textbox "Username"
    Should Not Contain Any    ${surface}    Plain prose    heading

Within A Target
    Open Scene    outline
    ${surface}=    Get Semantic Surface    role=form
    Should Contain    ${surface}    textbox "Username"
    Should Not Contain Any    ${surface}    Home    Inner

Max Lines
    Open Scene    outline
    ${surface}=    Get Semantic Surface    max_lines=3
    Length Should Be    ${surface.splitlines()}    4
    Should Contain    ${surface.splitlines()}[-1]    left out
