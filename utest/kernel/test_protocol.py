"""Jupyter's own conformance tests."""

from typing import Any, ClassVar

import jupyter_kernel_test


class TestProtocol(jupyter_kernel_test.KernelTests):
    kernel_name = "rf_kernel"
    language_name = "robotframework"
    file_extension = ".robot"
    code_hello_world = "Log    hello, world"
    code_stderr = "Log    oops    WARN"
    # Its test expects the error to be the only output, and a failed step has a step list too.
    code_generate_error = "${missing}"
    code_inspect_sample = "Should Be Equal"
    code_execute_result: ClassVar[Any] = [{"code": "Evaluate    6 * 7", "result": "42"}]
    code_display_data: ClassVar[Any] = [{"code": "No Operation", "mime": "text/html"}]
    completion_samples: ClassVar[Any] = [{"text": "No Oper", "matches": {"No Operation"}}]
    complete_code_samples: ClassVar[Any] = [
        "",
        "Log    a",
        "IF    True    Log    a",
        "FOR    ${a}    IN    1\n    Log    ${a}\nEND",
        "*** Keywords ***\nA\n    Log    a\n",
        "%%python module A\nb = 1\n",
    ]
    incomplete_code_samples: ClassVar[Any] = [
        "FOR    ${a}    IN    1",
        "TRY\n    IF    True\n        Log    a\n    END",
        "*** Keywords ***\nA\n    Log    a",
        "%%python module A\ndef b():",
    ]
    invalid_code_samples: ClassVar[Any] = ["END", "*** Nonsense ***\n", "%%bash\n"]
