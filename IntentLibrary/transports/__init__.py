"""How to reach a page."""
