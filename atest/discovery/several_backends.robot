*** Settings ***
Documentation    Two backends at once: one under an alias, and one a subclass that is imported at run time.
...              The arguments give this suite instances of its own, with nothing open.

Library          IntentLibrary    headless=True    timeout=10s
Library          Browser    run_on_failure=None    timeout=11s    AS    Playwright
Library          ../site/Site.py

Suite Setup      Import Library    ${CURDIR}/Shop.py    run_on_failure=None
Test Teardown    Set Library Search Order


*** Test Cases ***
Step Lists The Choices
    Run Keyword And Expect Error    Several backends are imported (Playwright, Shop)*    Intent    click    Save

Search Order Decides, And Then What Is Open
    ${site}=    Start Site
    Set Library Search Order    Shop
    Intent    navigate    ${site}/scene/exits
    Set Library Search Order
    Intent    click    Next page    wait_for=Arrived
    Shop.Title Should Be    arrived
    [Teardown]    Shop.Close All Browsers

Selenium Is Followed To Another Window After A Change Of Speed
    ${site}=    Start Site
    Set Library Search Order    Shop
    Intent    navigate    ${site}/shop
    Shop.Set Selenium Speed    0
    Shop.Execute Javascript    window.open("/checkout")
    Shop.Switch Window    NEW
    Intent    extract    h1    ==    Checkout    timeout=2s
    [Teardown]    Run Keywords    Shop.Close All Browsers    AND    Set Library Search Order

Session Is Opened In One Test
    ${site}=    Start Site
    New Intent Session    lasting    backend=Playwright
    Intent    navigate    ${site}/shop
    Intent    click    Add to cart    near=Mug

Session Is Still Open In The Next
    Intent    extract    css=.total    ==    6.50 €
    [Teardown]    Close Intent Session    lasting

Two Users On Different Backends
    ${site}=    Start Site
    New Intent Session    buyer    backend=Playwright
    New Intent Session    seller    backend=SeleniumLibrary
    Intent    navigate    ${site}/shop    session_id=buyer
    Intent    navigate    ${site}/shop    session_id=seller
    Intent    click    Add to cart    near=Kettle    session_id=buyer
    Atomic Interact    click    Add to cart    near=Mug    session_id=seller
    Playwright.Get Text    css=.total    ==    24.00 €
    Shop.Element Text Should Be    css:.total    6.50 €
    [Teardown]    Run Keywords    Close Intent Session    buyer    AND    Close Intent Session    seller
