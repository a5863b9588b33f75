*** Settings ***
Documentation    jQuery UI's draggable, sortable, resizable and slider, which follow the pointer.

Library          places.py
Resource         miniwob.resource

Test Setup       Start Episode
Test Teardown    Episode Should Be Won


*** Variables ***
# Every task is drawn in a box of this size at the page's origin.
${TASK_CORNER}    160,210


*** Test Cases ***
Drag Box
    Atomic Interact    drag_and_drop    text="s"    drag_to=L
    Deliver    click    Submit

Drag Items
    ${name}    ${where}=    Read Instruction    Drag {} {}.
    ${names}=    Read Each    role=listitem
    ${place}=    Place Meant By    ${where}    ${{$names.index($name)}}
    Atomic Interact    drag_and_drop    ${name}    drag_to=${names}[${place}]

Drag Sort Numbers
    ${numbers}=    Read Each    role=listitem
    FOR    ${place}    ${number}    IN ENUMERATE    @{{sorted($numbers, key=int)}}
        ${there}=    Intent    extract    role=listitem    nth=${place}
        IF    $there != $number
            Atomic Interact    drag_and_drop    text="${number}"    nth=-1    drag_to=li:nth-child(${place + 1})
        END
    END
    Deliver    click    Submit

Use Slider
    ${wanted: int}=    Read Instruction    Select {} with the slider and hit Submit.
    Deliver    click    id=slider
    ${shown: int}=    Intent    extract    id=val
    FOR    ${_}    IN RANGE    abs(${wanted} - ${shown})
        Deliver    press    ${{"ArrowUp" if $wanted > $shown else "ArrowDown"}}
    END
    Deliver    click    Submit

Resize Textarea
    ${size}=    Read Instruction    Resize the textarea so that the ... is {} than ...
    IF    $size == "smaller"
        Atomic Interact    drag_and_drop    class=ui-resizable-se    drag_to=textarea
    ELSE
        Atomic Interact    drag_and_drop    class=ui-resizable-se    drag_to_coordinate=${TASK_CORNER}
    END
    Deliver    click    Submit
