*** Settings ***
Documentation    Angular Material.

Resource         widgets.resource

Suite Setup      Open App    material


*** Test Cases ***
Select
    Intent    select    Fruit    Cherry
    State Should Be    fruit    Cherry

Multiple Select
    Intent    select    Toppings    Basil    Olives
    State Should Hold    toppings    Basil    Olives

Autocomplete
    Intent    select    Country    Niger
    State Should Be    country    Niger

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
    Intent    click    Clear history
    State Should Be    action    cleared

Menu
    Intent    click    More
    Intent    click    Archive
    State Should Be    action    archived
