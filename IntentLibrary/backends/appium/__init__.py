"""AppiumLibrary."""
