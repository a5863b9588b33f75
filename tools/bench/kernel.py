"""Times the Robot kernel beside ipykernel, in one interleaved run: python tools/bench/kernel.py"""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import psutil
from jupyter_client.manager import start_new_kernel

from rf_kernel.jupyter.install import install

TRIVIAL = {"rf_kernel": "No Operation", "python3": "pass"}
PAGE = "<h1>Shop</h1>" + "".join(f"<p><button>Buy item {number}</button></p>" for number in range(100))


class Kernel:
    def __init__(self, manager: Any, client: Any) -> None:
        self.client = client
        self._process = psutil.Process(manager.provisioner.pid)

    def run(self, code: str) -> int:
        """Returns the size of the cell's outputs. It is always the same cell, as when a user runs one again."""
        client, size = self.client, 0
        client.shell_channel.send(client.session.msg("execute_request", {"code": code}, metadata={"cellId": "cell"}))
        while (message := client.get_iopub_msg(timeout=120))["content"].get("execution_state") != "idle" or (
            message["parent_header"].get("msg_type") != "execute_request"
        ):
            if message["msg_type"] in ("stream", "display_data", "execute_result"):
                size += len(json.dumps(message["content"]))
        reply = client.get_shell_msg(timeout=120)["content"]
        if reply["status"] != "ok":
            sys.exit(f"{code!r} failed: {reply.get('evalue')}")
        return size

    def complete(self, code: str, expected: str) -> None:
        matches = self.client.complete(code, reply=True, timeout=120)["content"]["matches"]
        if expected not in matches:
            sys.exit(f"Completing {code!r} gave {matches}, without {expected!r}.")

    @property
    def megabytes(self) -> float:
        return float(self._process.memory_info().rss / 1e6)


@contextmanager
def started(name: str, directory: str) -> Iterator[Kernel]:
    manager, client = start_new_kernel(kernel_name=name, cwd=directory, stderr=DEVNULL)
    try:
        yield Kernel(manager, client)
    finally:
        client.stop_channels()
        manager.shutdown_kernel()


def milliseconds(action: Callable[..., object], *arguments: object) -> float:
    start = perf_counter()
    action(*arguments)
    return (perf_counter() - start) * 1000


def show(what: str, ours: float, theirs: float | None = None) -> None:
    beside = "" if theirs is None else f"{theirs:12.1f}" + (f"{ours / theirs:8.2f}" if theirs > 0 else "")
    print(f"{what:52}{ours:10.1f}{beside}", flush=True)


def start_up(directory: str, rounds: int) -> None:
    times: dict[str, list[float]] = {name: [] for name in TRIVIAL}
    for _ in range(rounds):
        for name, code in TRIVIAL.items():
            start = perf_counter()
            with started(name, directory) as kernel:
                kernel.run(code)
                times[name].append((perf_counter() - start) * 1000)
    show("Start and first cell, ms", *map(median, times.values()))


def many_cells(directory: str, count: int) -> None:
    tenth = count // 10
    with started("rf_kernel", directory) as ours, started("python3", directory) as theirs:
        kernels = {"rf_kernel": ours, "python3": theirs}
        times: dict[str, list[float]] = {name: [] for name in TRIVIAL}
        early = []
        for number in range(count):
            if number == tenth:
                early = [kernel.megabytes for kernel in kernels.values()]
            for name, kernel in kernels.items():
                times[name].append(milliseconds(kernel.run, TRIVIAL[name]))
        show(f"Trivial cell, median of {count:,}, ms", *map(median, times.values()))
        show(f"  the first {tenth:,}", *(median(each[:tenth]) for each in times.values()))
        show(f"  the last {tenth:,}", *(median(each[-tenth:]) for each in times.values()))
        show(f"Memory after {tenth:,} cells, MB", *early)
        show(f"Memory after {count:,} cells, MB", *(kernel.megabytes for kernel in kernels.values()))
        show("Output of a trivial cell, bytes", *(kernel.run(TRIVIAL[name]) for name, kernel in kernels.items()))


def completion(directory: str) -> None:
    page = Path(directory, "page.html")
    page.write_text(PAGE, encoding="utf-8")
    with started("rf_kernel", directory) as kernel:
        kernel.run(f"Library    Browser\nIntent    navigate    {page.as_uri()}")
        for what, code, expected in [
            ("a keyword", "Get E", "Get Element"),
            ("an option", "Click With Options    a    cl", "clickCount="),
            ("a target among 100 buttons", "Intent    click    Buy", "Buy item 1"),
        ]:
            times = [milliseconds(kernel.complete, code, expected) for _ in range(30)]
            show(f"Completing {what}, ms", median(times))
            show("  the slowest", max(times))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cells", type=int, default=5000)
    parser.add_argument("--starts", type=int, default=7)
    options = parser.parse_args(arguments)
    with TemporaryDirectory() as directory:
        data = install("rf_kernel", directory).parents[1]
        os.environ.update(JUPYTER_PATH=str(data), IPYTHONDIR=str(Path(directory, "ipython")), CI="1")
        print(f"{'':52}{'rf_kernel':>10}{'ipykernel':>12}{'ratio':>8}")
        start_up(directory, options.starts)
        many_cells(directory, options.cells)
        completion(directory)


if __name__ == "__main__":
    main()
