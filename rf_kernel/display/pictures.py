"""Screenshots, and the pictures that libraries put in their log messages."""

import base64
import mimetypes
import re
import struct
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from IntentLibrary.api import redact
from rf_kernel.display.output import Bundle

_IMAGE = re.compile(r"""(<img\b[^>]*?\bsrc=["'])([^"']+)""", re.IGNORECASE)
_WIDTH = 640
_DATA = re.compile(r"data:(image/(?:png|jpeg|gif|webp));base64,([A-Za-z0-9+/]{32}.*)", re.DOTALL)


def screenshot(png: bytes) -> Bundle:
    return _bundle("image/png", base64.b64encode(png).decode())


def size_of(png: bytes) -> tuple[int, int]:
    width, height = struct.unpack(">II", png[16:24])
    return width, height


def metadata(bundle: Bundle) -> dict[str, dict[str, int]]:
    """Shrinks a screenshot, so that the error below it stays in view."""
    header = base64.b64decode(bundle.get("image/png", "")[:32])
    return {"image/png": {"width": _WIDTH}} if header and size_of(header)[0] > _WIDTH else {}


def pictures_in(html: str, directory: Path) -> list[Bundle]:
    found = (_DATA.fullmatch(_inlined(match[2], directory)) for match in _IMAGE.finditer(html))
    return [_bundle(match[1], match[2]) for match in found if match]


def masked_html(html: str, directory: Path) -> str:
    """Masks secrets and inlines pictures. A short secret may occur by chance in a picture's data, which is spared."""
    parts = _IMAGE.split(html)
    for position, part in enumerate(parts):
        inlined = _inlined(part, directory) if position % 3 == 2 else ""
        parts[position] = inlined if inlined.startswith("data:") else redact(part)
    return "".join(parts)


def _bundle(mime_type: str, data: str) -> Bundle:
    return {mime_type: data, "text/plain": "[screenshot]"}


def _inlined(source: str, directory: Path) -> str:
    """A link that is relative to the output directory, as a data URL."""
    if source.startswith("data:"):
        return source
    path = directory / unquote(unescape(source))
    mime_type = mimetypes.guess_type(path.name)[0] or ""
    if not mime_type.startswith("image/") or not path.is_file():
        return source
    return f"data:{mime_type};base64,{base64.b64encode(path.read_bytes()).decode()}"
