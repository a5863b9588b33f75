*** Settings ***
Library           Browser

Suite Setup       Open The Application
Suite Teardown    Browser.Close Browser    ALL


*** Variables ***
${SITE}                %{SITE}
${CUSTOMER}            Ada Lovelace
${PASSWORD: Secret}    %{PASSWORD}


*** Test Cases ***
Fill The Cart
    Browser.Go To    ${SITE}
    Browser.Fill Text    css=#username    demo
    Browser.Fill Secret    css=#password    ${PASSWORD}
    Browser.Click    css=#login
    Browser.Wait For Condition    Url    contains    /shop
    Browser.Click
    ...    xpath=//text()[normalize-space()='Kettle']/ancestor::li[.//button[normalize-space()='Add to cart']][1]//button[normalize-space()='Add to cart']
    ${total}=    Browser.Get Text    css=.total    ==    24.00 €
    VAR    ${total}    ${total}    scope=SUITE

Check Out
    Browser.Click    xpath=//a[normalize-space()='Checkout']
    Browser.Wait For Elements State
    ...    xpath=//body//*[text()[normalize-space()='Place order'] or @aria-label='Place order']
    ...    visible
    Address The Parcel    ${CUSTOMER}
    Browser.Select Options By    css=#country    label    Portugal
    IF    "24" in $total    Browser.Check Checkbox    css=input[name="gift"]
    Browser.Click    xpath=//button[normalize-space()='Place order']
    Browser.Wait For Condition    Text    body    contains    on its way


*** Keywords ***
Address The Parcel
    [Arguments]    ${name}
    Browser.Type Text    css=input[name="name"]    ${name}
    Browser.Fill Text    css=textarea[name="address"]    12 St James's Square

Open The Application
    Browser.New Browser    chromium    headless=True    executablePath=${{ shutil.which("chromium") }}
    Browser.New Page
