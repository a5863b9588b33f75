"""A real kernel, started from the kernelspec that ``install`` writes."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest
from kernel.client import Kernel

from rf_kernel.jupyter.install import install


@pytest.fixture(scope="session")
def jupyter_data(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return install("rf_kernel", str(tmp_path_factory.mktemp("prefix"))).parents[1]


@pytest.fixture(scope="module", autouse=True)
def jupyter_environment(jupyter_data: Path, tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    """Keeps the tests away from the user's own Jupyter settings."""
    home = tmp_path_factory.mktemp("jupyter")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_PATH", os.fspath(jupyter_data))
        for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"):
            patch.setenv(name, os.fspath(home / name))
        patch.setenv("CI", "1")
        yield


@pytest.fixture(scope="module")
def running_kernel(jupyter_environment: None, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Kernel]:
    with Kernel(tmp_path_factory.mktemp("notebook")) as kernel:
        yield kernel


@pytest.fixture
def kernel(running_kernel: Kernel) -> Kernel:
    """Shared by the tests of a module, each of which begins with an empty recording."""
    running_kernel.passes("Stop Step Recording\nClear Recorded Steps\nStart Step Recording")
    return running_kernel


@pytest.fixture
def new_kernel(tmp_path: Path) -> Iterator[Kernel]:
    with Kernel(tmp_path) as kernel:
        yield kernel
