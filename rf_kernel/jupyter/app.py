"""The kernel's process."""

import os
import sys
import time
from threading import Thread

from ipykernel.kernelapp import IPKernelApp

from rf_kernel.jupyter.kernel import RobotKernel

_INIT_PID = 1


class RobotKernelApp(IPKernelApp):
    kernel_class = RobotKernel
    # The session takes over the standard streams, so that nothing reaches a cell unmasked.
    outstream_class = None  # type: ignore[assignment]

    def start(self) -> None:
        # In place of ipykernel's poller, which exits at once and would leave the browsers running.
        if self.parent_handle not in (0, _INIT_PID):
            Thread(target=self._end_with_the_server, name="Server watch", daemon=True).start()
        self.kernel.start()
        self.kernel.serve()
        # It stops once it has answered the request to shut down.
        self.control_thread.join(timeout=5)

    def _end_with_the_server(self) -> None:
        _wait_for_exit(self.parent_handle)
        try:
            self.kernel.shut_down()
        finally:
            os._exit(1)


def _wait_for_exit(server: int) -> None:
    """Jupyter names itself by a process handle on Windows, and by its process id elsewhere."""
    if sys.platform == "win32":
        import _winapi

        _winapi.WaitForSingleObject(server, _winapi.INFINITE)
    else:
        # Behind a wrapper script or in a container, the id is not the parent's.
        is_parent = os.getppid() == server
        while os.getppid() == server if is_parent else os.getppid() != _INIT_PID:
            time.sleep(0.5)
