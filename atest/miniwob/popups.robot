*** Settings ***
Documentation    Dialogs and menus that the page draws.

Resource         miniwob.resource

Test Setup       Start Episode
Test Teardown    Episode Should Be Won


*** Test Cases ***
Click Dialog
    Deliver    click    role=dialog >> Close

Click Dialog 2
    ${label}=    Read Instruction    Click the button in the dialog box labeled "{}".
    Deliver    click    role=dialog >> ${{"Close" if $label == "x" else $label}}

Login User Popup
    ${user}    ${password}=    Read Instruction    Enter the username "{}" and the password "{}" into ...
    Fill Past Popup    Username    ${user}
    Fill Past Popup    Password    ${password}
    Deliver    click    OK

Click Menu
    ${path}=    Read Instruction    Select {}
    @{parents}    ${item}=    Split String    ${path}    >
    FOR    ${parent}    IN    @{parents}
        Deliver    hover    ${parent}
    END
    Deliver    click    ${item}

Click Menu 2
    ${wanted}=    Read Instruction    ... click on the item {}.
    IF    $wanted.startswith("labeled")
        VAR    ${item}=    ${wanted.split('"')[1]}
    ELSE
        ${icon}=    Intent    extract    id=query >> class=ui-icon    mode=attribute    attribute_name=class
        VAR    ${item}=    class=${icon}
    END
    Deliver    click    Menu
    ${nested}=    Intent    extract    role=menu >> role=menu >> ${item}    mode=count
    IF    ${nested}    Deliver    hover    Playback
    Deliver    click    id=menu >> ${item}


*** Keywords ***
Fill Past Popup
    [Documentation]    The popup may open when the field gets the focus, and disables the form.
    [Arguments]    ${label}    ${text}
    Deliver    click    input    near=${label}
    ${popups}=    Intent    extract    Exit to home page?    mode=count
    IF    ${popups}    Deliver    click    Cancel
    Deliver    fill    input    ${text}    near=${label}
