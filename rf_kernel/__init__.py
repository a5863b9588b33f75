"""A Jupyter kernel for Robot Framework, with IntentLibrary imported and recording."""

from rf_kernel.notebook.files import NotebookParser

__all__ = ["NotebookParser"]
