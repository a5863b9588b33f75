*** Settings ***
Documentation    Headless UI.

Resource         widgets.resource

Suite Setup      Open App    headless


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

Switch
    Intent    check    Alerts
    State Should Be    alerts    ${True}

Checkbox
    Intent    uncheck    I agree
    State Should Be    terms    ${False}

Menu
    Intent    click    More
    Intent    click    Archive
    State Should Be    action    archived
