*** Settings ***
Documentation    Text fields, check boxes and keys. Few of these pages tie a label to its field.

Resource         miniwob.resource

Test Setup       Start Episode
Test Teardown    Episode Should Be Won


*** Test Cases ***
Enter Text
    ${text}=    Read Instruction    Enter "{}" into the text field and press Submit.
    Deliver    fill    role=textbox    ${text}
    Deliver    click    Submit

Login User
    ${user}    ${password}=    Read Instruction    Enter the username "{}" and the password "{}" into ...
    Deliver    fill    input    ${user}    near=text="Username"
    Deliver    fill    input    ${password}    near=text="Password"
    Deliver    click    Login

Enter Password
    ${password}=    Read Instruction    Enter the password "{}" into ...
    Deliver    fill    input    ${password}    near=Password
    Deliver    fill    input    ${password}    near=Verify password
    Deliver    click    Submit

Multi Orderings
    ${genre}    ${director}    ${year}=    Read Instruction    Search for {} movies directed by {} from year {}.
    Deliver    fill    role=textbox    ${genre}    near=Genre
    Deliver    fill    role=textbox    ${director}    near=Director
    Deliver    fill    role=textbox    ${year}    near=Year
    Deliver    click    Submit

Read Table 2
    ${labels}=    Read Each    id=form >> label
    FOR    ${label}    IN    @{labels}
        ${value}=    Intent    extract    td:last-child    near=role=cell[name="${label.rstrip(":")}"]
        Deliver    fill    role=textbox    ${value}    near=text="${label}"
    END
    Deliver    click    Submit

Click Checkboxes
    ${names}=    Read Instruction    Select {} and click Submit.
    FOR    ${name}    IN    @{names.split(", ")}
        IF    $name != "nothing"    Deliver    check    label="${name}"
    END
    Deliver    click    Submit

Click Option
    ${name}=    Read Instruction    Select {} and click Submit.
    Deliver    check    label="${name}"
    Deliver    click    Submit

Copy Paste
    Deliver    press    textarea    Control+A
    Deliver    press    Control+C
    Deliver    press    input    Control+V
    Deliver    click    Submit

Use Spinner
    ${number: int}=    Read Instruction    Select {} with the spinner and hit Submit.
    FOR    ${_}    IN RANGE    abs(${number})
        Deliver    click    class=ui-spinner-${{"up" if $number > 0 else "down"}}
    END
    Intent    extract    Select a value    ==    ${{str($number)}}    mode=value
    Deliver    click    Submit

Terminal
    ${kind}=    Read Instruction    Use the terminal below to delete a file {}
    Deliver    click    terminal
    Atomic Interact    type    role=textbox    ls    verify=False
    Deliver    press    Enter
    ${files}=    Intent    extract    class=output    nth=-1
    VAR    ${extension}=    ${{"".join($kind.rstrip(".").partition(".")[2:])}}
    ${file}=    Evaluate    next(name for name in $files.split() if name.partition(".")[2] == "${extension}")
    Atomic Interact    type    role=textbox    rm ${file}    verify=False
    Deliver    press    Enter
