"""The pages of the apps in ``widgets``, which are built on real widget libraries.

An app is ``<app>.js`` or ``.jsx``, and keeps what it has been told in ``window.state``. Its page is an empty
``#app``, or ``<app>.html`` if there is one. ``<app>.<page>.html`` is a further page.
"""

from pathlib import Path

_FOLDER = Path(__file__).parent / "widgets"
_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>{app}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/built/{app}.css">
<script>window.state ??= {{}}</script>
<script defer src="/built/{app}.js"></script>
</head>
<body>
{body}"""


def render(name: str) -> str:
    """``name`` is ``<app>`` or ``<app>.<page>``."""
    markup = next((path for path in _FOLDER.glob("*.html") if path.stem == name), None)
    body = markup.read_text(encoding="utf-8") if markup else '<div id="app"></div>'
    return _PAGE.format(app=name.partition(".")[0], body=body)
