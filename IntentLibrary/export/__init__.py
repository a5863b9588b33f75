"""Turning a recording into a suite. Imported on first use."""
