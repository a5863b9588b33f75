"""SeleniumLibrary."""
