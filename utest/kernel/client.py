"""Talks to a kernel as a frontend does."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from jupyter_client.manager import start_new_kernel

TIMEOUT = 60


@dataclass
class Result:
    reply: dict[str, Any]
    # Each output's content, with its message type as "kind".
    outputs: list[dict[str, Any]]

    def of(self, kind: str) -> list[dict[str, Any]]:
        return [output for output in self.outputs if output["kind"] == kind]

    def stream(self, name: str = "stdout") -> str:
        return "".join(output["text"] for output in self.of("stream") if output["name"] == name)

    def shown(self, mime_type: str) -> list[Any]:
        return [output["data"][mime_type] for output in self.outputs if mime_type in output.get("data", ())]

    @property
    def value(self) -> str | None:
        return next((output["data"]["text/plain"] for output in self.of("execute_result")), None)

    @property
    def steps(self) -> list[dict[str, Any]]:
        return [step for data in self.shown("application/json") for step in data["steps"]]

    @property
    def error(self) -> str:
        """As a frontend shows it, without the colours."""
        return re.sub(r"\x1b\[\d+m", "", "\n".join(self.reply.get("traceback", ())))


class Kernel:
    def __init__(self, directory: Path, name: str = "rf_kernel") -> None:
        self.directory = directory
        self.manager, self.client = start_new_kernel(TIMEOUT, name, cwd=str(directory))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.client.stop_channels()
        if self.manager.has_kernel:
            self.manager.shutdown_kernel()

    def send(self, code: str, silent: bool = False, **metadata: Any) -> str:
        request = self.client.session.msg("execute_request", {"code": code, "silent": silent}, metadata=metadata)
        self.client.shell_channel.send(request)
        return request["header"]["msg_id"]

    def evaluated(self, **expressions: str) -> dict[str, Any]:
        return self._reply(self.client.execute("", silent=True, user_expressions=expressions))["user_expressions"]

    def wait_for_text(self, text: str) -> None:
        while text not in self.client.get_iopub_msg(timeout=TIMEOUT)["content"].get("text", ""):
            pass

    def collect(self, request: str) -> Result:
        outputs = []
        while True:
            message = self.client.get_iopub_msg(timeout=TIMEOUT)
            if message["parent_header"].get("msg_id") != request:
                continue
            if message["content"].get("execution_state") == "idle":
                return Result(self._reply(request), outputs)
            if message["msg_type"] not in ("status", "execute_input"):
                outputs.append({"kind": message["msg_type"], **message["content"]})

    def run(self, code: str, **options: Any) -> Result:
        result = self.collect(self.send(code, **options))
        if result.reply["status"] == "error":
            self.wait_until_ready()
        return result

    def wait_until_ready(self) -> None:
        """Requests are aborted for a moment after a failure. Once this one is answered, that has passed."""
        self._reply(self.client.kernel_info())

    def passes(self, code: str, **options: Any) -> Result:
        result = self.run(code, **options)
        assert result.reply["status"] == "ok", result.error
        return result

    def fails(self, code: str, **options: Any) -> Result:
        result = self.run(code, **options)
        assert result.reply["status"] == "error", result.outputs
        return result

    def interrupted(self, code: str, times: int = 1) -> Result:
        """Interrupts the cell once it has logged ``started``."""
        request = self.send(code)
        self.wait_for_text("started")
        self.interrupt(times)
        result = self.collect(request)
        self.wait_until_ready()
        return result

    def interrupt(self, times: int = 1) -> None:
        """Returns once the kernel has answered, so that no interrupt can reach a later cell."""
        for _ in range(times):
            self.client.control_channel.send(self.client.session.msg("interrupt_request"))
        for _ in range(times):
            assert self.client.get_control_msg(timeout=TIMEOUT)["content"] == {"status": "ok"}

    def complete(self, code: str) -> list[str]:
        """The cursor is at the ‸, or else at the end."""
        return self.completion(code)["matches"]

    def completion(self, code: str) -> dict[str, Any]:
        return self._reply(self.client.complete(code.replace("‸", ""), len(code.partition("‸")[0])))

    def inspect(self, code: str) -> dict[str, str]:
        return self._reply(self.client.inspect(code.replace("‸", ""), len(code.partition("‸")[0])))["data"]

    def recorded(self) -> list[str]:
        table = self.passes("%steps").value or ""
        header, *rows = table.splitlines()
        return [row[header.index("Step") :] for row in rows]

    def _reply(self, request: str) -> dict[str, Any]:
        while (reply := self.client.get_shell_msg(timeout=TIMEOUT))["parent_header"]["msg_id"] != request:
            pass
        return reply["content"]
