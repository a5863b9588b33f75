*** Settings ***
Documentation    The acceptance tests. Choose the backend with ``-v BACKEND:SeleniumLibrary``, and its browser with
...              ``-v BROWSER:firefox``. Each suite starts what it needs, so any one of them runs alone too.
