"""Runs Robot in a process of its own, and reads all that it leaves."""

import base64
import os
import re
import subprocess
import sys
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

HERE = Path(__file__).parent
PAGE = (HERE / "account.html").as_uri()


def run(folder, *arguments, module="robot", **environment):
    """Returns, by name, the text of each stream and of each file that the run wrote."""
    out = folder / "out"
    command = [sys.executable, "-m", *module.split(), "--outputdir", out, "--variable", f"PAGE:{PAGE}", *arguments]
    variables = {**os.environ, "PYTHONUTF8": "1", **environment}
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, encoding="utf-8", timeout=240)
    files = {path.relative_to(out).as_posix(): text_of(path) for path in out.rglob("*") if path.is_file()}
    return {"stdout": done.stdout, "stderr": done.stderr, **files}


def text_of(path):
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return "\n".join(archive.read(name).decode(errors="replace") for name in archive.namelist())
    text = path.read_text(encoding="utf-8", errors="replace")
    if path.suffix not in (".html", ".js"):
        return text
    # Only the data: Robot's own scripts and pictures hold any few letters by chance.
    data = "\n".join(re.findall(r"^window\.(?:output\[|settings|keywords|strings).*", text, re.MULTILINE))
    return re.sub(r'"(e[A-Za-z0-9+/]{10,}=*)"', _decompressed, data)


def _decompressed(match):
    with suppress(ValueError, zlib.error):
        return zlib.decompress(base64.b64decode(match[1])).decode()
    return match[0]


def leaks(texts, pattern):
    """By name: the matches, each with a little of what surrounds it."""
    found = {
        name: [text[max(match.start() - 60, 0) : match.end() + 20] for match in re.finditer(pattern, text, re.I)]
        for name, text in texts.items()
    }
    return {name: matches for name, matches in found.items() if matches}
