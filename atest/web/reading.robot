*** Settings ***
Documentation    The intents that read and assert, and the step result.

Resource         ../resources/web.resource
Library          ../resources/Messages.py

Test Setup       Start Web Test


*** Test Cases ***
Extract In Each Mode
    [Setup]    Start With Readings
    [Template]    Extract Should Return
    Order 42    h1
    Order 42    h1    mode=text
    ../help?a\=1    Help    mode=attribute    attribute_name=href
    ${EMPTY}    Help    mode=attribute    attribute_name=data-empty
    ${None}    Help    mode=attribute    attribute_name=target
    in markup    \#name    mode=attribute    attribute_name=value
    as typed    Name    mode=value
    l    Size    mode=value
    ${3}    li    mode=count
    ${0}    .absent    mode=count
    readings    mode=title
    ${SITE}/scene/readings?fresh&    mode=url

Extract With An Operator
    [Setup]    Start With Readings
    [Template]    Intent
    extract    h1    !=    Order 41
    extract    h1    contains    42
    extract    h1    matches    ^Order \\d+$
    extract    h1    validate    value.endswith("42")
    extract    li    >    2    mode=count
    extract    ==    readings    mode=title

Extract Reads Again Until The Operator Holds
    [Setup]    Start With Readings
    Start Scene Timers
    ${status}=    Intent    extract    id=status    ==    Shipped
    Should Be Equal    ${status}    Shipped

Extract That Never Holds Shows Both Values
    [Setup]    Start With Readings
    Should Fail With    assertion    Intent    extract    id=status    ==    Shipped    timeout=${SHORT}
    Error Should Mention    Pending    Shipped
    Should Fail With    ambiguous    Intent    extract    li    timeout=0
    Should Fail With    missing    Intent    extract    .absent    timeout=0

Extract Assigns
    [Setup]    Start With Readings
    Intent    extract    h1    assign_to=heading
    Should Be Equal    ${heading}    Order 42
    ${step}=    Get Last Step
    Should Be Equal    ${step.extracted_value}    Order 42
    Dictionaries Should Be Equal    ${step.assigned}    ${{{"\${heading}": "Order 42"}}}

Extract Text Is Accepted With A Warning
    [Setup]    Start With Readings
    ${text}=    Intent    extract_text    h1
    ${log}=    Take Log
    Should Be Equal    ${text}    Order 42
    Should Match    ${log}    *WARN *deprecated*

Assert Visible And Hidden
    [Setup]    Start With Readings
    Intent    assert_visible    Pending
    Intent    assert_hidden    id=gone
    Intent    assert_hidden    .absent
    Should Fail With    hidden    Intent    assert_visible    id=gone    timeout=0
    Should Fail With    missing    Intent    assert_visible    .absent    timeout=0
    Should Fail With    assertion|condition_not_met    Intent    assert_hidden    Pending    timeout=0
    Page Should Be Untouched

Assertions Wait
    FOR    ${intent}    ${target}    IN    assert_visible    All done    assert_hidden    Loading
        Open Scene    later
        Start Scene Timers
        Intent    ${intent}    ${target}
        Page Should Satisfy    window.ready
    END

Step Result Has One Shape
    Open Scene    arrived
    ${intent}=    Intent    click    Continue
    ${atomic}=    Atomic Interact    click    Continue
    ${failed}=    Should Fail With    missing    Intent    click    Absent    timeout=0
    VAR    ${keys}=    assigned delivery delta dialogs elapsed_ms error error_kind hints keyword recorded success value
    FOR    ${step}    IN    ${intent}    ${atomic}    ${failed}
        Should Be Equal    ${{" ".join(sorted(json.loads(json.dumps($step))))}}    ${keys}
    END
    Should Be True    $intent.success and $atomic.success and $atomic.error is None and $atomic.elapsed_ms > 0


*** Keywords ***
Start With Readings
    Start Web Test
    Open Scene    readings

Extract Should Return
    [Arguments]    ${expected}    @{target}    &{options}
    ${value}=    Intent    extract    @{target}    &{options}
    Should Be Equal    ${value}    ${expected}
