*** Settings ***
Documentation    Code editors and rich-text editors.

Resource         widgets.resource

Suite Setup      Open App    editors


*** Variables ***
${CODE}    if (a) {\n${SPACE * 6}b("c", [\n\t1]);\n\n${SPACE}}
${LONG}    ${{"\n".join(f"line({n});" for n in range(400))}}


*** Test Cases ***
Monaco Takes A Line
    Intent    fill    Script    run("a", [1]);
    State Should Be    script    run("a", [1]);

Monaco Keeps Brackets And Indentation
    Intent    fill    Script    ${CODE}
    State Should Be    script    ${CODE}

Monaco Takes More Than It Draws
    Intent    fill    Script    ${LONG}
    State Should Be    script    ${LONG}

Monaco Takes A Key
    Intent    fill    Script    abc;
    Intent    click    Comment
    Intent    press    Script    Backspace
    State Should Be    script    abc

Monaco Is Cleared
    Intent    fill    Script    ${EMPTY}
    State Should Be    script    ${EMPTY}

CodeMirror Closes No Bracket
    Intent    fill    Query    find(
    State Should Be    query    find(

CodeMirror Keeps Brackets And Indentation
    Intent    fill    Query    ${CODE}
    State Should Be    query    ${CODE}

CodeMirror Takes More Than It Draws
    Intent    fill    Query    ${LONG}
    State Should Be    query    ${LONG}

CodeMirror Is Cleared
    Intent    fill    Query    ${EMPTY}
    State Should Be    query    ${EMPTY}

TinyMCE By The Label Of Its Textarea
    Intent    fill    Body    Fish & <chips>
    State Should Be    body    <p>Fish &amp; &lt;chips&gt;</p>

TinyMCE Takes Lines
    Intent    fill    Body    One\nTwo
    State Should Be    body    <p>One</p>\n<p>Two</p>

TinyMCE Takes A Key
    Intent    fill    Body    Done!
    Intent    click    Comment
    Intent    press    Body    Backspace
    State Should Be    body    <p>Done</p>

Tiptap Takes Lines
    Intent    fill    Comment    One\n\nThree
    State Should Be    comment    One\n\nThree

Tiptap Takes A Key
    Intent    fill    Comment    Done!
    Intent    click    Query
    Intent    press    Comment    Backspace
    State Should Be    comment    Done

Tiptap Is Cleared
    Intent    fill    Comment    ${EMPTY}
    State Should Be    comment    ${EMPTY}

Quill By The Name Of Its Container
    Intent    fill    Story    Once\n\nupon a time
    State Should Be    story    Once\n\nupon a time\n

Quill Keeps Indentation
    Intent    fill    Story    ${CODE}
    State Should Be    story    ${CODE}\n
