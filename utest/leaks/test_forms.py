"""The forms in which a secret is found, and the text that is left alone."""

import base64
import html
import json
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from IntentLibrary import secrets
from IntentLibrary.secrets import registry
from IntentLibrary.secrets.forms import ENCODINGS

TEXT = st.text(st.characters(codec="utf-8", exclude_categories=["Cc"]) | st.sampled_from("\\\"'%&<+ /\n"), max_size=10)
SECRETS = st.builds("{}Qz7x-k{}".format, TEXT, TEXT)


def only(secret):
    registry.current = registry.Registry()
    secrets.remember(secret)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(SECRETS, st.sampled_from([str, str.upper, str.lower]), st.lists(st.sampled_from([*ENCODINGS]), max_size=1))
def test_any_case_in_any_encoding(secret, case, encodings):
    only(secret)
    text = case(secret)
    for name in encodings:
        text = ENCODINGS[name](text)
    assert secrets.redact(f"a {text} b", sure=True) == "a <secret> b"


@settings(derandomize=True, deadline=None, max_examples=60)
@given(SECRETS, st.binary(max_size=7), st.binary(max_size=4), st.sampled_from(["plain", "safe", "url", "json"]))
def test_base64_at_any_alignment_keeps_no_bit_of_the_secret(secret, before, after, style):
    only(secret)
    text = base64.b64encode(before + secret.encode() + after).decode()
    styles = {"safe": text.replace("+", "-").replace("/", "_"), "url": quote(text), "json": text.replace("/", "\\/")}
    head, mask, tail = secrets.redact(styles.get(style, text), sure=True).partition("<secret>")
    assert mask
    if style in ("plain", "safe"):
        assert len(head) * 6 <= len(before) * 8
        assert len(tail.rstrip("=")) * 6 <= len(after) * 8 + 5


@pytest.mark.parametrize(
    ("secret", "form"),
    [
        ("4000123456789017", "4000 1234 5678 9017"),
        ("4000123456789017", "4000%201234%205678%209017"),
        ("4000-1234-5678-9017", "4000123456789017"),
        ("2025550143", "202) 555-0143"),
        ("gb29nwbk6016", "GB29 NWBK 6016"),
        ("Pä55/wort", "UOQ1NS93b3J0"),
        ("p@ss word", base64.b64encode(b"p%40ss%20word").decode()),
        ("p@ss<1>", quote(quote("p@ss<1>"))),
        ("p@ss<1>", html.escape(html.escape("p@ss<1>"))),
        ('p"ss\\1é', json.dumps(json.dumps('p"ss\\1é')[1:-1])[1:-1]),
        ("demo", "ZGVtbw=="),
        ("p@ss-1", str(list("p@ss-1"))[2:-2]),
    ],
)
def test_a_form_that_a_page_makes(secret, form):
    secrets.remember(secret)
    assert secrets.redact(f"a {form} b", sure=True) == "a <secret> b"


@pytest.mark.parametrize(("secret", "shown"), [("demo", "DEMO"), ("Ab", "ab"), ("123456", "123 456")])
def test_a_short_secret_in_another_form_is_masked_only_as_a_field_shows_it(secret, shown):
    secrets.remember(secret)
    assert secrets.redact(f'{shown}: textbox value="{shown}"') == f'{shown}: textbox value="<secret>"'


@pytest.mark.parametrize(
    ("secret", "text"),
    [
        ("password", 'textbox "Password"'),
        ("Password", "Forgot your password?"),
        ("wrong-password", "Wrong password"),
        ("pass", "PASS"),
        ("1234", "12.34 €"),
        ("Ab1Ab1", f'<img src="data:image/png;base64,{"Ab1" * 30}">'),
    ],
)
def test_text_that_only_resembles_a_secret_stays(secret, text):
    secrets.remember(secret)
    assert secrets.redact(text) == text


def test_a_data_url_that_is_no_picture_is_masked():
    secrets.remember("hunter-2")
    assert "<secret>" in secrets.redact(f"data:text/plain;base64,{base64.b64encode(b'x' * 60 + b'hunter-2').decode()}")


def test_secrets_that_overlap_leave_nothing():
    secrets.remember("abc-123-def")
    secrets.remember("123-def-456")
    assert secrets.redact("<abc-123-def-456>") == "<<secret>>"


def test_an_assignment_that_robot_has_cut_short():
    secrets.remember("token-1234567890")
    assert secrets.redact("${header} = Bearer token-123...", sure=True) == "${header} = Bearer <secret>..."
