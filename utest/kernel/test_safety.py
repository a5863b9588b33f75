"""A slip of the hand neither shows a password nor costs a file."""

import json
import re
import zlib
from base64 import b64decode
from itertools import count

import pytest
from kernel.client import Kernel

# Each test has a password of its own, since the kernel remembers those that it has seen.
_numbers = count(100)


def text_of_log(kernel: Kernel) -> str:
    """Robot packs the longer texts of a log."""
    kernel.passes("%log")
    log = (kernel.directory / "log.html").read_text("utf-8")
    return log + "".join(zlib.decompress(b64decode(packed)).decode() for packed in re.findall(r'"(eN[\w+/=]+)"', log))


@pytest.mark.parametrize("field", ["Password", "Kennwort für Gäste"])
@pytest.mark.parametrize(
    "cell",
    [
        "Intent  fil  {field}  {password}",
        "Intent fill {field} {password}",
        "Intent fil {field} {password}",
        "Intent fil  {field}  {password}",
        "Intent  fill {field} {password}  timeout=1s",
        "Intent  fill  {field} {password}",
        "Intnet  fill  {field}  {password}",
        "Atomic Interact  typ  {field}  {password}",
        "${{step}} = Intent fill {field} {password}",
        "Input Password {field} {password}",
        "IF  True\n    Intent fill {field} {password}\nEND",
        "IF  True\n    Fail  first\n    Intent  fil  {field}  {password}\nEND",
        "Run Keyword And Ignore Error  Intent  fill {field} {password}",
        "Execute Step  Intent  fil  {field}  {password}",
        "*** Test Cases ***\nLog In\n    Intent fill {field} {password}",
        "*** Keywords ***\nEnter\n    Intent  fil  {field}  {password}\n*** Test Cases ***\nLog In\n    Enter",
    ],
)
def test_a_step_that_is_not_understood_shows_no_password(kernel: Kernel, cell: str, field: str) -> None:
    password = f"hunter{next(_numbers)}"
    result = kernel.run(cell.format(field=field, password=password))
    shown = json.dumps([result.outputs, result.reply])
    assert result.outputs
    assert password not in shown
    assert password not in text_of_log(kernel)


def test_the_error_still_says_what_is_wrong(kernel: Kernel) -> None:
    assert "Did you mean 'fill'?" in kernel.fails("Intent  fil  Name  Ada").error
    assert "Try: Intent    fill    <withheld>" in kernel.fails("Intent fill Name Ada").error
    assert "'Fill Shipping Form' found" in kernel.fails("Fill Shipping Form  Ada").error
    assert kernel.passes("Log  fill Name Ada").stream() == "fill Name Ada\n"


@pytest.mark.parametrize(("magic", "name"), [("%log", "index.html"), ("%suite", "mine.robot")])
def test_a_magic_replaces_an_unrelated_file_only_when_told_to(kernel: Kernel, magic: str, name: str) -> None:
    path = kernel.directory / name
    path.write_text("Mine", "utf-8")
    kernel.passes("Sleep    1ms")
    assert "Try: overwrite=True" in kernel.fails(f"{magic} {name}").error
    assert path.read_text("utf-8") == "Mine"
    kernel.passes(f"{magic} {name} overwrite=True")
    assert "Sleep" in path.read_text("utf-8")


def test_a_suite_leaves_a_file_with_the_name_of_a_cell_s_module(new_kernel: Kernel) -> None:
    path = new_kernel.directory / "out/Prices.py"
    path.parent.mkdir()
    path.write_text("# Mine", "utf-8")
    new_kernel.passes("%%python module Prices\ndef price():\n    return 3")
    assert "Prices.py" in new_kernel.fails("${price}=    Price\n%suite out/tea.robot").error
    assert path.read_text("utf-8") == "# Mine"


def test_a_log_replaces_that_of_an_earlier_kernel(kernel: Kernel, new_kernel: Kernel) -> None:
    path = new_kernel.directory / "log.html"
    kernel.passes(f"%log {path}")
    new_kernel.passes("Log    marmalade")
    assert "marmalade" in text_of_log(new_kernel)
