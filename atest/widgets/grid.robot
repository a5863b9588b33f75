*** Settings ***
Documentation    AG Grid, with pinned columns.

Resource         widgets.resource

Suite Setup      Open App    grid


*** Test Cases ***
Button In A Pinned Column
    Intent    click    Ship    near=Order 3
    State Should Be    shipped    Order 3

Row Selection
    Intent    check    role=checkbox    near=Order 5
    State Should Hold    selected    Order 5

Row After Sorting
    Intent    click    Total
    Intent    click    Ship    near=Order 174
    State Should Be    shipped    Order 174
