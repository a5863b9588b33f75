"""What differs between Browser, SeleniumLibrary and AppiumLibrary."""
