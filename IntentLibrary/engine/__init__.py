"""The runner that every step goes through."""
