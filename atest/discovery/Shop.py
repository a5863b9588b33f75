"""A user's own library, built on a backend."""

from SeleniumLibrary import SeleniumLibrary


class Shop(SeleniumLibrary):
    pass
