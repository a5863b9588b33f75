"""An interrupt while a click is on its way to a busy page."""

import socket

import pytest
from kernel.client import TIMEOUT, Kernel

# When the pointer comes, the page stands still until the test has answered its request.
PAGE = """<title>unpaid</title><button onclick="document.title = 'paid'">Pay</button><button>Spare</button><script>
document.querySelector("button").addEventListener("mousemove", () => {
  const request = new XMLHttpRequest();
  request.open("GET", "http://127.0.0.1:PORT/", false);
  request.send();
}, { once: true });
</script>"""


@pytest.mark.parametrize("atomic", [True, False])
def test_an_interrupted_click_does_not_land(kernel: Kernel, atomic: bool) -> None:
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(TIMEOUT)
        path = kernel.directory / "pay.html"
        path.write_text(PAGE.replace("PORT", str(server.getsockname()[1])), "utf-8")
        kernel.passes(f"Intent    navigate    {path.as_uri()}")
        request = kernel.send(f"Intent    click    Pay    timeout=1 min    atomic={atomic}")
        with server.accept()[0] as page:
            kernel.interrupt()
            reply = kernel.collect(request).reply
            page.sendall(b"HTTP/1.1 204 No Content\r\nAccess-Control-Allow-Origin: *\r\n\r\n")
    assert reply["ename"] == "Interrupted"
    kernel.wait_until_ready()
    assert "Input was on its way" in kernel.passes("${step}=    Get Last Step\nCatenate    ${step.error}").value
    kernel.passes("Intent    click    Spare")
    title = kernel.passes("Intent    extract    mode=title").value
    assert ("Input was on its way" in reply["evalue"], title) == (True, "unpaid"), reply["evalue"]
