*** Settings ***
Documentation    Ant Design.

Resource         widgets.resource

Suite Setup      Open App    ant


*** Test Cases ***
Switch
    Intent    check    Alerts
    State Should Be    alerts    ${True}
