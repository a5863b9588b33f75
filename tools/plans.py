"""The jobs of each task."""

from random import randrange

from tools import PYTHON, ROOT
from tools.install import OLDEST_ROBOT
from tools.jobs import REPORT, RESULTS, Job, module, npm

MAIN_BACKENDS = {"browser": "Browser", "selenium": "SeleniumLibrary"}
# Pabot ignores --parser while it looks for suites. This wrapper lets it find the notebooks.
_PABOT = ("rf_kernel", "pabot", "--processes", "2", "--no-pabotlib")
# The tests that lean on Robot's own internals.
_ROBOT_BOUND = [f"utest/{name}" for name in ("recording", "test_private_api.py")]
_ROBOT_BOUND += [f"utest/kernel/test_{name}.py" for name in ("cells", "interrupts", "private")]


def linters() -> list[Job]:
    return [
        Job("mypy", module("mypy")),
        Job("ruff", module("ruff", "check")),
        Job("ruff-format", module("ruff", "format", "--check")),
        Job("imports", [str(PYTHON.with_name("lint-imports"))]),
        Job("robocop", module("robocop", "check")),
        Job("robocop-format", module("robocop", "format", "--check", "--diff")),
        Job("biome", npm("exec", "--no", "--", "biome", "ci", "--error-on-warnings", "--colors=off")),
        Job("tsc", npm("run", "check")),
        Job("bundle", module("tools.check_bundle")),
    ]


def tests() -> list[Job]:
    """The longest come first, so that the two workers finish together."""

    def web(name: str, backend: str, *options: str, runner: tuple[str, ...] = ("robot",), **environment: str) -> Job:
        return _robot(
            name, "--dotted", "-v", f"BACKEND:{backend}", *options, "atest/web", runner=runner, env=environment
        )

    def promise(name: str, backend: str, **environment: str) -> Job:
        return _robot(name, "--dotted", "-v", f"BACKEND:{backend}", "atest/promise", env=environment)

    oldest = {"PYTHONPATH": str(OLDEST_ROBOT)}
    return [
        web("appium", "AppiumLibrary"),
        web("firefox", "SeleniumLibrary", "-v", "BROWSER:firefox"),
        web("selenium-pabot", "SeleniumLibrary", "--name", "Parallel", "notebooks", runner=_PABOT),
        Job("utest", _pytest("utest")),
        web("browser-without-cdp", "Browser", INTENT_CDP="off"),
        web("browser", "Browser"),
        *_on_main_backends("widgets", "--dotted", "atest/widgets"),
        promise("promise-browser", "Browser"),
        promise("promise-selenium", "SeleniumLibrary"),
        promise("promise-without-cdp", "Browser", INTENT_CDP="off"),
        Job("oldest-robot-utest", _pytest("oldest-robot-utest", *_ROBOT_BOUND), oldest),
        _robot("oldest-robot", "--dotted", "atest/web/shop.robot", "atest/web/errors.robot", env=oldest),
        *(_robot(folder, "--dotted", f"atest/{folder}") for folder in _folders_that_run_once()),
    ]


def demo(arguments: list[str]) -> list[Job]:
    return _on_main_backends("demo", "-v", "HEADLESS:None", *arguments, "atest/web/shop.robot")


def soak(arguments: list[str]) -> list[Job]:
    counts = ["-v", "CLICKS:10000", "-v", "FILLS:1000", "-v", "RACE_CLICKS:200", "--removekeywords", "PASSED"]
    # Other pages each time. The test's message gives the seed.
    counts += ["-v", "PAGES:5000", "-v", f"SEED:{randrange(10**9)}"]
    suites = ["atest/promise", "atest/soak", "atest/web/hazards/race.robot"]
    return _on_main_backends("soak", *counts, *arguments, *suites)


def miniwob(arguments: list[str]) -> list[Job]:
    return _on_main_backends("miniwob", "-v", "SEEDS:20", *arguments, "atest/miniwob")


def _pytest(name: str, *paths: str) -> list[str]:
    return module("pytest", "--quiet", f"--junitxml={RESULTS / name / REPORT}", *paths)


def _folders_that_run_once() -> list[str]:
    elsewhere = ("web", "widgets", "promise", "node_modules")
    folders = (folder for folder in (ROOT / "atest").iterdir() if folder.name not in elsewhere)
    return sorted(folder.name for folder in folders if folder.is_dir() and any(folder.rglob("*.robot")))


def _on_main_backends(task: str, *arguments: str) -> list[Job]:
    return [_robot(f"{task}-{name}", "-v", f"BACKEND:{backend}", *arguments) for name, backend in MAIN_BACKENDS.items()]


def _robot(name: str, *arguments: str, runner: tuple[str, ...] = ("robot",), env: dict[str, str] | None = None) -> Job:
    return Job(name, module(*runner, "--outputdir", str(RESULTS / name), "--xunit", REPORT, *arguments), env or {})
