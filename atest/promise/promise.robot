*** Settings ***
Documentation    Steps on pages that are made from parts by a seed, judged by what each page saw. A step that passed
...              has happened once, to the element that it names. A step that failed has not happened and never does,
...              or says that it did or may have. On a benign page the step must pass.

Resource         ../resources/web.resource
Library          Promise.py

Test Setup       Start Web Test


*** Variables ***
# The seed of the first page. Each further page has the next.
${SEED}      1
${PAGES}     250
# How often each page is tried, for a fault that depends on timing.
${REPEAT}    1


*** Test Cases ***
The Promise Holds On Generated Pages
    Promise Should Hold    ${SITE}    ${SEED}    ${PAGES}    ${REPEAT}


*** Keywords ***
Ask Page
    [Documentation]    Browser would wait for ever on a page that hangs, or whose dialog was left open.
    [Arguments]    ${expression}
    [Timeout]    10s
    ${answer}=    Evaluate In Page    ${expression}
    RETURN    ${answer}
