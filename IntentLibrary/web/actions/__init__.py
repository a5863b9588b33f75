"""One handler a verb."""
