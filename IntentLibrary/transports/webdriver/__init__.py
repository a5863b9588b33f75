"""Any browser, over classic WebDriver."""
