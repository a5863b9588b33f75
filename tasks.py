"""The project's tasks: python tasks.py TASK [arguments]. Each installs what it needs into .venv and .tools."""

import argparse
import sys
from collections.abc import Callable

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("This project needs Python 3.11 or newer.")

from tools import ROOT, install, jobs, pins, plans


def demo(arguments: list[str]) -> int:
    """Run the demo shop's suite on Browser and on SeleniumLibrary."""
    install.python_packages("browser", "selenium")
    install.chromium()
    return jobs.run_in_turn(plans.demo(arguments))


def test(arguments: list[str]) -> int:
    """Run the linters, the unit tests and the acceptance tests. Arguments pick jobs by name."""
    install.everything()
    return jobs.run_in_pairs(jobs.named(plans.tests() + plans.linters(), arguments))


def lint(arguments: list[str]) -> int:
    """Run the linters and the type checker. Arguments pick them by name."""
    install.python_packages("dev")
    install.npm_packages(ROOT)
    return jobs.run_in_pairs(jobs.named(plans.linters(), arguments))


def bundle(arguments: list[str]) -> int:
    """Write protocol.ts and the bundles in IntentLibrary/page from their sources."""
    install.python_packages("dev")
    install.npm_packages(ROOT)
    return jobs.call(jobs.module("tools.protocol")) or jobs.call(jobs.npm("run", "bundle", "--", *arguments))


def pin(arguments: list[str]) -> int:
    """Bring the pins in line with pyproject.toml and the package.json files. --upgrade takes the newest versions."""
    return pins.refresh(arguments)


def bench(arguments: list[str]) -> int:
    """Time each feature beside the backends' own keywords."""
    install.everything()
    return jobs.call(jobs.module("tools.bench", *arguments))


def soak(arguments: list[str]) -> int:
    """On each web backend: 5,000 generated pages, then 10,000 clicks and 1,000 fills on churning pages."""
    install.python_packages("browser", "selenium")
    install.chromium()
    return jobs.run_in_turn(plans.soak(arguments))


def lab(arguments: list[str]) -> int:
    """Open the tour in JupyterLab."""
    install.python_packages("browser", "selenium", "lab")
    install.chromium()
    return jobs.call(jobs.module("jupyter", "lab", "notebooks/tour.ipynb", *arguments))


def miniwob(arguments: list[str]) -> int:
    """Solve the MiniWoB tasks with 20 seeds each, on Browser and on SeleniumLibrary."""
    install.python_packages("dev")
    install.chromium()
    return jobs.run_in_turn(plans.miniwob(arguments))


TASKS: dict[str, Callable[[list[str]], int]] = {
    task.__name__: task for task in (demo, test, lint, bundle, pin, bench, soak, lab, miniwob)
}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(f"{name:9}{task.__doc__}" for name, task in TASKS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("task", choices=TASKS)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on to the task")
    chosen = parser.parse_args()
    try:
        return TASKS[chosen.task](chosen.arguments)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
