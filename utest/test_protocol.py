from tools import protocol


def test_the_page_s_side_of_the_protocol_is_up_to_date():
    assert protocol.TARGET.read_text(encoding="utf-8") == protocol.typescript(), "Run: python tasks.py bundle"
