*** Settings ***
Documentation    The demo shop, as a user would test it.

Resource         ../resources/web.resource

Test Setup       Start Web Test


*** Variables ***
${PASSWORD}    tea-for-2


*** Test Cases ***
Order A Kettle
    Intent    navigate    ${SITE}
    Intent    fill    Username    demo
    Intent    fill    Password    ${PASSWORD}
    Intent    click    Log in    wait_for=url:/shop
    Intent    click    Add to cart    near=Kettle
    Atomic Interact    drag_and_drop    text=Kettle    drag_to=testid=wishlist
    Intent    extract    css=.total    ==    24.00 €
    Intent    assert_visible    testid=wishlist >> text=Kettle

Refuse A Wrong Password
    Intent    navigate    ${SITE}
    Intent    fill    Username    demo
    Intent    fill    Password    not-this-one
    Intent    press    Password    Enter    wait_for=url:refused
    Intent    extract    role=alert    ==    Wrong username or password.

Search And Check Out
    [Tags]    each-delivery
    Intent    navigate    ${SITE}/thanks
    Deliver    click    Back to the shop    wait_for=url:/shop
    Deliver    fill    Search    tea    wait_for=text_hidden:Kettle
    Deliver    click    Add to cart
    Deliver    click    Add to cart
    Intent    extract    css=.total    ==    36.00 €
    Deliver    click    Checkout    wait_for=Place order
    Deliver    fill    Full name    Ada Lovelace
    Deliver    fill    Address    1 Engine Row
    Deliver    select    Country    Portugal
    Deliver    fill    Delivery date    2030-12-10
    Deliver    check    Gift wrap
    Deliver    click    Place order    wait_for=text:on its way
    ${orders}=    Site Should Have Received    1    POST    /order
    Should Be Equal    ${orders}[0][body]    name=Ada+Lovelace&address=1+Engine+Row&country=pt&date=2030-12-10&gift=on
