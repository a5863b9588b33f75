*** Settings ***
Documentation    Element Plus.

Resource         widgets.resource

Suite Setup      Open App    element


*** Test Cases ***
Select
    Intent    select    Fruit    Cherry
    State Should Be    fruit    Cherry
    Intent    extract    Fruit    ==    Cherry

Searchable Select
    Intent    select    Country    Niger
    State Should Be    country    Niger

Multiple Select
    Intent    select    Toppings    Basil    Olives
    State Should Hold    toppings    Basil    Olives

Virtual List
    Intent    select    Room    Room 120
    State Should Be    room    Room 120

Remote Options
    Intent    select    Owner    Grace Hopper
    State Should Be    owner    Grace Hopper

Switch
    Intent    check    Alerts
    State Should Be    alerts    ${True}

Checkbox
    Intent    check    I agree
    State Should Be    terms    ${True}

Radio Button
    Intent    check    Large
    State Should Be    size    Large

Tree
    Intent    check    Docs
    State Should Hold    folders    Docs    Letters    Bills

Message Box
    Intent    click    Delete
    Intent    click    OK
    State Should Be    action    confirm
