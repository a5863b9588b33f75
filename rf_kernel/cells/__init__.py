"""Reading cells, and running them in one long Robot run."""
