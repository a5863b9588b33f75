*** Settings ***
Documentation    The fields of PrimeReact, MUI and Radix, and React's number, phone and code inputs.

Resource         widgets.resource

Suite Setup      Open App    react-fields


*** Test Cases ***
PrimeReact Currency
    Intent    fill    Amount    1234.50
    State Should Be    amount    ${1234.5}

PrimeReact Number
    Intent    fill    Units    42000
    State Should Be    units    ${42000}

PrimeReact Number Does Not Pass With Its Point Dropped
    Should Fail With    value_not_kept    Intent    fill    Units    12.50

PrimeReact Mask
    Intent    fill    Serial    ab1234
    State Should Be    serial    ab-1234

PrimeReact Date
    Intent    fill    Birthday    05/17/2030
    Page Value Should Be    state.birthday.toDateString()    Fri May 17 2030

PrimeReact ISO Date
    Intent    fill    Birthday    2030-03-04
    Page Value Should Be    state.birthday.toDateString()    Mon Mar 04 2030

PrimeReact One-Time Code
    Intent    fill    Pin    4711
    State Should Be    pin    4711

PrimeReact Slider
    Intent    fill    Level    35
    State Should Be    level    ${35}

PrimeReact Upload
    Intent    upload    Browse    ${CURDIR}/widgets.resource
    State Should Be    papers    widgets.resource

MUI Slider
    Intent    fill    Zoom    80
    State Should Be    zoom    ${80}

MUI Text Of Several Lines
    Intent    fill    Notes    One\nTwo
    State Should Be    notes    One\nTwo

MUI Upload
    Intent    upload    Photo    ${CURDIR}/widgets.resource
    State Should Be    photo    widgets.resource

Radix Slider Goes A Long Way
    Intent    fill    Budget    3215
    State Should Be    budget    ${3215}

Radix Slider Between Its Steps Fails
    Should Fail With    value_not_kept    Intent    fill    Budget    3222

Radix One-Time Code
    Intent    fill    Token    135790
    State Should Be    token    135790

One-Time Code In One Input
    Intent    fill    Passcode    246801
    State Should Be    passcode    246801

Formatted Amount
    Intent    fill    Salary    52000.75
    State Should Be    salary    52000.75

Pattern With A Country Code
    Intent    fill    Mobile    5551234567
    State Should Be    mobile    5551234567

Phone With A Country Code
    Intent    fill    Phone    2079460958
    State Should Be    phone    +442079460958
