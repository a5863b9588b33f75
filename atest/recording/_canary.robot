*** Settings ***
Documentation    Run by secrets.robot, which searches what this writes. The underscore keeps it out of other runs.

Library          ${BACKEND}    run_on_failure=None
Library          IntentLibrary    headless=True


*** Variables ***
${BACKEND}    Browser
${SITE}       ${None}


*** Test Cases ***
Type And Leak
    Start Step Recording
    Intent    navigate    ${SITE}/recording
    Intent    fill    Passphrase    c4n<a>ry &"é
    ${step}=    Atomic Interact    click    Leak    return_delta=True    wait_for=text:Sent
    Should Contain    ${step.delta.__repr__()}    <secret>
    Get Semantic Surface
    Run Keyword And Expect Error    *<secret>*    Intent    extract    css=body    ==    other    timeout=50ms
    Run Keyword And Expect Error    *    Intent    click    Your passphrase    timeout=50ms
    Execute Step    Intent    extract    mode=url    assign_to=url    detail_level=full
    Execute Step    Fail    ${url}    raise_on_failure=False
    Get Recorded Steps
    Build Test Suite    ${OUTPUT_DIR}/export.robot    overwrite=True
