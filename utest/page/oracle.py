"""Roles and names as Chromium's own accessibility tree has them."""


def _marked(node):
    attributes = dict(zip(node.get("attributes", [])[::2], node.get("attributes", [])[1::2], strict=True))
    if "t" in attributes.get("class", "").split():
        yield node["backendNodeId"]
    for child in node.get("shadowRoots", []) + node.get("children", []):
        yield from _marked(child)


def chromiums(page):
    """The role and the name of each element with the class ``t``."""
    marked = _marked(page.cdp("DOM.getDocument", depth=-1, pierce=True)["root"])
    tree = {node.get("backendDOMNodeId"): node for node in page.cdp("Accessibility.getFullAXTree")["nodes"]}
    said = [(tree[node]["role"]["value"], tree[node].get("name", {}).get("value", "")) for node in marked]
    return [[role.replace("image", "img"), " ".join(name.split())] for role, name in said]


def ours(page):
    return page.run("selectAll(document, '.t').map((one) => [roleOf(one), nameOf(one)])")
