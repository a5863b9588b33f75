"""Keyword signatures and their documentation."""
