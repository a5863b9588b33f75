*** Settings ***
Documentation    Flatpickr and IMask.

Resource         widgets.resource

Suite Setup      Open App    plain-fields


*** Test Cases ***
Date From The Calendar
    Intent    fill    Departure    2030-05-17
    State Should Be    departure    2030-05-17

Date In The Year Before
    Intent    fill    Departure    2029-12-31
    State Should Be    departure    2029-12-31

Disabled Date Fails
    Should Fail With    value_not_kept    Intent    fill    Departure    2030-05-20

Typed Date
    Intent    fill    Return    2030-06-01
    State Should Be    return    2030-06-01

Date That Is Shown In Words
    Intent    fill    Renewal    2030-04-03
    State Should Be    renewal    2030-04-03

Mask With A Country Code
    Intent    fill    Phone    9123456789
    State Should Be    phone    79123456789

Amount
    Intent    fill    Total    12345.67
    State Should Be    total    12345.67

Card
    Intent    fill    Card    4242424242424242
    State Should Be    card    4242424242424242
