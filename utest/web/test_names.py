def test_roles_and_names_are_those_of_chromiums_accessibility_tree(run_suite):
    assert run_suite("names.robot") == {}
