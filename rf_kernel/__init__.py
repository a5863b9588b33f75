"""A Jupyter kernel for Robot Framework, with IntentLibrary imported and recording."""

from rf_kernel.notebooks import NotebookParser

__all__ = ["NotebookParser"]
