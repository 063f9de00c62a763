"""The family's stories, as they lie on the table's disk."""


def test_stories_are_in_natural_order_after_a_restart(make_table):
    table = make_table(saving=True)
    for title in ("Owl 10", "owl 2", "Zebra", "Ärger"):
        table.shelve(title, 90)
    table.restart()
    assert [story.title for story in table.kiosk.shelf.stories] == ["Ärger", "owl 2", "Owl 10", "Zebra"]


def test_a_story_has_its_length_its_sound_and_perhaps_a_cover(make_table):
    table = make_table(saving=True)
    plain, covered = table.shelve("Owl", 90), table.shelve("Fox", 1, cover="red", sound=True)
    assert (plain.seconds, plain.cover) == (90, None)
    assert covered.audio.read_bytes().startswith(b"OggS")
    assert covered.cover.read_bytes().startswith(b"\x89PNG")
