"""Makes the kernel known to a Jupyter that lives in another environment."""

import json
import shutil
import sys
from pathlib import Path

from jupyter_client.kernelspec import KernelSpecManager

_PACKAGE = Path(__file__).parent


def install(name: str, prefix: str | None) -> Path:
    """Installs the kernelspec and the JupyterLab extension under ``prefix``, or else for the user."""
    manager = KernelSpecManager()
    directory = Path(manager.install_kernel_spec(str(_PACKAGE / "kernelspec"), name, user=not prefix, prefix=prefix))
    path = directory / "kernel.json"
    spec = json.loads(path.read_text(encoding="utf-8"))
    spec["argv"][0] = sys.executable
    if name != "rf_kernel":
        spec["display_name"] += f" ({name})"
    path.write_text(json.dumps(spec, indent=2), encoding="utf-8")
    shutil.copytree(_PACKAGE / "labextension", directory.parents[1] / "labextensions/rf-kernel", dirs_exist_ok=True)
    return directory
