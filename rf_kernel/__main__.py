"""python -m rf_kernel: runs the kernel, installs it, exports a notebook, or runs notebooks in parallel."""

import sys
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path

from rf_kernel.errors import NotebookError
from rf_kernel.notebook.files import export
from rf_kernel.private import run_pabot


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["-f"]:
        # Only a kernel pays for importing IPython.
        from rf_kernel.jupyter.app import RobotKernelApp

        RobotKernelApp.launch_instance(arguments)
        return
    if arguments[:1] == ["pabot"]:
        if not find_spec("pabot"):
            sys.exit("Error: pabot is not installed. Install robotframework-pabot.")
        sys.exit(run_pabot(arguments[1:], "rf_kernel.NotebookParser"))
    options = _parser().parse_args(arguments)
    try:
        print(options.command(options))
    except (NotebookError, OSError) as error:
        sys.exit(f"Error: {error}")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m rf_kernel", description="The Robot Framework kernel for Jupyter.")
    commands = parser.add_subparsers(required=True, metavar="{install,export,pabot}")

    install = commands.add_parser("install", help="let a Jupyter in another environment start this one's kernel")
    install.set_defaults(command=_install)
    place = install.add_mutually_exclusive_group()
    place.add_argument("--user", action="store_true", help="for the current user (the default)")
    place.add_argument(
        "--sys-prefix", dest="prefix", action="store_const", const=sys.prefix, help="in this environment"
    )
    place.add_argument("--prefix", help="in that environment")
    install.add_argument("--name", default="rf_kernel", help="to keep the kernels of several environments apart")

    exporting = commands.add_parser("export", help="write a notebook as a .robot file")
    exporting.set_defaults(command=_export)
    exporting.add_argument("notebook", type=Path)
    exporting.add_argument("suite", type=Path, nargs="?", help="by default beside the notebook, under its name")
    exporting.add_argument("--overwrite", action="store_true", help="replace files that hold something else")

    commands.add_parser("pabot", help="run pabot with these arguments, on notebooks as well as suites")
    return parser


def _install(options: Namespace) -> str:
    from rf_kernel.jupyter.install import install

    return f"Installed the kernel in {install(options.name, options.prefix)}"


def _export(options: Namespace) -> str:
    paths = export(options.notebook, options.suite or options.notebook.with_suffix(".robot"), options.overwrite)
    return "\n".join(f"Wrote {path}" for path in paths)


if __name__ == "__main__":
    main(sys.argv[1:])
