*** Settings ***
Documentation     Targets mean on a native screen what they mean on a page.

Resource          native.resource

Suite Teardown    Close Devices
Test Setup        Open Screen    shop


*** Test Cases ***
Words Prefer A Control To A Heading
    [Tags]    each-delivery
    [Setup]    Open Screen    login
    Deliver    click    LOG IN
    App Should Have Seen    login::0

Each Kind Of Target Finds The Element
    FOR    ${target}    IN
    ...    open cart:
    ...    role=button[name="Open cart"]
    ...    role=button[name*="CART"][disabled=false]
    ...    label=/^Open c/
    ...    id=cart
    ...    testid=cart
    ...    //*[@content-desc="Open cart" or @label="Open cart"]
        Intent    click    ${target}
    END
    App Should Have Seen    @{{["cart"] * 7}}

A Text Inside A Control Stands For It
    Intent    click    text=deliv
    Intent    click    Tomorrow
    Intent    extract    text=morrow    ==    Tomorrow
    App Should Have Seen    delivery    delivery

Quotes In A Name Stay Text
    [Tags]    each-delivery
    Deliver    click    Say "it's" \${x}
    App Should Have Seen    quotes

Near, Nth And Chains Choose Among Namesakes
    Intent    click    Add    near=Toaster
    Intent    click    Add    nth=0
    Intent    click    id=products >> class=Button    nth=-1
    App Should Have Seen    add:Toaster    add:Kettle    add:Mixer

Near Follows The Line Where A Layout Has No Rows
    [Setup]    Open Screen    flat
    Intent    click    Add    near=Toaster
    App Should Have Seen    add:Toaster

Namesakes Are An Error Whose Hints Pick Each
    ${step}=    Should Fail With    ambiguous    Intent    click    Add    timeout=${SHORT}
    Error Should Mention    3 elements match    button "Add": role=button[name="Add"]${SPACE * 4}near=text="Toaster"
    FOR    ${hint}    IN    @{step.hints}
        Follow Hint    ${hint}
    END
    App Should Have Seen    add:Kettle    add:Toaster    add:Mixer

A Missing Target Names The Nearest And Acts On None
    ${step}=    Should Fail With    missing    Intent    click    Open card    timeout=${SHORT}
    Should Be Equal    ${step.hints}[0]    role=button[name="Open cart"]
    Should Fail With    missing    Intent    click    Add    nth=3    timeout=${SHORT}
    Error Should Mention    only 3 match
    Should Fail With    missing    Intent    click    Add    near=Kettel    timeout=${SHORT}
    Error Should Mention    near=text="Kettle"
    App Should Have Seen

Appium's Strategies Work On Android
    [Tags]    only:android
    Intent    click    accessibility_id=Open cart
    Intent    click    android=new UiSelector().text("Add")    near=Mixer
    App Should Have Seen    cart    add:Mixer
    Should Fail With    unsupported    Intent    click    predicate=label == "Add"
    Should Fail With    usage    Intent    click    android=nonsense

Appium's Strategies Work On IOS
    [Tags]    only:ios
    Intent    click    accessibility_id=cart
    Intent    click    predicate=name == "add"    near=Mixer
    Intent    click    chain=**/XCUIElementTypeButton[`label == "Add"`]    nth=1
    App Should Have Seen    cart    add:Mixer    add:Toaster
    Should Fail With    unsupported    Intent    click    android=new UiSelector().text("Add")
    Should Fail With    usage    Intent    click    predicate=nonsense

Extract Reads Text, Attributes And Counts
    Intent    extract    id=total    ==    24.00 €
    Intent    extract    Add    ==    3    mode=count
    Intent    extract    Blender    ==    0    mode=count
    Intent    extract    id=cart    ==    true    mode=attribute    attribute_name=enabled
    Intent    extract    id=cart    ==    ${None}    mode=attribute    attribute_name=href
    Intent    extract    role=listitem    ==    Toaster\nAdd    near=Toaster

The Capabilities Are Those Of A Native Screen
    ${capabilities}=    Get Intent Capabilities
    Should Be Equal    ${capabilities}    ${{["native_screen", "touch"]}}

What A Native Screen Lacks Is Refused Before Any Input
    [Template]    Should Be Unsupported
    Intent    hover    Photo
    Intent    upload    Photo    ${CURDIR}/native.resource
    Intent    click    css=button
    Intent    click    title=Photo
    Intent    click    id=products >>> Add
    Intent    click    role=heading[level=1]
    Intent    click    Photo    wait_for=url:/cart
    Intent    wait_for    network_idle
    Intent    wait_for    predicate:true
    Intent    extract    mode=url
    Intent    fill    Photo    x    commit=True
    Intent    press    Photo    Enter
    Atomic Interact    click    Photo    button=right
    Atomic Interact    click    Photo    modifiers=Shift
    Atomic Interact    click    Photo    frame_index=1
    Atomic Interact    dblclick    Photo    force=True
    Atomic Interact    scroll    direction=down    amount=3


*** Keywords ***
Should Be Unsupported
    [Arguments]    @{step}
    Should Fail With    unsupported    @{step}
    App Should Have Seen
