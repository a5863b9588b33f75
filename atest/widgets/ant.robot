*** Settings ***
Documentation    Ant Design.

Resource         widgets.resource

Suite Setup      Open App    ant


*** Test Cases ***
Select
    Intent    select    Fruit    Cherry
    State Should Be    fruit    Cherry
    Intent    extract    Fruit    ==    Cherry

Select By Its Placeholder
    Intent    select    Pick a country    Niger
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
    Intent    check    Bills
    State Should Hold    folders    Bills

Tab
    Intent    click    History
    State Should Be    tab    History

Menu
    Intent    hover    More
    Intent    click    Archive
    State Should Be    action    Archive

Confirmation
    Intent    click    Delete
    Intent    click    Yes
    State Should Be    action    deleted

Select In A Dialog
    Intent    click    Edit
    Intent    select    Shipping    Courier
    Intent    click    OK
    State Should Be    shipping    Courier
    State Should Be    action    saved
