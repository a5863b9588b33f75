*** Settings ***
Documentation    Radix.

Resource         widgets.resource

Suite Setup      Open App    radix


*** Test Cases ***
Select
    Intent    select    Fruit    Cherry
    State Should Be    fruit    Cherry

Long List
    Intent    select    Room    Room 35
    State Should Be    room    Room 35

Switch
    Intent    check    Alerts
    State Should Be    alerts    ${True}

Checkbox
    Intent    check    I agree
    State Should Be    terms    ${True}

Radio Button
    Intent    check    Large
    State Should Be    size    Large

Tab
    Intent    click    History
    State Should Be    tab    History

Submenu
    Intent    click    More
    Intent    click    Share
    Intent    click    By mail
    State Should Be    action    mailed

Dialog
    Intent    click    Delete
    Intent    click    Delete
    State Should Be    action    deleted
