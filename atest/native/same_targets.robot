*** Settings ***
Documentation     One table of targets for a web page, Android and iOS. The screens are in SameScreens.py.
...               A row is the outcome, then the step. Android leaves hidden elements out, and reports no links.
...               iOS does not tell the label of a button from its text.

Resource          native.resource
Library           SeleniumLibrary    run_on_failure=Nothing
Library           IntentLibrary    backend=SeleniumLibrary    headless=True    AS    OnTheWeb
Library           SameScreens.py

Suite Teardown    Run Keywords    Close Devices    Close All Browsers

Test Tags         simulator    web-too


*** Test Cases ***
Words
    [Setup]    Use Screen    words
    [Template]    Step Should Give
    login    click    Log in
    login    click    LOG${SPACE * 2}IN *
    cart    click    open cart
    total    click    Total
    !missing    click    Open
    !ambiguous    click    Save
    !disabled    click    Archive
    ok    assert_visible    Log in
    ok    assert_hidden    Order
    Order 42    extract    order 42

Text
    [Setup]    Use Screen    words
    [Template]    Step Should Give
    draft    click    text=DRAFT
    Save    click    text="Save"
    save    click    "save"
    !ambiguous    click    text=save
    !missing    click    text="SAVE"
    !missing; iOS: cart    click    text=Open cart
    3    extract    text=save    mode=count
    draft    click    text=save    nth=2
    !ambiguous    assert_visible    text=Order 4
    Order 41 was sent    extract    text=41
    Order 42    extract    text=/^order [0-9]+$/i
    Order 42    extract    text=/(?<n>42)$/
    !missing    extract    text=/^order/
    !usage    assert_hidden    text=/Order(/

Quotes, Dashes And Ellipses
    [Setup]    Use Screen    words
    [Template]    Step Should Give
    ask    click    Don't ask...
    ask    click    text="Don't ask..."
    ask    click    text=/^Don't/
    ask    click    role=button[name="Don't ask..."]
    say    click    Say “hi” — 9–5
    say    click    text=/“hi”/
    !condition_not_met    assert_hidden    Don't ask...
    ok    wait_for    text:don't ASK

Roles And Their Filters
    [Setup]    Use Screen    words
    [Template]    Step Should Give
    Save    click    role=button[name="Save"]
    save    click    role=button[name="save"]
    !ambiguous    click    role=button[name="SAVE"]
    !missing    click    role=button[name="SAVE" s]
    login    click    role=button[name="LOG IN"]
    Save    click    role=button[name^="Save"]
    draft    click    role=button[name$="DRAFT"]
    cart    click    role=button[name*="cart"]
    draft    click    role=button[name=/e d/]
    !missing    click    role=button[name="Total"]
    2    extract    role=button[name="Save"]    mode=count
    Archive    extract    role=button[disabled]
    3    extract    role=button[disabled=false][name^="Save"]    mode=count
    Log in    extract    role=heading
    0    extract    role=button[checked=false]    mode=count

Ids And Images
    [Setup]    Use Screen    words
    [Template]    Step Should Give
    login    click    id=submit
    !missing    click    id=Submit
    !missing    click    id=sub
    logo    click    alt=logo
    !usage    assert_hidden    ID=submit

Links
    [Setup]    Use Screen    links
    [Template]    Step Should Give
    !missing    click    link=Delete
    account; Android: !missing    click    link=delete account
    help; Android: !missing    click    link=Help
    centre; Android: !missing    click    link=/centre$/
    !missing    click    link="help"
    help    click    text=Help

Labels And Placeholders
    [Setup]    Use Screen    form
    [Template]    Step Should Give
    nickname    fill    Nickname    x
    nickname    fill    label=nick    x
    city    fill    City    x
    city    fill    placeholder=cit    x
    !missing    fill    label=City    x
    mail    fill    label=Email    x
    backup    fill    label=/backup/    x
    !ambiguous    fill    label=mail    x
    2    extract    label=Email    mode=count
    name    fill    Name    x
    mail    fill    placeholder=Name    x
    search    fill    Search    x
    go    click    Search
    ada    extract    Nickname    mode=value

Things That Are Checked
    [Setup]    Use Screen    form
    [Template]    Step Should Give
    news    check    News
    ok    check    Sync
    sync    uncheck    role=switch[checked]
    news    click    role=switch[checked=false]
    None    extract    News    mode=value
    on    extract    Sync    mode=value

Hidden Twins
    [Setup]    Use Screen    hidden
    [Template]    Step Should Give
    help    click    Help
    help    click    role=button[name="Help"]
    page    click    text=Next
    2; Android: 1    extract    Help    mode=count
    help    click    Help    nth=-1
    !hidden; Android: !missing    click    Restore
    !hidden; Android: !missing    assert_visible    Order placed
    !hidden; Android: !missing    extract    id=done
    Shown    extract    id=mixed
    ok    assert_hidden    Restore
    !condition_not_met    assert_hidden    Help

Chains
    [Setup]    Use Screen    sections
    [Template]    Step Should Give
    !ambiguous    fill    Street    x
    billing    fill    Billing >> Street    x
    shipping    fill    id=ship >> Street    x
    edit shipping    click    id=ship >> role=button
    !missing    click    id=ship >> Billing
    shipping    fill    Street    x    near=Shipping
    edit billing    click    Edit    near=Billing

Nth
    [Setup]    Use Screen    rows
    [Template]    Step Should Give
    !ambiguous    click    Delete
    Bob    click    Delete    nth=0
    Dan    click    Delete    nth=-1
    Carol    click    id=people >> Delete    nth=1
    !missing    click    Delete    nth=3
    invite Dan    click    role=button    near=Dan    nth=1
    4    extract    id=people >> role=listitem    mode=count

Near In Rows
    [Setup]    Use Screen    rows
    [Template]    Step Should Give
    Carol    click    Delete    near=Carol
    Dan    click    Delete    near=Invite
    Dan    click    Delete    near=Dan
    !ambiguous    click    Delete    near=admin
    !missing    click    Delete    near=Alice
    !missing    click    Invite    near=Bob
    !missing    click    Remove    near=Alice
    !missing    click    Delete    near=Zoe
    ok    assert_hidden    Delete    near=Alice

Near In Cards
    [Setup]    Use Screen    cards
    [Template]    Step Should Give
    Teapot    click    Add    near=Teapot
    Teapot    click    Add    near=In stock
    Cup    click    Buy    near=Cup
    !missing    click    Add    near=Kettle
    !missing    click    Buy    near=Mug

Near In A Grid Without Rows
    [Setup]    Use Screen    grid
    [Template]    Step Should Give
    Teapot    click    Add    near=Teapot
    Cup    click    Buy    near=Cup
    !missing    click    Add    near=Kettle
    !missing    click    Buy    near=Teapot

Near Under Headings
    [Setup]    Use Screen    headings
    [Template]    Step Should Give
    Teapot    click    Add    near=Teapot
    Teapot    click    Add    near=In stock
    Cup    click    Buy    near=Cup
    !missing    click    Add    near=Kettle
    !missing    click    Add    near=Sold out
    !missing    click    Add    near=Mug
