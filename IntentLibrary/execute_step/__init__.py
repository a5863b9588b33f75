"""Execute Step. Imported on first use."""
