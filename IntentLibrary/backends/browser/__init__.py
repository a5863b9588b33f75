"""The Browser library."""
