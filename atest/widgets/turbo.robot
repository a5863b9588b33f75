*** Settings ***
Documentation    Turbo.

Resource         widgets.resource

Suite Setup      Open App    turbo


*** Test Cases ***
Frame
    Intent    click    Show comments
    Intent    click    Like
    State Should Be    liked    ${True}

Visit With A Cached Preview
    Intent    click    New post
    Intent    click    Back to posts
    Intent    click    New post
    Intent    fill    Title    Hello
    Intent    click    Publish
    State Should Be    title    Hello
