*** Settings ***
Documentation    The fields of Element Plus and Vuetify.

Resource         widgets.resource

Suite Setup      Open App    vue-fields


*** Variables ***
${LATELY}    ${{str(datetime.date.today() - datetime.timedelta(70))}}


*** Test Cases ***
Element Plus Number
    Intent    fill    Guests    12
    State Should Be    guests    ${12}

Element Plus Date
    Intent    fill    Arrival    2030-05-17
    State Should Be    arrival    2030-05-17

Element Plus Date That Cannot Be Typed
    Intent    fill    Leaving    ${LATELY}
    State Should Be    leaving    ${LATELY}

Element Plus Slider
    Intent    fill    Heat    42
    State Should Be    heat    ${42}

Element Plus Drop Zone
    Intent    upload    Drop a file here    ${CURDIR}/widgets.resource
    State Should Be    dropped    widgets.resource

Vuetify Number
    Intent    fill    Seats    8
    State Should Be    seats    ${8}

Vuetify Slider
    Intent    fill    Speed    17.5
    State Should Be    speed    ${17.5}

Vuetify One-Time Code
    Intent    fill    testid=code    654321
    State Should Be    code    654321

Vuetify File Input
    Intent    upload    Scan    ${CURDIR}/widgets.resource
    Page Value Should Be    state.scan.name    widgets.resource
