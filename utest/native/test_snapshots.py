from types import SimpleNamespace

import pytest
from native.sources import NO_LINK, android, ios, pick, view, xcui

from IntentLibrary.engine.deadline import Deadline
from IntentLibrary.errors import ErrorKind, NotYet, Refusal
from IntentLibrary.mobile.actionability import Actionability
from IntentLibrary.mobile.devices.android import AndroidDevice
from IntentLibrary.mobile.snapshot import Snapshot


def aim(node):
    # A deadline that has passed, so that nothing is scrolled.
    return Actionability(node.snapshot.device, SimpleNamespace(deadline=Deadline(0))).touch_point(node)


def refusal(call, *args, **options):
    with pytest.raises(Refusal) as caught:
        call(*args, **options)
    return caught.value


def preference(top, title, **attributes):
    texts = view("TextView", (0, top, 700, 60), text=title), view("TextView", (0, top + 60, 700, 60), text="Off")
    switch = view("Switch", (800, top + 30, 150, 60), checkable=True, resource_id=f"app:id/{title}")
    parts = view("RelativeLayout", (0, top, 700, 120), *texts), view("LinearLayout", (800, top, 200, 120), switch)
    return view("LinearLayout", (0, top, 1000, 120), *parts, clickable=True, **attributes)


def settings(*rows):
    return android(view("androidx.recyclerview.widget.RecyclerView", (0, 0, 1000, 2000), *rows))


def test_a_switch_in_a_preference_row_is_named_by_the_row_title():
    screen = settings(preference(0, "Wi-Fi"), preference(120, "Bluetooth"))
    assert pick(screen, "Bluetooth", "checkable").widget.identifier == "app:id/Bluetooth"


def test_a_text_in_a_disabled_row_is_disabled():
    screen = settings(preference(0, "Wi-Fi", enabled=False), preference(120, "Bluetooth"))
    assert refusal(aim, pick(screen, "Wi-Fi", "control")).kind is ErrorKind.DISABLED
    assert aim(pick(screen, "Bluetooth", "control")).at_centre


def test_compose_controls_take_their_names_from_their_children():
    label, caption = view("TextView", (0, 0, 200, 40), text="Email"), view("TextView", (0, 200, 200, 40), text="Send")
    screen = android(
        view("EditText", (0, 0, 1000, 150), label, clickable=True, text="a@b.c"),
        view("android.view.View", (0, 200, 400, 100), caption, clickable=True),
    )
    assert pick(screen, "Email", "field").value == "a@b.c"
    assert str(pick(screen, "Send", "control")) == 'button "Send"'


def test_a_clickable_backdrop_does_not_make_its_heading_a_control():
    heading, button = (
        view("TextView", (0, 0, 500, 90), text="Pay"),
        view("Button", (0, 90, 500, 90), text="Pay", clickable=True),
    )
    screen = android(view("LinearLayout", (0, 0, 1000, 2000), heading, button, clickable=True))
    assert pick(screen, "Pay", "control").role == "button"


@pytest.mark.parametrize(("showing_hint", "value"), [(True, ""), (False, "City")])
def test_a_text_equal_to_the_hint_is_told_from_an_empty_field(showing_hint, value):
    screen = android(view("EditText", (0, 0, 500, 90), text="City", hint="City", showing_hint=showing_hint))
    assert pick(screen, "City", "field").value == value


def test_drawing_order_outweighs_document_order():
    screen = android(
        view("Button", (0, 0, 500, 90), text="Raised", clickable=True, drawing_order=2),
        view("Button", (0, 0, 500, 90), text="Flat", clickable=True, drawing_order=1),
    )
    assert aim(pick(screen, "Raised")).at_centre
    assert refusal(aim, pick(screen, "Flat")).cause == 'it is covered by button "Raised"'


def test_a_toast_has_no_box_and_is_visible():
    screen = android(beside_window='<android.widget.Toast class="android.widget.Toast" text="Saved"/>')
    assert pick(screen, "Saved").visible


def test_near_refuses_the_next_card_when_the_named_one_is_cut_off():
    def card(top, name, *buttons):
        return view("LinearLayout", (0, top, 1000, 900), view("TextView", (0, top, 500, 90), text=name), *buttons)

    cards = card(0, "Kettle", view("Button", (0, 800, 500, 90), text="Add", clickable=True)), card(1900, "Toaster")
    screen = android(
        view("ScrollView", (0, 0, 1000, 2000), view("LinearLayout", (0, 0, 1000, 2000), *cards), scrollable=True)
    )
    assert pick(screen, "Add", near="Kettle").role == "button"
    assert refusal(pick, screen, "Add", near="Toaster").kind is ErrorKind.MISSING


def test_an_ios_bar_covers_content_that_follows_it_in_the_source():
    bar = xcui("NavigationBar", (0, 0, 400, 90), xcui("Button", (0, 40, 80, 50), label="Back"))
    screen = ios(bar, xcui("Table", (0, 0, 400, 800), xcui("Button", (0, 20, 400, 44), label="First")))
    assert aim(pick(screen, "Back")).at_centre
    assert refusal(aim, pick(screen, "First")).kind is ErrorKind.COVERED


def test_the_ios_keyboard_is_named_as_a_cover():
    screen = ios(xcui("Button", (0, 700, 400, 44), label="Send", visible=False), xcui("Keyboard", (0, 500, 400, 300)))
    assert refusal(aim, pick(screen, "Send")).cause == 'it is covered by group "Keyboard"'


def test_an_absolute_xpath_starts_below_the_wrapper_of_the_ios_source():
    screen = ios(xcui("Button", (0, 0, 400, 44), label="Send"))
    assert pick(screen, "xpath=/XCUIElementTypeApplication/*/*").name == "Send"


@pytest.mark.parametrize("target", ["xpath=//*[", "xpath=//*[no-such-function()]"])
def test_a_malformed_target_is_a_usage_error(target):
    assert refusal(pick, android(), target).kind is ErrorKind.USAGE


@pytest.mark.parametrize("source", ["", "not XML", "<hierarchy/>"])
def test_an_empty_source_is_waited_out(source):
    assert isinstance(refusal(Snapshot, AndroidDevice(NO_LINK), source), NotYet)


def test_a_view_with_folded_texts_reads_as_text_or_button():
    screen = ios(
        xcui("Other", (0, 0, 400, 44), label="Total 24", accessible=True),
        xcui("Other", (0, 50, 400, 44), label="Pay now", accessible=True, traits="Button"),
    )
    assert [str(pick(screen, target)) for target in ("text=total", "text=pay")] == [
        'text "Total 24"',
        'button "Pay now"',
    ]


def test_near_stays_in_a_card_whose_parts_have_ids_of_their_own():
    def card(top, name):
        title = view("TextView", (0, top, 500, 90), text=name, resource_id="app:id/name")
        stock = view("TextView", (0, top + 90, 500, 90), text="In stock", resource_id="app:id/stock")
        add = view("Button", (500, top + 90, 500, 90), text="Add", clickable=True)
        parts = (
            view("LinearLayout", (0, top, 1000, 90), title),
            view("LinearLayout", (0, top + 90, 1000, 90), stock, add),
        )
        return view("CardView", (0, top, 1000, 180), *parts)

    assert pick(android(card(0, "Kettle"), card(200, "Toaster")), "Add", near="Toaster").widget.box.top == 290


def test_a_pattern_that_only_javascript_has_is_refused():
    screen = android(view("TextView", (0, 0, 500, 90), text="Ada"))
    assert refusal(pick, screen, r"text=/\p{L}/u").kind is ErrorKind.UNSUPPORTED
