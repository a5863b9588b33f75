"""Notebooks as suites, without a kernel."""
