"""Masking a finished output changes nothing but the secrets, and loses nothing where it fails."""

import json
import re
from io import StringIO

import pytest
from robot import api

from IntentLibrary import secrets
from IntentLibrary.secrets import output, registry
from IntentLibrary.secrets.output import mask_output
from IntentLibrary.secrets.results import ResultMasker

SUITE = """\
*** Test Cases ***
Invalid Login
    [Tags]    smoke
    ${word}=    Set Variable    ${WORD}
    Log    \\n${WORD} starts a line\\nand ends one ${WORD}\\n
    Log    <img width="800">    html=True
    FOR    ${each}    IN    ${WORD}
        IF    $each    Take ${WORD} Twice
    END
    Should Be Equal    1    2
Other
    ${other}=    Set Variable    ${WORD}
*** Keywords ***
Take ${thing} Twice
    RETURN    ${thing}
"""


@pytest.fixture(params=["output.xml", "output.json"])
def written(request, tmp_path):
    def write(word):
        path = tmp_path / request.param
        suite = api.TestSuite.from_string(SUITE).config(name="Suite-1")
        suite.run(output=path, stdout=StringIO(), variable=[f"WORD:{word}"], loglevel="TRACE")
        return path

    return write


def read(path):
    return json.loads(api.ExecutionResult(path).suite.to_json())


def structure(item):
    if isinstance(item, list):
        return list(map(structure, item))
    if not isinstance(item, dict):
        return item
    texts = ("message", "args", "assign", "values", "doc", *["name"] * ("source_name" in item))
    return {key: None if key in texts else structure(value) for key, value in item.items()}


@pytest.mark.parametrize(
    "word",
    ["1", "0", "20", "s1", "kw", "PASS", "FAIL", "INFO", "status", "Invalid", "Suite-1", "BuiltIn", '"', "<", "amp"],
)
def test_no_password_garbles_names_statuses_or_times(written, word):
    path = written(word)
    before = read(path)
    secrets.remember(word)
    registry.note_carrier(word, "s1-t1")
    mask_output(path)
    after = read(path)
    assert structure(after) == structure(before)
    assert "${word} = <secret>" in json.dumps(after)


def test_the_shortest_are_masked_only_in_the_test_that_typed_them(written):
    path = written("800")
    secrets.remember("800")
    registry.note_carrier("800", "s1-t1")
    mask_output(path)
    first, other = map(json.dumps, read(path)["tests"])
    assert "${word} = <secret>" in first
    assert '<img width=\\"800\\">' in first
    assert "${other} = 800" in other


@pytest.mark.parametrize("size", [1, 7, 100, 16_384])
def test_only_the_secret_changes_wherever_a_block_ends(written, monkeypatch, size):
    monkeypatch.setattr(output, "_BLOCK_SIZE", size)
    path = written("hunter-2")
    before = path.read_bytes()
    secrets.remember("hunter-2")
    mask_output(path)
    assert re.sub(b"<secret>|&lt;secret&gt;", b"hunter-2", path.read_bytes()) == before
    assert b"hunter" not in path.read_bytes()


def test_a_file_without_the_secret_is_not_written(written):
    path = written("hunter")
    secrets.remember("hunter-2")
    before = path.stat()
    mask_output(path)
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_a_link_stays_one_and_the_mode_is_kept(written, tmp_path):
    path, link = written("hunter-2"), tmp_path / "link"
    path.chmod(0o640)
    link.symlink_to(path)
    secrets.remember("hunter-2")
    mask_output(link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777, b"hunter" in path.read_bytes()) == (True, 0o640, False)


def test_a_failure_leaves_the_file_and_is_reported(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(output.shutil, "copymode", fail)
    secrets.remember("hunter-2")
    text = "*** Settings ***\nLibrary    IntentLibrary\n*** Test Cases ***\nhunter-2\n    No Operation"
    path, errors = tmp_path / "output.xml", StringIO()
    api.TestSuite.from_string(text).run(output=path, stdout=StringIO(), stderr=errors)
    assert "so it and the log may hold passwords: No space left on device" in errors.getvalue()
    assert (list(tmp_path.iterdir()), api.ExecutionResult(path).suite.status) == ([path], "PASS")


def test_withheld_text_stays_in_errors_unless_it_is_unique():
    for text in ("Kettle", "hunter-2"):
        registry.withhold(text)
        registry.note_carrier(text, "s1-t1")
    test = {"body": [{"args": ["Kettle", "Kettle lid"], "message": 'No "Kettle" or hunter-2.'}]}
    ResultMasker().mask_tree(test)
    assert test == {"body": [{"args": ["<withheld>", "Kettle lid"], "message": 'No "Kettle" or <withheld>.'}]}
