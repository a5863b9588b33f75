*** Settings ***
Documentation    Vuetify.

Resource         widgets.resource

Suite Setup      Open App    vuetify


*** Test Cases ***
Select
    Intent    select    Fruit    Cherry
    State Should Be    fruit    Cherry

Multiple Select
    Intent    select    Toppings    Basil    Olives
    State Should Hold    toppings    Basil    Olives

Virtual List
    Intent    select    Room    Room 120
    State Should Be    room    Room 120

Searchable Select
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
    State Should Be    tab    History
