from hypothesis import given, settings
from hypothesis import strategies as st
from native.sources import android, pick, view

from IntentLibrary.mobile.locate.durable import durable
from IntentLibrary.mobile.locate.locators import library_locator, pinned_xpath

TEXTS = st.text(st.sampled_from("ab '\"\\[]=>/${}#:*é😀\n"), min_size=1, max_size=8)


def shop(names, label="Add", top=0):
    def row(at, name):
        y = top + at * 100
        cells = (
            view("TextView", (0, y, 500, 100), text=name),
            view("Button", (500, y, 500, 100), text=label, clickable=True),
        )
        return view("LinearLayout", (0, y, 1000, 100), *cells)

    return android(view("ListView", (0, 0, 1000, 2000), *(row(at, name) for at, name in enumerate(names))))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(TEXTS, min_size=1, max_size=3), TEXTS)
def test_every_element_has_a_target_and_locators_that_pick_it_whatever_the_texts(names, label):
    screen = shop(names, label)
    for node in (node for node in screen.nodes if node.role):
        target = durable(node)
        assert pick(screen, target.target, near=target.near, nth=target.nth) is node
        assert screen.select(pinned_xpath(node, None, placed=True, worded=True)) == [node]
        assert screen.select(library_locator(node).removeprefix("xpath=")) == [node]


def test_an_exported_locator_follows_its_row_and_a_pin_does_not():
    before, after = shop(["Kettle", "Toaster"]), shop(["Toaster", "Kettle"])
    button = pick(before, "Add", near="Kettle")
    assert after.select(library_locator(button).removeprefix("xpath=")) == [pick(after, "Add", near="Kettle")]
    assert after.select(pinned_xpath(button, None, placed=True, worded=True)) == []


def test_a_pin_holds_the_anchor_of_a_button_that_has_no_namesake():
    before = shop(["Kettle"])
    pin = pinned_xpath(pick(before, "Add"), pick(before, "Kettle"), placed=True, worded=True)
    assert shop(["Toaster"]).select(pin) == []


def test_no_locator_holds_what_a_field_holds():
    field = pick(android(view("EditText", (0, 0, 500, 90), text="hunter2", hint="Token")), "Token")
    assert "hunter2" not in library_locator(field) + pinned_xpath(field, None, placed=True, worded=True)


def test_a_generated_id_is_not_recorded():
    screen = android(view("TextView", (0, 0, 500, 90), text="Total", resource_id="app:id/view_48213"))
    assert str(durable(pick(screen, "Total"))) == 'text="Total"'
