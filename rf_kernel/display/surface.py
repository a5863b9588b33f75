"""A surface as its outline beside a screenshot with numbered boxes."""

import base64
from html import escape
from urllib.parse import quote

from IntentLibrary.api import Surface
from rf_kernel.display.bundles import preformatted
from rf_kernel.display.output import Bundle, shortened
from rf_kernel.display.pictures import size_of

_BOX = "#e0218a"
_LABEL = 22


def drawn(outline: Surface, png: bytes) -> Bundle:
    pixels = size_of(png)
    # On a dense display the screenshot has several pixels for each unit of the boxes.
    width = outline.width or pixels[0]
    height = pixels[1] * width / pixels[0]
    boxes = "".join(
        _box(line.node, *line.box)
        for line in outline.lines
        if line.node is not None and line.box and _is_within(line.box, width, height)
    )
    picture = (
        f'<image width="{width:g}" height="{height:g}" href="data:image/png;base64,{base64.b64encode(png).decode()}"/>'
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" width="{width:g}" '
        f'font-family="sans-serif" font-size="{_LABEL}" font-weight="bold">{picture}{boxes}</svg>'
    )
    # One image, as a notebook that is not trusted loses inline SVG and positioned elements.
    source = "data:image/svg+xml," + quote(svg, safe="/+=:;,")
    text = shortened(outline)
    return {
        "text/plain": text,
        "text/html": '<div style="display:flex;flex-wrap:wrap;gap:1em;margin-top:.5em;align-items:flex-start">'
        f'<div style="flex:2 1 20em;max-height:30em;overflow:auto">{preformatted(escape(text))}</div>'
        f'<div style="flex:3 1 22em"><img alt="The page, with a numbered box on each element" src="{source}" '
        'style="max-width:100%;max-height:30em;border:1px solid #888"></div></div>',
    }


def _is_within(box: tuple[float, float, float, float], width: float, height: float) -> bool:
    left, top, box_width, box_height = box
    return -box_width < left < width and -box_height < top < height


def _box(node: int, left: float, top: float, width: float, height: float) -> str:
    label_width = _LABEL * (0.7 * len(str(node)) + 0.4)
    x, y = max(0.0, left - label_width), max(0.0, top)
    return (
        f'<rect x="{left:.0f}" y="{top:.0f}" width="{width:.0f}" height="{height:.0f}" '
        f'fill="none" stroke="{_BOX}" stroke-width="2"/>'
        f'<rect x="{x:.0f}" y="{y:.0f}" width="{label_width:.0f}" height="{_LABEL + 2}" fill="{_BOX}"/>'
        f'<text x="{x + 3:.0f}" y="{y + _LABEL - 2:.0f}" fill="white">{node}</text>'
    )
