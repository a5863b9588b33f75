"""Masks a finished output.xml or output.json, whose earlier lines were written before a secret was known.

The file is streamed, and what holds no secret is copied as it is.
"""

import json
import re
import shutil
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TextIO
from uuid import uuid4
from xml.sax.saxutils import escape, unescape

from IntentLibrary.secrets.results import ResultMasker

_BLOCK_SIZE = 16_384
# Robot escapes < and > in text and attributes alike.
_ELEMENT = re.compile(r"<(\w+)([^>]*)>([^<]*)")
_ATTRIBUTE = re.compile(r'(\w+)="([^"]*)"')
_ID = re.compile(r'<(?:suite|test) id="([^"]*)"')
_ESCAPES = {'"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#09;"}
_UNESCAPES = {entity: char for char, entity in _ESCAPES.items()}
# By tag: the key that JSON has for the element's text.
_TEXT_KEYS = {"msg": "message", "status": "message", "stat": "label", "doc": "doc", "tag": "tags", "meta": "metadata"}

Pieces = Iterator[tuple[str, str]]


def mask_output(path: Path) -> None:
    """Replaces the file at once, if it holds a secret. Raises ``OSError``, which leaves it as it was."""
    path = path.resolve()
    read = partial(path.open, encoding="utf-8", newline="")
    with read() as file:
        pieces = _json_pieces if file.read(1) == "{" else _xml_pieces
        file.seek(0)
        if all(old == new for old, new in pieces(file, ResultMasker())):
            return
    draft = path.with_name(f".{uuid4().hex}.tmp")
    try:
        with read() as file, draft.open("x", encoding="utf-8", newline="") as masked:
            shutil.copymode(path, draft)
            masked.writelines(new for _, new in pieces(file, ResultMasker()))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _xml_pieces(file: TextIO, masker: ResultMasker) -> Pieces:
    """Each stretch of the file, as it is and as it should be."""
    rest = ""
    while chunk := file.read(_BLOCK_SIZE + len(rest)):
        # The last element may not be whole yet.
        block, bracket, tail = (rest + chunk).rpartition("<")
        rest = bracket + tail
        if masker.may_change(f"{block}<"):
            yield block, _ELEMENT.sub(partial(_masked_element, masker), block)
        else:
            for each in _ID.findall(block):
                masker.enter(each)
            yield block, block
    yield rest, rest


def _masked_element(masker: ResultMasker, element: re.Match[str]) -> str:
    tag, attributes, text = element.groups()
    if entered := _ID.match(element[0]):
        masker.enter(entered[1])
    if not masker.may_change(f"{attributes}>{text}<"):
        return element[0]
    # The legacy format spells it so.
    item = {name.replace("sourcename", "source_name"): value for name, value in _ATTRIBUTE.findall(attributes)}
    key = _TEXT_KEYS.get(tag, "value")
    item = {name: unescape(value, _UNESCAPES) for name, value in {**item, key: text}.items()}
    changes = masker.changes(item, is_suite=tag == "suite" or (tag == "stat" and "id" in item))
    # What follows an opening or an empty tag is only layout.
    if key in changes and text.strip("\r\n"):
        text = escape(changes[key])
    attributes = _ATTRIBUTE.sub(
        lambda old: f'{old[1]}="{escape(changes[old[1]], _ESCAPES)}"' if old[1] in changes else old[0], attributes
    )
    return f"<{tag}{attributes}>{text}"


def _json_pieces(file: TextIO, masker: ResultMasker) -> Pieces:
    """Robot writes each field on a line of its own, and what opens and closes an item on other lines."""
    containers: list[str] = []
    for are_fields, group in groupby(file, lambda line: line[0] == '"' and line.rstrip()[-1] not in "[{"):
        lines = list(group)
        old = "".join(lines)
        if not are_fields:
            for line in lines:
                closed = containers.pop() if line[0] == "}" else ""
                if line.rstrip().endswith("{"):
                    containers.append(line.split('"')[1] if line[0] == '"' else closed)
        elif old.startswith('"id":'):
            masker.enter(old.split('"')[3])
        if are_fields and masker.may_change(old):
            item = json.loads(f"{{{old.rstrip().removesuffix(',')}}}")
            changes = masker.changes(item, is_suite=containers[-1] in ("suite", "suites"))
            for at, key in enumerate(item):
                if key in changes:
                    ending = lines[at][len(lines[at].rstrip(",\r\n")) :]
                    lines[at] = f'"{key}":{json.dumps(changes[key], separators=(",", ":"))}{ending}'
        yield old, "".join(lines)
