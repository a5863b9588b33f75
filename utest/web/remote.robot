*** Settings ***
Documentation    Browsers that the library did not start. Each test runs in a process of its own.

Library          IntentLibrary
Library          ../../atest/site/Site.py
Library          Remotes.py


*** Test Cases ***
Remote Driver Through A Grid
    Open Remote Browser
    Put Driver Behind    grid
    Steps Should Work Over    DevToolsWire
    [Teardown]    Close Browser

Remote Driver With DevTools Unreachable
    Open Remote Browser
    Put Driver Behind    firewall
    Steps Should Work Over    WebDriverPage
    [Teardown]    Close Browser

Playwright Server
    Import Library    Browser
    ${path}=    Chromium Path
    ${server}=    Launch Browser Server    chromium    executablePath=${path}
    Connect To Browser    ${server}
    Steps Should Work Over    SocketWire
    ${answers}=    Side Socket Answers
    Should Be Equal    ${answers}    ["refused", "refused", "ready"]    type=list

Shared Playwright Process With The Side Socket Unreachable
    ${port}=    Start Playwright Process
    Import Library    Browser    playwright_process_port=${port}
    Block Side Socket
    Steps Should Work Over    GrpcWire
    Relay Skips Playwrights Client
    [Teardown]    Close Browser


*** Keywords ***
Open Remote Browser
    Import Library    SeleniumLibrary
    ${url}=    Start Remote Driver
    ${options}=    Chromium Options
    Open Browser    browser=chrome    remote_url=${url}    options=${options}

Steps Should Work Over
    [Arguments]    ${expected}
    ${site}=    Start Site
    Intent    navigate    ${site}/race?mode=recycle&every=100
    Intent    click    Oak
    Atomic Interact    click    Elm
    Intent    wait_for    predicate:hits.join() === "Oak,Elm"    timeout=1s
    Shop Should Work    ${site}
    ${transport}=    Transport
    Should Be Equal    ${transport}    ${expected}

Shop Should Work
    [Arguments]    ${site}
    Intent    navigate    ${site}
    Intent    fill    Username    demo
    Atomic Interact    type    Password    tea-for-2
    Intent    click    Log in    wait_for=url:/shop
    Intent    click    Add to cart    near=Kettle
    Intent    extract    css=.total    ==    24.00 €
