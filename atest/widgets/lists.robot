*** Settings ***
Documentation    react-window and dnd-kit.

Resource         widgets.resource

Suite Setup      Open App    lists


*** Test Cases ***
Button In A Row
    Intent    click    Open    near=Order 7
    State Should Be    opened    ${7}

Box In A Row
    Intent    check    Order 4
    State Should Be    ticked    ${4}

Row After Scrolling
    Atomic Interact    scroll    Orders    direction=down    amount=15000
    Intent    click    Open    near=Order 504
    State Should Be    opened    ${504}

Sorting
    Atomic Interact    drag_and_drop    Ash    drag_to=Cedar
    State Should Be    trees    ${{["Birch", "Cedar", "Ash", "Elm"]}}

Drop Zone
    Atomic Interact    drag_and_drop    Write report    drag_to=Done
    State Should Be    lane    Done
