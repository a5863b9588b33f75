*** Settings ***
Documentation    Selects, suggestions and paged lists.

Resource         miniwob.resource

Test Setup       Start Episode
Test Teardown    Episode Should Be Won


*** Test Cases ***
Choose List
    ${item}=    Read Instruction    Select {} from the list and click Submit.
    Deliver    select    role=combobox    ${item}
    Deliver    click    Submit

Click Scroll List
    ${items}=    Read Instruction    Select {} from the scroll list and click Submit.
    Deliver    select    role=listbox    @{items.split(", ")}
    Deliver    click    Submit

Use Autocomplete
    ${instruction}=    Read Instruction
    ${start}    @{end}=    Get Regexp Matches    ${instruction}    "(.+?)"    1
    Deliver    fill    Tags    ${start}
    Deliver    click    role=list >> text=/${{re.escape("".join($end))}}$/    nth=0
    Deliver    click    Submit

Search Engine
    ${words}    ${position}=    Read Instruction    ... enter "{}" and press "Search", ... click the {} search result.
    ${page}    ${index}=    Evaluate    divmod(int($position[0]) - 1, 3)
    Deliver    fill    role=textbox    ${words}
    Deliver    click    Search
    IF    ${page}    Deliver    click    link=${page + 1}
    Deliver    click    id=page-content >> role=link    nth=${index}

Phone Book
    ${person}    ${detail}=    Read Instruction    Find {} in the contact book and click on their {}.
    WHILE    limit=5
        ${shown}=    Intent    extract    role=heading
        IF    $shown == $person    BREAK
        Deliver    click    >
    END
    Deliver    click    a    near=${detail.split()[0].title()}

Form Sequence 3
    ${height}    ${button}=    Read Instruction    Choose {} from the dropdown, then click the button labeled "{}".
    Deliver    click    class=selectric
    Deliver    click    role=list >> ${height}
    Deliver    click    ${button}
