"""python -m rf_kernel: runs the kernel, installs it, or exports a notebook."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path


def main(arguments: list[str]) -> None:
    # Each command imports only what it needs, to keep the kernel's start short.
    if arguments[:1] == ["-f"]:
        from rf_kernel.app import RobotKernelApp

        RobotKernelApp.launch_instance(arguments)
        return
    from rf_kernel.errors import NotebookError

    options = _parser().parse_args(arguments)
    try:
        print(options.command(options))
    except (NotebookError, OSError) as error:
        sys.exit(f"Error: {error}")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m rf_kernel", description="The Robot Framework kernel for Jupyter.")
    commands = parser.add_subparsers(required=True, metavar="{install,export}")

    install = commands.add_parser("install", help="let a Jupyter in another environment start this one's kernel")
    install.set_defaults(command=_install)
    place = install.add_mutually_exclusive_group()
    place.add_argument("--user", action="store_true", help="for the current user (the default)")
    place.add_argument("--sys-prefix", dest="prefix", action="store_const", const=sys.prefix, help="in this environment")
    place.add_argument("--prefix", help="in that environment")
    install.add_argument("--name", default="rf_kernel", help="to keep the kernels of several environments apart")

    export = commands.add_parser("export", help="write a notebook as a .robot file")
    export.set_defaults(command=_export)
    export.add_argument("notebook", type=Path)
    export.add_argument("suite", type=Path, nargs="?", help="by default beside the notebook, under its name")
    export.add_argument("--overwrite", action="store_true", help="replace files that hold something else")
    return parser


def _install(options: Namespace) -> str:
    from rf_kernel.install import install

    return f"Installed the kernel in {install(options.name, options.prefix)}"


def _export(options: Namespace) -> str:
    from rf_kernel.notebooks import export

    paths = export(options.notebook, options.suite or options.notebook.with_suffix(".robot"), options.overwrite)
    return "\n".join(f"Wrote {path}" for path in paths)


if __name__ == "__main__":
    main(sys.argv[1:])
