"""Real JupyterLab, driven by IntentLibrary from a second kernel.

To renew the picture in the docs: LAB_SCREENSHOT=docs/images/lab.png pytest utest/kernel/test_lab.py
"""

import base64
import os
import shutil
from pathlib import Path

import nbformat
from kernel.client import Kernel
from kernel.lab_server import jupyter_lab
from nbformat.v4 import new_code_cell, new_notebook

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
SPEC = {"name": "rf_kernel", "display_name": "Robot Framework", "language": "robotframework"}
CELLS = [
    "Library    Pages.py\n${url} =    Serve Pages\nIntent    navigate    ${url}/shop.html",
    "Intent    click    Add to cart    near=Assam\nIntent    fill     Name           Ann\n"
    "%surface interactive_only=True",
    "",
]
ACTIVE = "css=.jp-Cell.jp-mod-active"
CHOICE = "css=.jp-Completer-item[data-value=Order]"


def test_a_user_types_completes_and_runs_a_cell(new_kernel: Kernel, tmp_path: Path) -> None:
    root = shutil.copytree(NOTEBOOKS, tmp_path / "root")
    notebook = new_notebook(cells=[new_code_cell(source) for source in CELLS], metadata={"kernelspec": SPEC})
    nbformat.write(notebook, root / "shop.ipynb")
    user = new_kernel.passes
    with jupyter_lab(root, "shop.ipynb", os.environ.get("LAB_THEME", "JupyterLab Light")) as address:
        user(f"Library  IntentLibrary  timeout=50s\nIntent  navigate  {address}\nSet Viewport Size  1200  760")
        # Highlighting begins once the kernel has named its language.
        user("Intent    wait_for    css=.cm-line > span")
        user("Intent    wait_for    css=.jp-Notebook-ExecutionIndicator[data-status=idle]")
        for number in (1, 2):
            user(f"Intent    click    css=.jp-Cell .cm-content    nth={number - 1}\nIntent    press    Shift+Enter")
            user(f"Intent    wait_for    css=.jp-InputPrompt >> text=[{number}]:")

        user(f"Atomic Interact    type    {ACTIVE} .cm-content    Intent${{SPACE * 4}}click${{SPACE * 4}}")
        user(f"Intent    press    Tab    wait_for={CHOICE}")
        if path := os.environ.get("LAB_SCREENSHOT"):
            Path(path).write_bytes(base64.b64decode(user("%screenshot").shown("image/png")[0]))
        user(f"Intent    click    {CHOICE}\nIntent    extract    {ACTIVE} .cm-content    $=    Order")
        user("Intent    press    Control+Enter")
        user(f"Intent    extract    {ACTIVE} .jp-RenderedHTML    matches    ✓ Intent\\\\s+click\\\\s+Order.*, recorded")

        colours = user(
            f"Evaluate JavaScript    {ACTIVE} .cm-line    "
            "line => new Set([line, ...line.children].map(each => getComputedStyle(each).color)).size"
        )
        assert colours.value == "3", "Plain text, the keyword and its arguments each have a colour."
        width = user("Get Property    css=.jp-OutputArea img    naturalWidth")
        assert int(width.value) > 600
        assert user("Intent    extract    css=.jp-OutputArea mjx-container    mode=count").value == "0"
