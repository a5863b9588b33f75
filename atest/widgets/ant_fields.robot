*** Settings ***
Documentation    The fields of Ant Design.

Resource         widgets.resource

Suite Setup      Open App    ant-fields


*** Variables ***
${SOON}    ${{str(datetime.date.today() + datetime.timedelta(70))}}


*** Test Cases ***
Number
    Intent    fill    Quantity    7
    State Should Be    quantity    7

Number Out Of Range Fails
    Should Fail With    value_not_kept    Intent    fill    Quantity    70    commit=True

Currency
    Intent    fill    Price    1234.5
    State Should Be    price    1234.5

Date
    Intent    fill    Start    2030-05-17
    State Should Be    start    2030-05-17

Date In The Format Of The Field
    Intent    fill    End    18/05/2030
    State Should Be    end    2030-05-18

ISO Date In A Field With Another Format
    Intent    fill    End    2030-07-04
    State Should Be    end    2030-07-04

Date That Cannot Be Typed
    Intent    fill    Due    ${SOON}
    State Should Be    due    ${SOON}

Time
    Intent    fill    Time    09:30    commit=True
    State Should Be    time    09:30

Slider
    Intent    fill    Volume    65
    State Should Be    volume    65

One-Time Code
    Intent    fill    Code    123456
    State Should Be    code    123456

One-Time Code Is Replaced
    Intent    fill    Code    111222
    Intent    fill    Code    908070
    State Should Be    code    908070

Upload Button
    Intent    upload    Attach    ${CURDIR}/widgets.resource
    State Should Be    attached    widgets.resource

Drop Zone
    Intent    upload    Drag files here    ${CURDIR}/widgets.resource    ${CURDIR}/editors.robot
    State Should Be    dragged    widgets.resource,editors.robot
