*** Settings ***
Documentation    htmx.

Resource         widgets.resource

Suite Setup      Open App    htmx


*** Test Cases ***
Click To Edit
    Intent    click    Edit
    Intent    fill    Name    Ada
    Intent    click    Save
    Intent    assert_visible    Saved
    State Should Be    name    Ada

Dependent Select
    Intent    select    Make    Volvo
    Intent    select    Model    Estate
    State Should Be    model    Volvo Estate
