*** Comments ***
# robocop: off=replace-set-variable-with-var, wrong-case-in-keyword-call, no-suite-variable, unused-variable


*** Settings ***
Documentation     Run by test_runs.py, which searches all that the run leaves for the first letters of the passwords.

Library           ${BACKEND}    run_on_failure=None
Library           IntentLibrary    headless=True    atomic=${ATOMIC}

Suite Setup       Start
Suite Teardown    Build Test Suite    ${OUTPUT_DIR}/export.robot
Test Setup        Intent    navigate    ${PAGE}


*** Variables ***
${BACKEND}            Browser
${ATOMIC}             ${None}
${PAGE}               ${None}
${DECLARED}           zqDeclared-1
${VOUCHER: Secret}    %{VOUCHER}
${HANDLE: Secret}     %{HANDLE}
${CARD: Secret}       %{CARD}


*** Test Cases ***
Assignment
    ${word}=    Set Variable    zqAssigned <&"é'\\1
    Log    It is ${word}, in a message that is long enough to be compressed. ${{'Visible-control ' * 9}}
    Intent    fill    Key    ${word}

Variable Statement
    VAR    ${word}=    zqvar
    VAR    &{account}=    user=ann    key=zqdict
    Intent    fill    Key    ${word}
    Intent    fill    Key    ${account}[key]

Variable Section
    [Tags]    key:${DECLARED}
    Log    ${DECLARED}    level=DEBUG
    Set Test Documentation    Uses ${DECLARED}.
    Set Suite Metadata    Key    ${DECLARED}
    Set Test Message    Used ${DECLARED}
    VAR    ${SHARED}=    zqshared    scope=SUITE
    Intent    fill    Key    ${DECLARED}

Variable From Another Test
    Intent    fill    Key    ${SHARED}

Embedded Argument
    Given ann signs in with "zqEmbedded-1"
    Wait Until Keyword Succeeds    1x    0s    ann signs in with "zqemb"

User Keyword Argument
    Sign In    ann    zqArgument-1
    Sign In    ann    word=zqnamed
    Sign In    ann    zq7

Loop
    FOR    ${word}    IN    zqLoop-1    zqloop
        Intent    fill    Key    ${word}
    END

Template
    [Template]    Sign In
    ann    zqTemplate-1
    bob    zqrow

Long Value
    ${word}=    Set Variable    %{LONG}
    Intent    fill    Key    ${word}

Reformatted Secrets
    Intent    fill    Voucher    ${VOUCHER}
    Intent    fill    Handle    ${HANDLE}
    Intent    fill    Card    ${CARD}
    ${surface}=    Get Semantic Surface
    Should Contain X Times    ${surface}    value="<secret>"    3
    ${shown}=    Intent    extract    Voucher    mode=value

Base64
    Intent    fill    Key    zqBase>>>???64
    ${step}=    Atomic Interact    click    Send    return_delta=True    wait_for=text:Sent
    Should Contain    ${step.delta.__repr__()}    <secret>
    Get Semantic Surface

Ignored Failures
    Run Keyword And Ignore Error    Intent    fill    Gone    zqIgnored-1    timeout=10ms
    Run Keyword And Ignore Error    Intent    fill    Gone    zqign    timeout=10ms
    ${word}=    Set Variable    zqtry
    TRY
        Intent    fill    Gone    ${word}    timeout=10ms
    EXCEPT
        No Operation
    END
    ${word}=    Set Variable    zqstep
    Execute Step    Intent    fill    Gone    ${word}    timeout=10ms    raise_on_failure=False
    IF    False    Intent    fill    Password    zqbranch

Mistakes
    ${word}=    Set Variable    zqverb
    Run Keyword And Expect Error    *Unknown intent*    Intent    fil    Key    ${word}
    Run Keyword And Expect Error    *Unknown action*    Atomic Interact    fill    Key    zqother
    Run Keyword And Expect Error    *no option*    Intent    fill    Key    zqoption    timout=1
    Run Keyword And Expect Error    *    Intent    fill    Key    nth=0    zqorder
    Run Keyword And Expect Error    *    Intnet    fill    Key    zqkeyword
    Run Keyword And Expect Error    *    Intent    fill Key    zqspace
    VAR    @{step}=    fill    Gone    zqlist
    Run Keyword And Expect Error    *    Intent    @{step}    timeout=10ms
    Run Keyword And Ignore Error    Sign In Elsewhere    zqinside
    Run Keyword And Ignore Error    Run Keywords    Intent    fill    User    ann
    ...    AND    Intent    fill    Gone    zqsecond    timeout=10ms
    Get Recorded Steps

Failing With One Space
    Intent    fill Password zqJoined-1

Failing Before The Field
    Sign In Elsewhere    zqnever
    Change Key    zqnotrun
    When the key becomes zqunreached

Failing With The Password In Its Message
    Intent    fill    Key    zqMessage-1
    Should Be Equal    zqMessage-1    other

Ordinary Text
    ${name}=    Set Variable    Visible-name
    Run Keyword And Ignore Error    Intent    fill    Gone    ${name}    timeout=10ms
    Intent    fill    User    ${name}
    Run Keyword And Expect Error    *    Intent    fill    Initials    Visible-refused    timeout=500ms


*** Keywords ***
Start
    Intent    navigate    ${PAGE}
    Start Step Recording

Sign In
    [Arguments]    ${user}    ${word}
    Intent    fill    User    ${user}
    Intent    fill    Key    ${word}

${user} Signs In With "${word}"
    Sign In    ${user}    ${word}

Sign In Elsewhere
    [Arguments]    ${word}
    Intent    click    Gone    timeout=10ms
    Intent    fill    Password    ${word}

Change Key
    [Arguments]    ${new_password}
    Intent    fill    Key    ${new_password}

The Key Becomes ${password}
    Intent    fill    Key    ${password}
