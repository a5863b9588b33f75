*** Settings ***
Documentation    A step waits for the work that the last action set off, and for nothing else.

Resource         doubt.resource

Test Setup       Start Web Test


*** Test Cases ***
Step Waits For Each Kind Of Work
    [Template]    Next Click Should Wait For
    timer
    frames
    fetch
    xhr
    chain
    aria-busy
    animation

Step Waits For A New Frame
    Next Click Should Wait For    iframe

Work That A Keyword Set Off Is Waited For
    Open Scene    unready    work=chain
    Intent    click    Start    atomic=False
    Intent    click    Next    atomic=False
    Page Saw    states    done

Absence Is Not Believed Too Early
    Open Scene    unready    work=fetch    fails=1
    Intent    click    Start
    Should Fail With    condition_not_met|assertion    Intent    assert_hidden    Declined    timeout=700ms
    Open Scene    unready    work=timer    fails=1
    Intent    click    Start
    Intent    extract    css=.error    mode=count    assign_to=count
    Should Be Equal    ${count}    ${1}

Presence Is Believed At Once
    Start Work That Does Not End    fetch    announces=1
    Intent    assert_visible    text=Started
    Intent    wait_for    text:Started
    Nothing Should Have Been Waited Out

Wait Has A Bound And Is Logged Once
    Start Work That Does Not End    fetch
    Intent    click    Next    timeout=30s
    Log Should Mention    still busy with GET /slow?ms=20000
    Intent    click    Next
    Nothing Should Have Been Waited Out
    Page Saw    states    busy    busy

Wait Comes Out Of The Deadline
    Start Work That Does Not End    aria-busy
    Intent    click    Next    timeout=${SHORT}
    Log Should Mention    still busy with an element that is aria-busy
    Page Saw    states    busy

Step Without Settle Does Not Wait
    Start Work That Does Not End    fetch
    Intent    click    Next    settle=False
    Intent    assert_hidden    Declined    settle=False
    Nothing Should Have Been Waited Out
    Page Saw    states    busy

Import Without Settle Does Not Wait
    Import Library    IntentLibrary    backend=${BACKEND}    settle=False    AS    Hasty
    Set Library Search Order    IntentLibrary
    Start Work That Does Not End    aria-busy
    Hasty.Intent    click    Next
    Nothing Should Have Been Waited Out
    Page Saw    states    busy

Work That Was Running Costs Nothing
    [Documentation]    With so short a deadline, any wait would be cut off and logged.
    Open Scene    restless
    FOR    ${_}    IN RANGE    3
        Intent    click    Next    timeout=1ms
        Intent    assert_hidden    Declined    timeout=1ms
    END
    Nothing Should Have Been Waited Out
    Page Saw    clicks    Next    Next    Next

Press That Takes The Focus Gives The Page A Frame
    Open Scene    checked-on-blur
    Intent    fill    Name    Ada
    Intent    click    Next
    Page Saw    checked    true

Work Is Followed Under A Strict Content Security Policy
    Intent    navigate    ${SITE}/strict?fresh
    Evaluate In Page    void ($("button").onclick = () => setTimeout(() => note("timers", "done"), 300))
    Intent    click    Save
    Intent    assert_hidden    Declined
    Page Saw    timers    done

Work Is Followed On A Page That Was Loaded First
    Open Scene With Backend    unready?fresh&work=chain
    Intent    click    Start
    Intent    click    Next
    Page Saw    states    done
    [Teardown]    Return To First Tab

Fake Timers Hold Nothing Up And Are Not Called
    Open Scene    fake-timers
    Intent    fill    Name    Ada
    Intent    click    Next
    Intent    assert_hidden    Declined
    Nothing Should Have Been Waited Out
    Page Saw    clicks    Next
    Page Saw    faked


*** Keywords ***
Next Click Should Wait For
    [Arguments]    ${work}
    Open Scene    unready    work=${work}
    Intent    click    Start
    Intent    click    Next
    Page Saw    states    done
    Nothing Should Have Been Waited Out

Start Work That Does Not End
    [Arguments]    ${work}    &{query}
    Open Scene    unready    work=${work}    ms=20000    &{query}
    Intent    click    Start

Nothing Should Have Been Waited Out
    ${log}=    Take Log
    Should Not Contain    ${log}    still busy
