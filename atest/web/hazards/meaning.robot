*** Settings ***
Documentation    A value or a check passes only if it means what the step says.

Resource         doubt.resource

Test Setup       Start Web Test


*** Test Cases ***
Field That Changes The Meaning Fails
    Open Scene    masks
    Should Fail With    value_not_kept    Deliver    fill    Cents    300    timeout=${SHORT}
    Should Fail With    value_not_kept    Deliver    fill    Euros    34.50    timeout=${SHORT}
    Should Fail With    value_not_kept    Deliver    fill    Dollars    -2000    timeout=${SHORT}
    Should Fail With    value_not_kept    Deliver    fill    Packed    Mary Ann    timeout=${SHORT}
    Should Fail With    value_not_kept    Deliver    fill    Packed    m+a_1@example.org    timeout=${SHORT}
    Should Fail With    value_not_kept    Deliver    fill    Seats    9    commit=True    timeout=${SHORT}

Field That Only Formats Passes And Is Logged
    [Tags]    each-delivery
    Open Scene    masks
    Deliver    fill    Dollars    3450
    Log Should Mention    3,450
    Deliver    fill    Packed    020 7946 0018
    Log Should Mention    02079460018

Decimal Comma Is Not Dropped By A Number Field
    [Tags]    each-delivery
    Open Scene    masks
    ${outcome}=    Outcome Of    Deliver    fill    Weight    3,25    timeout=${SHORT}
    ${kept}=    Evaluate In Page    weight.valueAsNumber === 3.25
    Should Be Equal    ${{$outcome == "passed"}}    ${kept}

What Is Not Text Is Refused
    Open Scene    masks
    FOR    ${value}    IN    ${None}    ${{b"tea"}}    ${{["tea"]}}
        Should Fail With    usage    Intent    fill    Heard    ${value}
    END
    Page Should Be Untouched

Fill Is Heard By Key Listeners
    [Tags]    each-delivery
    Open Scene    masks
    Deliver    fill    Heard    tea
    Page Value Should Be    [seen.down.at(-1), seen.up.at(-1)].join()    a,tea

Fill Is Refused By A Field That Refuses Its Keys
    [Tags]    each-delivery
    Open Scene    masks
    Should Fail With    value_not_kept    Deliver    fill    Digits    1a2    timeout=${SHORT}
    Page Should Satisfy    !digits.value.includes("a")

Option Is Compared Whole
    Open Scene    whole-options
    Should Fail With    value_not_kept    Intent    select    Land    Guinea    timeout=1s

Number Is A Value With Match Auto
    [Tags]    each-delivery
    Open Scene    whole-options
    Deliver    select    Size    1.5    match=auto
    Page Value Should Be    size.value    1.5

Resolved Select Chooses As The Step Does
    Open Scene    whole-options
    IF    $BACKEND == "AppiumLibrary"
        Run Keyword And Expect Error    *no single keyword*    Resolve Intent    select    Size    1.5
        Pass Execution    AppiumLibrary has no keyword that selects.
    END
    ${keyword}    ${args}=    Resolve Intent    select    Size    1.5    match=auto
    Run Keyword    ${BACKEND}.${keyword}    @{args}
    Page Value Should Be    size.value    1.5

Announced State Of A Switch Is Its State
    Open Scene    whole-options
    Intent    click    Mute
    Intent    uncheck    Mute
    Page Saw    muted    true    false

Intent Returns A Delta
    Open Scene    unready    work=timer    announces=1    ms=0
    ${step}=    Intent    click    Start    return_delta=True
    Should Contain    ${{str($step.delta)}}    Started

Extract Gives What A Person Or A Form Would
    Open Scene    checks
    Intent    extract    id=stock    >    ${30}
    Should Fail With    assertion    Intent    extract    id=stock    <    ${30}    timeout=1ms
    Should Fail With    hidden    Intent    extract    id=thanks    timeout=1ms
    ${stage}=    Intent    extract    Stage
    ${offers}=    Intent    extract    Offers    mode=value
    ${days}=    Intent    extract    Days    mode=value
    Should Be Equal    ${{[$stage, $offers, $days]}}    ${{["Planned", None, ["Mon", "Wed"]]}}

Absence Is Not Passed By A Slip In The Target
    Open Scene    checks
    FOR    ${target}    IN    test_id\=warning    CSS=p    p >> nth=0    text=/(/
        Should Fail With    usage    Intent    assert_hidden    ${target}
    END
    FOR    ${target}    IN    It's final - really...    label=/in >> out/
        Should Fail With    condition_not_met|assertion    Intent    assert_hidden    ${target}    timeout=1ms
    END
