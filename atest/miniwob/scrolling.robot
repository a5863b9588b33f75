*** Settings ***
Documentation    Text areas that scroll.

Resource         miniwob.resource

Test Setup       Start Episode
Test Teardown    Episode Should Be Won


*** Test Cases ***
Scroll Text
    ${text}=    Intent    extract    textarea    mode=value
    Deliver    fill    input    ${text.split()[-1]}
    Deliver    click    Submit

Scroll Text 2
    ${end}=    Read Instruction    Scroll the textarea to the {} of the text hit submit.
    Atomic Interact    scroll    role=textbox    direction=${end}
    Deliver    click    Submit

Sign Agreement
    ${instruction}=    Read Instruction
    IF    $instruction == "Click the cancel button."
        Deliver    click    Cancel
    ELSE
        ${name}    ${button}=    Read Instruction    Scroll to the bottom ... enter the name "{}" then press "{}"
        Atomic Interact    scroll    textarea    direction=bottom
        Deliver    fill    Name    ${name}
        Deliver    click    ${button}
    END
