"""Adding an export to a suite that exists."""
