*** Settings ***
Documentation    A canary password, at TRACE level, on a page that echoes it, is in nothing that a run writes.

Library          Process
Library          IntentLibrary
Resource         recording.resource

Test Template    Run Should Not Show The Canary


*** Test Cases ***
On Browser
    Browser
On SeleniumLibrary
    SeleniumLibrary


*** Keywords ***
Run Should Not Show The Canary
    [Arguments]    ${backend}
    Start Afresh
    VAR    ${folder}=    ${OUTPUT_DIR}/canary-${backend}
    ${run}=    Run Process    ${{sys.executable}}    -m    robot    --loglevel    TRACE    --log    NONE
    ...    --outputdir    ${folder}    --variable    BACKEND:${backend}    --variable    SITE:${SITE}
    ...    ${CURDIR}/_canary.robot    stdout=${folder}.txt    stderr=STDOUT
    Should Be Equal    ${run.rc}    ${0}    ${run.stdout}
    ${leaks}=    Get Site Requests    POST    /api/leak
    Should Be Equal    ${leaks}[0][body]    c4n<a>ry &"é
    FOR    ${file}    IN    ${folder}.txt    ${folder}/output.xml    ${folder}/export.robot
        ${text}=    Get File    ${file}    encoding_errors=replace
        Should Not Contain    ${text}    c4n    msg=${file} holds the password.    values=False
    END
