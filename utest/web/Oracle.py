"""Compares the library's roles and names with those in Chromium's own accessibility tree."""

from robot.libraries.BuiltIn import BuiltIn

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.steps.options import Mode
from IntentLibrary.targets import quoted


def _marked(node):
    attributes = dict(zip(node.get("attributes", [])[::2], node.get("attributes", [])[1::2], strict=True))
    if "t" in attributes.get("class", "").split():
        yield node["backendNodeId"]
    for child in node.get("shadowRoots", []) + node.get("children", []):
        yield from _marked(child)


def roles_and_names_should_be_chromiums():
    library = BuiltIn().get_library_instance("IntentLibrary")
    page = library.sessions.enter(None)[1].view(Deadline(5))
    page.deadline = Deadline(30)
    marked = list(_marked(page.request("DOM.getDocument", {"depth": -1, "pierce": True})["root"]))
    tree = {node.get("backendDOMNodeId"): node for node in page.request("Accessibility.getFullAXTree", {})["nodes"]}
    differences = []
    for index, node in enumerate(marked):
        role, name = tree[node]["role"]["value"], " ".join(tree[node]["name"]["value"].split())
        target = f"role={role}[name={quoted(name)} s]"
        mine = library.intent("extract", "css=.t", nth=index, mode=Mode.attribute, attribute_name="data-n")
        count = library.intent("extract", target, mode=Mode.count)
        found = [
            library.intent("extract", target, nth=n, mode=Mode.attribute, attribute_name="data-n") for n in range(count)
        ]
        if mine not in found:
            differences.append(f"{target} does not match element {index}")
    assert len(marked) > 60 and not differences, "\n".join(differences)
