"""The recorder under a host that runs cells inside one keyword, as the kernel does."""

from textwrap import indent

import pytest
from recording import Probe
from robot import api
from robot.libraries.BuiltIn import BuiltIn
from robot.running.context import EXECUTION_CONTEXTS

from IntentLibrary.export.building import build_suite
from IntentLibrary.export.composing import ExportOptions


@pytest.fixture
def hosted(project):
    """Calls a function with the recorder and a way to run a cell, inside a live run."""

    def cell(recorder, origin, source, **defaults):
        test = api.TestSuite.from_string(f"*** Test Cases ***\nCell\n{indent(source, '    ')}").tests[0]
        context = EXECUTION_CONTEXTS.current
        with recorder.capturing(origin, **defaults) as finished:
            for item in test.body:
                item.run(context.steps[-1][1], context)
        return finished

    def host(function):
        def session():
            recorder = BuiltIn().get_library_instance("IntentLibrary").recorder
            recorder.start()
            function(recorder, lambda *arguments, **defaults: cell(recorder, *arguments, **defaults))
            recorder.stop()

        Probe.supply[:] = [session]
        project.passing("${session}=    Take Supplied\nEvaluate    $session()")

    return host


def test_a_cell_that_runs_again_keeps_its_place_and_its_test(hosted):
    def session(recorder, cell):
        cell("a", "Start Step Recording    One")
        cell("b", "Note    1\nNote    2")
        cell("c", "Start Step Recording    Two\nNote    3")
        cell("b", "Note    4")
        cell("d", "Note    5")
        cell("e", "Note    6")
        recorder.drop_origin("d")
        listed = [(step["test"], step["text"][-1]) for step in recorder.steps()]
        assert listed == [("One", "4"), ("Two", "3"), ("Two", "6")]

    hosted(session)


def test_each_finished_step_is_reported(hosted):
    def session(recorder, cell):
        assigning, looking = cell("a", "${x}=    Set Variable    1\nLog    ${x}", bdd_group="g", bdd_intent="when")
        assert (assigning.text, assigning.status, assigning.recorded) == ("${x}=    Set Variable    1", "PASS", True)
        assert (assigning.result.assigned, looking.recorded) == ({"${x}": "1"}, False)
        assert "    When g\n" in build_suite(recorder, None, ExportOptions(bdd_style=True))

    hosted(session)


def test_definitions_from_cells_are_exported(hosted, project):
    def session(recorder, cell):
        source = "def double(n: int):\n    return 2 * n\n"
        BuiltIn().import_library(project.write("cells/Maths.py", source).as_posix())
        recorder.surroundings.add_module("Maths", source)
        recorder.surroundings.add_setting("Documentation", "From a notebook.", "", "Second paragraph.")
        cell("a", "${n}=    Double    2\nNote    ${n}")
        build_suite(recorder, "export.robot", ExportOptions())

    hosted(session)
    assert "Maths.py\n" in project.check_export([4])
    assert (project.directory / "Maths.py").exists()
