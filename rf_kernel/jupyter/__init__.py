"""The Jupyter protocol: the process, its messages, and how Jupyter finds it."""
