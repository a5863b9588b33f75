*** Settings ***
Documentation    Roles and accessible names, held against Chromium's own.

Library          SeleniumLibrary
Library          IntentLibrary    headless=True
Library          Oracle.py


*** Test Cases ***
Roles And Names Are Those Of The Accessibility Tree
    Intent    navigate    ${{pathlib.Path($SUITE_SOURCE).with_suffix(".html").as_uri()}}
    Roles And Names Should Be Chromiums
