"""What the web engine needs from a transport."""


class Page:
    pass
