*** Settings ***
Library           SeleniumLibrary

Suite Setup       Open The Application
Suite Teardown    SeleniumLibrary.Close All Browsers


*** Variables ***
${SITE}                %{SITE}
${CUSTOMER}            Ada Lovelace
${PASSWORD: Secret}    %{PASSWORD}


*** Test Cases ***
Fill The Cart
    SeleniumLibrary.Go To    ${SITE}
    SeleniumLibrary.Wait Until Element Is Visible    css=#username
    SeleniumLibrary.Input Text    css=#username    demo
    SeleniumLibrary.Wait Until Element Is Visible    css=#password
    SeleniumLibrary.Input Password    css=#password    ${PASSWORD}
    SeleniumLibrary.Wait Until Element Is Visible    css=#login
    SeleniumLibrary.Click Element    css=#login
    SeleniumLibrary.Wait Until Location Contains    /shop
    SeleniumLibrary.Wait Until Element Is Visible
    ...    xpath=//text()[normalize-space()='Kettle']/ancestor::li[.//button[normalize-space()='Add to cart']][1]//button[normalize-space()='Add to cart']
    SeleniumLibrary.Click Element
    ...    xpath=//text()[normalize-space()='Kettle']/ancestor::li[.//button[normalize-space()='Add to cart']][1]//button[normalize-space()='Add to cart']
    Wait Until Keyword Succeeds    10s    100ms    SeleniumLibrary.Element Text Should Be    css=.total    24.00 €
    ${total}=    SeleniumLibrary.Get Text    css=.total
    VAR    ${total}    ${total}    scope=SUITE

Check Out
    SeleniumLibrary.Wait Until Element Is Visible    xpath=//a[normalize-space()='Checkout']
    SeleniumLibrary.Click Element    xpath=//a[normalize-space()='Checkout']
    SeleniumLibrary.Wait Until Element Is Visible
    ...    xpath=//body//*[text()[normalize-space()='Place order'] or @aria-label='Place order']
    Address The Parcel    ${CUSTOMER}
    SeleniumLibrary.Wait Until Element Is Visible    css=#country
    SeleniumLibrary.Select From List By Label    css=#country    Portugal
    IF    "24" in $total
        SeleniumLibrary.Wait Until Page Contains Element    css=input[name="gift"]
        SeleniumLibrary.Select Checkbox    css=input[name="gift"]
    END
    SeleniumLibrary.Wait Until Element Is Visible    xpath=//button[normalize-space()='Place order']
    SeleniumLibrary.Click Element    xpath=//button[normalize-space()='Place order']
    SeleniumLibrary.Wait Until Page Contains    on its way


*** Keywords ***
Address The Parcel
    [Arguments]    ${name}
    SeleniumLibrary.Wait Until Element Is Visible    css=input[name="name"]
    SeleniumLibrary.Input Text    css=input[name="name"]    ${name}
    SeleniumLibrary.Wait Until Element Is Visible    css=textarea[name="address"]
    SeleniumLibrary.Input Text    css=textarea[name="address"]    12 St James's Square

Open The Application
    SeleniumLibrary.Open Browser
    ...    about:blank
    ...    headlesschrome
    ...    options=${{ 'add_argument("--no-sandbox")' if hasattr(os, "geteuid") and os.geteuid() == 0 else "" }}
    ...    service=${{ selenium.webdriver.ChromeService(shutil.which("chromedriver")) }}
    SeleniumLibrary.Set Window Size    1280    860
