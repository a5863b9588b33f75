"""Steps on a web page, over the in-page runtime."""
