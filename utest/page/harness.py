"""The page's modules in a real Chromium, without the rest of the library."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path
from shutil import which
from urllib.parse import quote

from selenium import webdriver

from IntentLibrary.backends.launch import installed_path
from IntentLibrary.targets import parse_target

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "IntentLibrary" / "page"


def bundle():
    """A script that puts the exports of every module but the entry points in the global ``lib``.

    A name that two modules export is only in ``lib.modules``, as in ``modules["locate/surface"].outline``.
    """
    paths = [path.relative_to(SOURCE).with_suffix("").as_posix() for path in sorted(SOURCE.rglob("*.ts"))]
    modules = list(enumerate(path for path in paths if path not in ("main", "hook")))
    entry = "".join(f'export * from "./{path}.ts"; import * as m{n} from "./{path}.ts";' for n, path in modules)
    entry += "export const modules = {{ {} }};".format(", ".join(f'"{path}": m{n}' for n, path in modules))
    command = [ROOT / "node_modules/.bin/esbuild", "--bundle", "--global-name=lib", "--target=es2022"]
    return subprocess.run(command, input=entry, cwd=SOURCE, stdout=subprocess.PIPE, text=True, check=True).stdout


def parts(target):
    return [
        {
            "kind": part.kind,
            "value": part.value,
            "exact": part.exact,
            "filters": [one._asdict() for one in part.filters],
            "inFrame": part.in_frame,
            "patternFlags": part.pattern_flags,
        }
        for part in parse_target(target).parts
    ]


def query(target, want="any", near=None, nth=None):
    return {"parts": parts(target), "want": want, "nth": nth} | ({"near": parts(near)} if near else {})


class Page:
    """One tab. ``driver`` and ``cdp`` send it real input."""

    def __init__(self, driver):
        self.driver = driver
        self.cdp("Page.addScriptToEvaluateOnNewDocument", source=bundle())

    @classmethod
    @contextmanager
    def opened(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = installed_path("chromium")
        options.arguments.extend(["--headless", "--no-sandbox", "--disable-dev-shm-usage", "--window-size=1000,800"])
        with webdriver.Chrome(options, webdriver.ChromeService(which("chromedriver"))) as driver:
            yield cls(driver)

    def cdp(self, method, **parameters):
        return self.driver.execute_cdp_cmd(method, parameters)

    def load(self, html):
        """Opens a new document, in which the modules start afresh."""
        self.driver.get(f"data:text/html;charset=utf-8,{quote(f'<!doctype html>{html}')}")

    def show(self, html):
        """Replaces the body, which is much faster than ``load``. Scripts in it do not run."""
        if not self.driver.current_url.endswith("shown"):
            self.load("<body id=shown></body><!--shown")
        self.run("document.body.setHTMLUnsafe(html), scrollTo(0, 0)", html=html)

    def run(self, expression, **values):
        """The value of a JavaScript expression, which sees the modules' exports, ``values``, and ``$(css)``."""
        call = f"(({{{','.join(values)}}}) => ({expression}))({json.dumps(values)})"
        source = f"{{ const $ = (css) => lib.selectAll(document, css)[0]; with (lib) {{ clearCaches(); {call} }} }}"
        reply = self.cdp("Runtime.evaluate", expression=source, returnByValue=True, awaitPromise=True)
        if failure := reply.get("exceptionDetails"):
            raise RuntimeError(failure["exception"].get("description", failure))
        return reply["result"].get("value")

    def picks(self, target, **options):
        """The ids of the elements that win: one for a step that would go ahead."""
        return self.run("resolve(asked).best.map((one) => idOf(one) ?? tagOf(one))", asked=query(target, **options))
