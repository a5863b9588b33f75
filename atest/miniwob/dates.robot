*** Settings ***
Documentation    Native date and time fields, and jQuery UI's calendar.

Resource         miniwob.resource

Test Setup       Start Episode
Test Teardown    Episode Should Be Won


*** Test Cases ***
Enter Date
    ${month}    ${day}    ${year}=    Read Instruction    Enter {}/{}/{} as the date and hit submit.
    Deliver    fill    input    ${year}-${month}-${day}
    Deliver    click    Submit

Enter Time
    ${time}=    Read Instruction    Enter {} as the time and press submit.
    Deliver    fill    input    ${{datetime.datetime.strptime($time, "%I:%M %p").strftime("%H:%M")}}
    Deliver    click    Submit

Choose Date
    ${month}    ${day}=    Read Instruction    Select {}/{}/... as the date and hit submit.
    Deliver    click    role=textbox
    Pick From Calendar    ${month}    ${day}
    Deliver    click    Submit

Book Flight
    ${best}    ${origin}    ${goal}    ${month}    ${day}=    Read Instruction
    ...    Book the {} one-way flight from: {} to: {} on {}/{}/...
    Pick Airport    From    ${origin}
    Pick Airport    To    ${goal}
    Deliver    click    role=textbox    near=Departure Date
    Pick From Calendar    ${month}    ${day}
    Deliver    click    Search
    ${offers}=    Read Each    ${{"text=Book flight for" if $best == "cheapest" else "class=time-duration"}}
    ${amounts}=    Evaluate    [list(map(int, re.findall("[0-9]+", offer))) for offer in $offers]    modules=re
    Deliver    click    role=button[name*="Book flight"]    nth=${{$amounts.index(min($amounts))}}


*** Keywords ***
Pick Airport
    [Documentation]    A code is typed with its brackets, or ``ORD`` would suggest Hartford too.
    [Arguments]    ${field}    ${place}
    Deliver    fill    ${field}    ${{"(" + $place + ")" if $place.isupper() else $place}}    wait_for=role=list
    Deliver    press    ArrowDown
    Deliver    press    Enter

Pick From Calendar
    [Documentation]    The calendar opens on the last month that it allows.
    [Arguments]    ${month: int}    ${day: int}
    WHILE    limit=12
        ${shown}=    Intent    extract    class=ui-datepicker-month
        IF    $shown == calendar.month_name[$month]    BREAK
        Deliver    click    Prev
    END
    Deliver    click    link=${day}
