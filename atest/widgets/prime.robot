*** Settings ***
Documentation    PrimeReact.

Resource         widgets.resource

Suite Setup      Open App    prime


*** Test Cases ***
Select
    Intent    select    Fruit    Cherry
    State Should Be    fruit    Cherry

Searchable Select
    Intent    select    Country    Niger
    State Should Be    country    Niger

Virtual List
    Intent    select    Room    Room 120
    State Should Be    room    Room 120

Multiple Select
    Intent    select    Toppings    Basil    Olives
    State Should Hold    toppings    Basil    Olives

Remote Options
    Intent    select    Owner    Grace Hopper
    State Should Be    owner    Grace Hopper

Switch
    Intent    check    Alerts
    State Should Be    alerts    ${True}

Checkbox
    Intent    check    I agree
    State Should Be    terms    ${True}

Tree
    Intent    check    Bills
    Page Should Satisfy    state.folders.Bills.checked && !state.folders.Letters
