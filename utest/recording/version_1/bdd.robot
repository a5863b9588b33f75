*** Settings ***
Library        Browser
Library        IntentLibrary    headless=True

Suite Setup    Intent    navigate    about:blank


*** Variables ***
${SITE}                %{SITE}
${CUSTOMER}            Ada Lovelace
${PASSWORD: Secret}    %{PASSWORD}


*** Test Cases ***
Fill The Cart
    Given I am logged in
    When I add a kettle
    Then I owe its price

Check Out
    Intent    click    Checkout    wait_for=Place order
    Address The Parcel    ${CUSTOMER}
    Intent    select    Country    Portugal
    IF    "24" in $total    Intent    check    Gift wrap
    Intent    click    Place order    wait_for=text:on its way


*** Keywords ***
Address The Parcel
    [Arguments]    ${name}
    Atomic Interact    type    Full name    ${name}
    Intent    fill    Address    12 St James's Square

I am logged in
    Intent    navigate    ${SITE}
    Intent    fill    Username    demo
    Intent    fill    Password    ${PASSWORD}
    Intent    click    Log in    wait_for=url:/shop

I add a kettle
    Intent    click    Add to cart    near=Kettle

I owe its price
    Intent    extract    css=.total    ==    24.00 €    assign_to=total
    VAR    ${total}    ${total}    scope=SUITE
