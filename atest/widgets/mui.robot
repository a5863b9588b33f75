*** Settings ***
Documentation    MUI.

Resource         widgets.resource

Suite Setup      Open App    mui


*** Test Cases ***
Select
    Intent    select    Fruit    Cherry
    State Should Be    fruit    Cherry

Multiple Select
    Intent    select    Toppings    Basil    Olives
    State Should Hold    toppings    Basil    Olives

Searchable Select
    Intent    select    Country    Niger
    State Should Be    country    Niger

Chips
    Intent    select    Markets    Guinea    Korea, Republic of
    State Should Hold    markets    Guinea    Korea, Republic of

Remote Options
    Intent    select    Owner    Grace Hopper
    State Should Be    owner    Grace Hopper

Switch
    Intent    uncheck    Alerts
    State Should Be    alerts    ${False}

Checkbox
    Intent    check    I agree
    State Should Be    terms    ${True}

Radio Button
    Intent    check    Large
    State Should Be    size    Large

Tab
    Intent    click    History
    State Should Be    tab    History

Menu And Dialog
    Intent    click    More
    Intent    click    Delete
    Intent    click    Delete
    State Should Be    action    deleted
