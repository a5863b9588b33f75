"""Targets on a native screen."""
