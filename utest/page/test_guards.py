"""A click's guard under real input: each change of its state, its deadline, and the item that it follows."""

import pytest
from page.harness import query
from selenium.webdriver.support.wait import WebDriverWait

LEFT_CLICK = {"button": "left", "count": 1, "offset": None, "checked": None, "again": False, "awaitsControl": False}
WITNESS = """<script>
  const seen = [];
  for (const type of ["mousedown", "mouseup", "click"])
    document.addEventListener(type, (event) => seen.push(`${type} ${event.target.id}`));
</script>"""
BUTTONS = "<p><button id=save>Save</button><p><button id=other>Other</button>"
WHOLE_CLICK = ["mousedown save", "mouseup save", "click save"]


class Guarded:
    """A new document with a guard armed for a click on Save."""

    def __init__(self, page, html=BUTTONS, **args):
        self._page = page
        page.load(WITNESS + html)
        request = {
            "query": query("Save"),
            "verb": "click",
            "args": LEFT_CLICK | {"byScript": False} | args,
            "arming": {"guard": 1, "lifeMs": 60_000},
        }
        page.run("listen(window), modules.step.step(request).aim", request=request)
        self._boxes = dict(page.run("selectAll(document, '[id]').map((e) => [e.id, boxOf(e).toJSON()])"))

    def send(self, kind, on="save"):
        box = self._boxes[on]
        point = {"x": box["x"] + 5, "y": box["y"] + 5}
        self._page.cdp("Input.dispatchMouseEvent", type=f"mouse{kind}", button="left", clickCount=1, **point)

    def click(self, on="save"):
        self.send("Pressed", on)
        self.send("Released", on)

    def call(self, expression):
        return self._page.run(f"modules['guards/guard'].recent[0].{expression}")

    def wait_while(self, expression):
        WebDriverWait(self._page.driver, 10, 0.01).until_not(lambda _: self.call(expression))

    @property
    def verdict(self):
        verdict = self.call("verdict")
        return " ".join(filter(None, [verdict["state"], verdict.get("ending")]))

    @property
    def seen(self):
        return self._page.run("seen")


def test_press_begins_and_click_is_done(page):
    guard = Guarded(page)
    guard.send("Moved")
    assert guard.verdict == "armed"
    guard.send("Pressed")
    assert guard.verdict == "begun"
    guard.send("Released")
    assert (guard.verdict, guard.seen, guard.call("isActive")) == ("done", WHOLE_CLICK, False)


def test_input_for_another_element_is_missed_and_so_is_all_after_it(page):
    guard = Guarded(page)
    guard.click("other")
    guard.click("save")
    assert (guard.verdict, guard.seen) == ("missed", [])


@pytest.mark.parametrize(
    ("by_script", "verdict", "seen"), [(True, "done scripted", WHOLE_CLICK), (False, "missed", [])]
)
def test_script_makes_up_for_a_miss_only_when_asked(page, by_script, verdict, seen):
    guard = Guarded(page, byScript=by_script)
    guard.click("other")
    guard.call("conclude()")
    assert (guard.verdict, guard.seen) == (verdict, seen)


def test_hover_goes_straight_to_done(page):
    guard = Guarded(page)
    request = {"query": query("Other"), "verb": "hover", "args": None, "arming": {"guard": 2, "lifeMs": 60_000}}
    page.run("modules.step.step(request).aim", request=request)
    assert guard.verdict == "armed"
    guard.send("Moved", "other")
    guard.call("conclude()")
    assert guard.verdict == "done"


def test_events_from_the_page_s_scripts_are_no_evidence(page):
    guard = Guarded(page)
    page.run("$('#save').dispatchEvent(new PointerEvent('pointerdown', {bubbles: true})), $('#save').click()")
    assert (guard.verdict, guard.seen) == ("armed", ["click save"])


def test_first_of_two_clicks_stays_begun(page):
    guard = Guarded(page, count=2)
    guard.click()
    assert (guard.verdict, guard.seen) == ("begun", WHOLE_CLICK)


@pytest.mark.parametrize(
    ("on_press", "verdict"),
    [
        ("this.remove()", "done removed"),
        ("disabled = true", "broken disabled"),
        ("document.querySelector('dialog').showModal()", "broken covered"),
        ("ariaExpanded = true, document.querySelector('dialog').showModal()", "done popup"),
    ],
)
def test_press_without_its_click(page, on_press, verdict):
    html = f'<button id=save aria-expanded=false onmousedown="{on_press}">Save</button><dialog id=offer>Offer</dialog>'
    guard = Guarded(page, html)
    guard.click()
    guard.wait_while("conclude()")
    assert guard.verdict == verdict
    assert [event for event in guard.seen if event.startswith("click")] == []


def test_input_after_the_deadline_is_kept_from_the_page(page):
    guard = Guarded(page)
    guard.call("expires = 0")
    guard.click()
    assert (guard.verdict, guard.seen) == ("missed", [])


def test_release_after_the_deadline_breaks_the_click_for_good(page):
    guard = Guarded(page)
    guard.send("Pressed")
    guard.call("expires = 0")
    guard.send("Released")
    guard.call("conclude()")
    assert (guard.verdict, guard.seen) == ("broken late", ["mousedown save"])


def test_page_hears_again_when_the_host_has_gone(page):
    guard = Guarded(page)
    guard.call("limit(0)")
    guard.wait_while("isActive")
    guard.click()
    assert (guard.verdict, guard.seen) == ("armed", WHOLE_CLICK)


def rows(*names):
    return "".join(f"<li>{name} <button id='{name.split()[0]}'>Remove</button></li>" for name in names)


@pytest.mark.parametrize(
    ("options", "after", "follows"),
    [
        ({"nth": 0}, rows("Elm", "Ash"), "Elm"),
        ({"nth": 0}, rows("Ash", "Elm"), "Elm"),
        ({"nth": 0}, rows("Elm <i>new</i>", "Ash"), "Elm"),
        ({"nth": 0}, rows("Ash"), None),
        ({"nth": 0}, rows("Oak", "Ash"), None),
        ({"nth": 0}, rows("Elm", "Ash").replace("Remove", "Restore", 1), None),
        ({"near": "Elm"}, rows("Ash", "Elm"), "Elm"),
        ({"near": "Elm"}, rows("Ash", "Oak"), None),
    ],
    ids=["rebuilt", "moved", "added to", "removed", "replaced", "renamed", "moved, by near", "replaced, by near"],
)
def test_item_is_followed_by_its_name_and_row(page, options, after, follows):
    page.show(f"<ul>{rows('Elm', 'Ash')}</ul>")
    assert replacement(page, "$('ul').innerHTML = after", options, after=after) == follows


@pytest.mark.parametrize(
    ("change", "follows"),
    [("$('#Elm').textContent = 'Undo'", "Elm"), ("$('li').firstChild.data = 'Oak '", None)],
    ids=["a new state", "another row"],
)
def test_node_that_stays_is_the_item_until_it_is_reused(page, change, follows):
    page.show(f"<ul>{rows('Elm')}</ul>")
    assert replacement(page, change, {}) == follows


def replacement(page, change, options, **values):
    """The id of the element that stands for Elm's button after the change."""
    source = f"""(() => {{
        const tracker = new Tracker(asked, null);
        tracker.hold($("#Elm"));
        {change};
        const id = tracker.replacement()?.id ?? null;
        tracker.stop();
        return id;
    }})()"""
    return page.run(source, asked=query("Remove", **options), **values)
