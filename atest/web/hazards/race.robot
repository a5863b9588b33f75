*** Settings ***
Documentation    Clicks on a list that never keeps still. ``-v RACE_CLICKS:200`` makes it a long run.

Resource         ../../resources/web.resource
Resource         ../../resources/race.resource

Test Setup       Start Web Test

Test Tags        each-delivery


*** Variables ***
${RACE_CLICKS}    3


*** Test Cases ***
Still List
    [Template]    Every Click Lands Once
    static    100

Rebuilt List
    [Template]    Every Click Lands Once
    replace    5
    replace    16
    replace    100
    replace    hover

Reordered List
    [Template]    Every Click Lands Once
    shuffle    5
    shuffle    16
    shuffle    100
    shuffle    hover

List Whose Nodes Are Reused
    [Template]    Every Click Lands Once
    recycle    5
    recycle    16
    recycle    100
    recycle    hover

Field Rebuilt On A Timer
    [Tags]    typed-too
    Fill Churning Field    replace    16    ${1}


*** Keywords ***
Every Click Lands Once
    [Arguments]    ${mode}    ${every}
    Click Churning Buttons    ${mode}    ${every}    ${RACE_CLICKS}
