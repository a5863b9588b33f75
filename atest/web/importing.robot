*** Settings ***
Documentation    The arguments of the import, on a second instance of the library that shares the browser.

Resource         ../resources/web.resource
Library          ../resources/Messages.py

Test Setup       Start Web Test


*** Test Cases ***
Import Arguments Set The Defaults
    Import Library    IntentLibrary
    ...    backend=${BACKEND}    atomic=True    timeout=900ms    base_url=${SITE}/scene    test_id_attribute=data-qa
    ...    AS    Tuned
    Tuned.Intent    navigate    catalogue?fresh
    Take Log
    Tuned.Intent    click    testid=enter
    ${log}=    Take Log
    Should Contain    ${log}    atomically
    Page Saw One Click On    login
    Run Keyword And Expect Error    *within 900 ms*    Tuned.Intent    click    testid=go
    Tuned.Intent    click    testid=enter    atomic=False
    ${log}=    Take Log
    Should Contain    ${log}    ${BACKEND}.${OWN_KEYWORD}[click]
