"""How Jupyter finds the kernel."""

import json
import sys
import tomllib
from pathlib import Path

from rf_kernel.__main__ import main

ROOT = Path(__file__).parents[2]


def test_install_gives_another_environment_what_the_wheel_gives_this_one(tmp_path: Path) -> None:
    main(["install", "--prefix", str(tmp_path)])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    shared = project["tool"]["hatch"]["build"]["targets"]["wheel"]["shared-data"]
    assert len(shared) == 2
    for source, destination in shared.items():
        assert sorted(path.name for path in (ROOT / source).rglob("*")) == sorted(
            path.name for path in (tmp_path / destination).rglob("*")
        )


def test_an_installed_kernel_starts_this_python_under_its_own_name(tmp_path: Path) -> None:
    main(["install", "--prefix", str(tmp_path), "--name", "shop"])
    spec = json.loads((tmp_path / "share/jupyter/kernels/shop/kernel.json").read_text("utf-8"))
    assert (spec["argv"][0], spec["display_name"]) == (sys.executable, "Robot Framework (shop)")
    assert spec["interrupt_mode"] == "message"
