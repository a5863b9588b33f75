*** Settings ***
Documentation    An episode's start and end. These are the only steps that run JavaScript.

Library          String
Library          Episodes.py
Library          Reading.py
Library          TaskPages.py
Resource         ../resources/web.resource


*** Variables ***
${SEEDS}         2
${FIRST_SEED}    1


*** Keywords ***
Start Episode
    ${task}    ${seed}=    Get Task And Seed    ${TEST_NAME}
    ${url}=    Get Task Url    ${task}
    # A task is made to be played again without a reload, once its last episode has ended.
    IF    $PREV_TEST_STATUS != "PASS" or $seed == int($FIRST_SEED)
        Intent    navigate    ${url}
    END
    Evaluate In Page    Math.seedrandom("${seed}"), core.EPISODE_MAX_TIME = 120000
    Atomic Interact    click    START

Episode Should Be Won
    IF    $TEST_STATUS == "PASS"
        ${reward}=    Evaluate In Page    WOB_DONE_GLOBAL ? WOB_RAW_REWARD_GLOBAL : "none yet"
        IF    $reward == 1    RETURN
    END
    Get Semantic Surface
    IF    $TEST_STATUS == "PASS"
        Fail    Every step passed, but the reward is ${reward}.
    END
