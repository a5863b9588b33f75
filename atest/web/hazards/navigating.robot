*** Settings ***
Documentation    Addresses that give no ordinary page, and pages that are hard to leave.

Resource         doubt.resource
Library          BrokenSite.py

Test Setup       Start Web Test

Test Tags        each-delivery


*** Test Cases ***
Any Status Passes And Is Returned
    ${broken}=    Get Broken Site
    VAR    &{statuses}=    ${SITE}/scene/blank=200    ${SITE}/nowhere=404    ${broken}/500=500
    FOR    ${url}    ${status: int}    IN    &{statuses}
        ${step}=    Deliver    navigate    ${url}
        Should Be Equal    ${step.status}    ${status}
    END

Download Is No Navigation
    Open Scene    remade
    Should Fail With    navigation    Deliver    navigate    ${SITE}/download    timeout=2s
    # In Firefox the driver cannot tell a download from a slow page, and waits until the deadline.
    IF    $BROWSER != "firefox"    Error Should Mention    gave a download
    Intent    assert_visible    Store

Navigation That Timed Out Does Not Load Later
    Open Scene    remade
    Should Fail With    navigation|timeout    Deliver    navigate    ${SITE}/slow?ms=1800    timeout=${SHORT}
    ${step}=    Get Last Step
    # The site answers this just after it has answered the browser.
    VAR    ${rest}=    ${{max(0, 2100 - int($step.elapsed_ms))}}
    Evaluate    urllib.request.urlopen("${SITE}/slow?ms=${rest}").close()    modules=urllib.request
    Page Value Should Be    location.pathname    /scene/remade

Navigation That Is Answered Just After The Deadline Passes Or Stays
    Open Scene    remade
    ${outcome}=    Outcome Of    Deliver    navigate    ${SITE}/slow?ms=400    timeout=${SHORT}
    ${title}=    Intent    extract    mode=title
    Should Be Equal    ${title}    ${{"Slow" if $outcome == "passed" else "remade"}}    The outcome is ${outcome}

Leaving A Slow Image Keeps The Browser
    Open Scene    late-image
    Intent    click    Show photo
    Site Comes To Receive    1    GET    /slow
    Deliver    navigate    ${SITE}/scene/blank
    Page Saw One Click On    Show photo

Steps On The Browser's Error Page Fail Until One Leaves It
    ${broken}=    Get Broken Site
    Should Fail With    navigation    Deliver    navigate    ${broken}/silent
    Should Fail With    navigation    Intent    assert_hidden    Declined    timeout=${SHORT}
    Should Fail With    navigation    Intent    extract    css=.error    ==    0    mode=count    timeout=${SHORT}
    Should Fail With    navigation    Deliver    press    Escape    timeout=${SHORT}
    Deliver    navigate    ${SITE}/scene/remade
    Intent    assert_visible    Store
