"""The kernel's process."""

from ipykernel.kernelapp import IPKernelApp

from rf_kernel.kernel import RobotKernel


class RobotKernelApp(IPKernelApp):
    kernel_class = RobotKernel
    # The session takes over the standard streams, so that nothing reaches a cell unmasked.
    outstream_class = None  # type: ignore[assignment]

    def start(self) -> None:
        if self.poller:
            self.poller.start()
        self.kernel.start()
        self.kernel.serve()
        # It stops once it has answered the request to shut down.
        self.control_thread.join(timeout=5)
