*** Settings ***
Documentation    Many steps on churning pages: none may be wrong, doubled or lost. The counts are totals over both
...              deliveries. They are tiny here, and ``python tasks.py soak`` raises them.

Resource         ../resources/race.resource
Library          CpuLoad.py

Test Setup       Start Web Test
Test Teardown    Stop Load
Test Timeout     1 hour

Test Tags        each-delivery


*** Variables ***
${CLICKS}     1
${FILLS}      1
@{MODES}      replace    shuffle    recycle
@{PERIODS}    16    100


*** Test Cases ***
On An Idle Machine
    Make A Share Of The Steps    0.75

Under Load
    Load Every Core
    Make A Share Of The Steps    0.25


*** Keywords ***
Make A Share Of The Steps
    [Arguments]    ${share: float}
    VAR    ${runs}=    ${{2 * len($MODES) * len($PERIODS)}}
    FOR    ${mode}    IN    @{MODES}
        FOR    ${every}    IN    @{PERIODS}
            Click Churning Buttons    ${mode}    ${every}    ${{math.ceil(int($CLICKS) * $share / $runs)}}
            Fill Churning Field    ${mode}    ${every}    ${{math.ceil(int($FILLS) * $share / $runs)}}
        END
    END
