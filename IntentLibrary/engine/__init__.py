"""The pipeline that every step goes through."""
