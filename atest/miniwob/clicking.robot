*** Settings ***
Documentation    Buttons, links, tabs and trees. Where a task shows the same words twice, it accepts either.

Resource         miniwob.resource

Test Setup       Start Episode
Test Teardown    Episode Should Be Won


*** Test Cases ***
Click Button
    ${name}=    Read Instruction    Click on the "{}" button.
    Deliver    click    text="${name}"    nth=0

Unicode Test
    ${name}=    Read Instruction    Click on the "{}" button.
    Deliver    click    ${name}    nth=0

Click Button Sequence
    ${first}    ${second}=    Read Instruction    Click button {}, then click button {}.
    Deliver    click    ${first}
    Deliver    click    ${second}

Click Link
    ${word}=    Read Instruction    Click on the link "{}".
    Deliver    click    text="${word}"    nth=0

Focus Text 2
    ${position}=    Read Instruction    Focus into the {} input textbox.
    Deliver    click    role=textbox    nth=${{int($position[0]) - 1}}

Click Tab 2
    ${word}=    Read Instruction    ... click on the link "{}".
    Open Parts Until Link Shows    Tab    ${word}

Click Collapsible 2
    ${word}=    Read Instruction    ... click on the link "{}".
    Open Parts Until Link Shows    Section    ${word}

Navigate Tree
    ${name}=    Read Instruction    ... folder or file named "{}".
    ${folders}=    Intent    extract    (//span[.="${name}"])[1]/../ancestor::li/span    mode=count
    FOR    ${depth}    IN RANGE    ${folders}
        Deliver    click    (//span[.="${name}"])[1]/../ancestor::li/div    nth=${depth}
    END
    Deliver    click    ${name}    nth=0

Social Media
    ${user}    ${action}=    Read Instruction    For the user {}, click on the "{}" button.
    IF    $action in ("Reply", "Retweet", "Like")
        Deliver    click    class=${action.lower()}    near=id=area >> ${user}    nth=0
    ELSE
        Deliver    click    class=more    near=id=area >> ${user}    nth=0
        Deliver    click    id=area >> text=${action}
    END

Email Inbox
    ${sender}    ${wish}=    Read Instruction    Find the email by {} and {}.
    VAR    ${email}=    id=main >> text="${sender}"
    IF    $wish.startswith("click")
        Deliver    click    class=${wish.split()[2]}    near=${email}    nth=0
    ELSE IF    $wish.startswith("reply")
        Deliver    click    ${email}    nth=0
        Deliver    click    Reply
        Deliver    fill    textarea    ${wish.split('"')[1]}
        Deliver    click    id=send-reply
    ELSE
        Deliver    click    ${email}    nth=0
        Deliver    click    Forward
        Deliver    fill    input    ${wish.split()[-1]}    near=to:
        Deliver    click    id=send-forward
    END


*** Keywords ***
Open Parts Until Link Shows
    [Arguments]    ${part}    ${word}
    FOR    ${number}    IN RANGE    1    4
        Deliver    click    ${part} #${number}
        VAR    ${link}=    role=tabpanel[name="${part} #${number}"] >> text="${word}"
        ${links}=    Intent    extract    ${link}    mode=count
        IF    ${links}    BREAK
    END
    Deliver    click    ${link}    nth=0
