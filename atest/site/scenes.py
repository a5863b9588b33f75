"""Small test pages. A file in ``scenes`` holds many, each after a ``<!-- scene: name -->`` line."""

import re
from functools import cache
from pathlib import Path

_HERE = Path(__file__).parent
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>{name}</title>
<link rel="icon" href="data:,">
<style>.cover {{ position: fixed; inset: 0; background: #0004 }} .gap {{ height: 2500px }}</style>
<script>{witness}</script>
<body>
{body}"""


def render(name: str, other_origin: str) -> str | None:
    """The whole page. In a scene, ``OTHER_ORIGIN`` stands for this site under its other host name."""
    page = _pages().get(name)
    return page and page.replace("OTHER_ORIGIN", other_origin)


@cache
def _pages() -> dict[str, str]:
    witness = (_HERE / "pages" / "witness.js").read_text(encoding="utf-8")
    pages: dict[str, str] = {}
    for path in (_HERE / "scenes").glob("*.html"):
        _, *parts = re.split(r"<!-- scene: ([\w-]+) -->\n", path.read_text(encoding="utf-8"))
        for name, body in zip(parts[::2], parts[1::2], strict=True):
            if name in pages:
                raise ValueError(f"Two scenes are named '{name}'.")
            pages[name] = _PAGE.format(name=name, witness=witness, body=body)
    return pages
