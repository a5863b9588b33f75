*** Settings ***
Documentation     Native alerts.

Resource          native.resource

Suite Teardown    Close Devices
Test Setup        Open Screen    alerts


*** Test Cases ***
Alerts Are Answered And Reported In Order
    ${step}=    Intent    click    Delete    dialog=accept
    Should Be Equal    ${{[dialog["text"] for dialog in $step.dialogs]}}
    ...    ${{["Delete it?\nThis is final.", "Deleted\nIt is gone."]}}
    App Should Have Seen    deleted    noted

A Prompt Is Dismissed, Or Given Its Text
    Intent    click    Rename    dialog=dismiss
    Atomic Interact    click    Rename    dialog=accept    prompt_text=Ada
    App Should Have Seen    dismissed    Ada

A Switch That Asks First Is Checked Once It Is Answered
    Intent    check    Sync    dialog=accept
    Intent    assert_visible    role=switch[checked]    timeout=0
    App Should Have Seen    sync:false

An Open Alert Blocks What Is Behind It
    Intent    click    Delete    wait_for=role=alertdialog[name="Delete it?"]
    ${step}=    Should Fail With    dialog    Intent    click    Share    timeout=${SHORT}
    Error Should Mention    the alert "Delete it?" is open
    Follow Hint    ${step.hints}[0]
    App Should Have Seen    dismissed

A Step That Opens No Alert Fails, And Says That It Happened
    Should Fail With    dialog    Intent    click    Share    dialog=accept    timeout=300ms
    Error Should Mention    The action did happen    no dialog opened
    App Should Have Seen    Share

An Alert That Was Already Open Is Not Answered
    Intent    click    Delete    wait_for=role=alertdialog
    Should Fail With    dialog    Intent    click    Share    dialog=accept    wait_for=Share    timeout=${SHORT}
    Intent    click    Delete it? >> Cancel
    App Should Have Seen    dismissed
