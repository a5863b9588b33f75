*** Settings ***
Documentation    Bootstrap, with Select2.

Resource         widgets.resource

Suite Setup      Open App    bootstrap


*** Test Cases ***
Select
    Intent    select    Fruit    Cherry
    State Should Be    fruit    Cherry

Multiple Select
    Intent    select    Toppings    Basil    Olives
    State Should Hold    toppings    Basil    Olives

Remote Options
    Intent    select    Owner    Grace Hopper
    State Should Be    owner    Grace Hopper

Switch
    Intent    check    Alerts
    State Should Be    alerts    ${True}

Toggle Button
    Intent    check    Gift
    State Should Be    gift    ${True}

Menu
    Intent    click    More
    Intent    click    Archive
    State Should Be    action    archived

Collapse
    Intent    click    Advanced
    Intent    click    Reset all
    State Should Be    action    reset

Modal Is Cancelled At Once
    Intent    click    Edit
    Intent    click    Cancel
    State Should Be    dialog    hidden

Select In A Modal
    Intent    click    Edit
    Intent    select    Country    Guinea
    Intent    click    Save
    State Should Be    country    Guinea
    State Should Be    action    saved
