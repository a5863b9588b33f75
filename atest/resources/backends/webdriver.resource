*** Settings ***
Documentation    The part that SeleniumLibrary and AppiumLibrary share. Each of them supplies `Get Driver`.


*** Keywords ***
Evaluate In Page
    [Arguments]    ${expression}
    ${driver}=    Get Driver
    RETURN    ${{$driver.execute_script("return (" + $expression + ")")}}

Click With Backend
    [Arguments]    ${id}
    Click Element    xpath=//*[@id="${id}"]

Enter Frame With Backend
    [Arguments]    ${id}
    ${driver}=    Get Driver
    Evaluate    $driver.switch_to.frame($driver.find_element("css selector", "#${id}"))

Leave Frame With Backend
    ${driver}=    Get Driver
    Evaluate    $driver.switch_to.default_content()

Set Backend Waits
    [Documentation]    Sets the implicit wait. Returns the previous one, as the driver reports it.
    [Arguments]    ${time: timedelta}
    ${driver}=    Get Driver
    ${previous}=    Evaluate    $driver.execute("getTimeouts")["value"]["implicit"] / 1000
    Evaluate    $driver.implicitly_wait($time.total_seconds())
    RETURN    ${previous}

Set Backend Failure Keyword
    [Arguments]    ${name}
    Register Keyword To Run On Failure    ${{"Nothing" if $name == "None" else $name}}

Arm Backend To Accept Dialogs
    [Documentation]    WebDriver has no handler to arm: a dialog stays open until it is answered.
    No Operation

Leave Dialog To Backend
    [Documentation]    ``answer`` is ``accept`` or ``dismiss``. Fails unless the dialog is still open.
    [Arguments]    ${answer}
    ${driver}=    Get Driver
    Evaluate    $driver.switch_to.alert.${answer}()

Open Tab With Backend
    ${driver}=    Get Driver
    VAR    ${FIRST_TAB}=    ${driver.current_window_handle}    scope=TEST    # robocop: off=no-test-variable
    Evaluate    $driver.switch_to.new_window("tab")

Return To First Tab
    [Documentation]    Closes every tab but the one that was active before `Open Tab With Backend`.
    ${driver}=    Get Driver
    FOR    ${tab}    IN    @{driver.window_handles}
        IF    $tab != $FIRST_TAB
            Evaluate    ($driver.switch_to.window($tab), $driver.close())
        END
    END
    Evaluate    $driver.switch_to.window($FIRST_TAB)

Count Tabs
    ${driver}=    Get Driver
    RETURN    ${{len($driver.window_handles)}}
