from itertools import permutations
from random import Random

import pytest

from moontable.demo.toddler import Toddler
from moontable.drawing.own_sandmen import GIANT, own_name
from moontable.scenes.sandmen.making import PARTY_SECONDS
from moontable.session.sandmen import MOST_SANDMEN
from moontable.stage.outfits import Outfit
from moontable.stage.seats import SEATS
from moontable.ui.seating import figure_pictures
from tests.ui.layouts import check_layout
from tests.ui.small_screens import is_clear

DRAGON, QUEEN = Outfit(7, 3, 4), Outfit(0, 0, 1)


def use(table, *keys):
    for key in keys:
        table.use(key)
        check_layout(table)


def make(table, outfit, seat):
    return table.kiosk.lobby.sandmen.make(outfit, seat, little=False)


def fill(table):
    for number in range(MOST_SANDMEN):
        make(table, Outfit(number % 8, number // 8, 0), number % 6)


def outfits(table):
    return [sandman.outfit for sandman in table.kiosk.lobby.sandmen.made]


def wears(table, seat):
    return table.kiosk.lobby.sandmen.at(seat).outfit


def begin_making(table, seat):
    table.slap(seat)
    use(table, ("tile", "memory"), "options", ("make", seat))


@pytest.mark.parametrize(("seat", "order"), list(enumerate(permutations(DRAGON._asdict().items()))))
def test_three_pictures_in_any_order_make_one_who_is_still_there_after_a_restart(make_table, seat, order):
    table = make_table(saving=True)
    begin_making(table, seat)
    for choice in order:
        assert "tick" not in table.layout.targets
        use(table, choice)
    assert table.art(("figure", seat)).startswith(own_name(GIANT, seat, DRAGON))
    assert {table.layout.poses[key].sprite.angle for key in table.layout.targets} == {SEATS[seat].angle}
    use(table, "tick")
    table.wait(PARTY_SECONDS)
    assert (table.scene.name, table.speaker.said.count("sandman-made")) == ("options", 1)
    table.restart()
    table.slap(seat)
    table.wait(3)
    assert table.art(("figure", seat)) == f"{own_name('sandman', seat, DRAGON)}-wait"


@pytest.mark.parametrize("calm", ["no", "yes"])
def test_buttons_alone_make_one_and_choose_the_guest(make_table, calm):
    table = make_table(f"calm = {calm}")
    table.slap(4)
    for key in ("sky", ("make", 4), *DRAGON._asdict().items(), "tick"):
        table.beam_to(4, key)
    table.wait(PARTY_SECONDS)
    assert wears(table, 4) == DRAGON
    for key in ("home", ("figure", 4), ("sandman", 0), "tick"):
        table.beam_to(4, key)
    assert (table.scene.name, wears(table, 4), outfits(table)) == ("home", None, [DRAGON])


def test_leaving_makes_nothing_and_nor_does_walking_away(make_table):
    table = make_table()
    begin_making(table, 0)
    use(table, *DRAGON._asdict().items(), "back")
    assert table.scene.name == "options"
    use(table, ("make", 0), *DRAGON._asdict().items())
    assert table.scene.pastime
    table.wait(55)
    assert (table.scene.name, outfits(table)) == ("home", [])


@pytest.mark.parametrize("his_child_is_here", [False, True])
def test_a_known_outfit_gives_that_sandman_unless_he_is_playing(make_table, his_child_is_here):
    table = make_table()
    make(table, DRAGON, 3)
    begin_making(table, 0)
    if his_child_is_here:
        table.slap(3)
    use(table, *DRAGON._asdict().items(), "tick")
    assert outfits(table) == [DRAGON]
    assert (wears(table, 0), wears(table, 3)) == ((None, DRAGON) if his_child_is_here else (DRAGON, None))
    assert ("sandman-taken" in table.speaker.said) == his_child_is_here


def test_one_who_is_made_after_a_little_sibling_is_not_little(make_table):
    table = make_table()
    table.kiosk.lobby.sandmen.make(QUEEN, 0, little=True)
    begin_making(table, 0)
    use(table, *DRAGON._asdict().items(), "tick")
    assert not table.kiosk.lobby.little(0)


@pytest.mark.parametrize("seat", range(6))
def test_a_full_table_says_so_and_shows_them_all(make_table, seat):
    table = make_table()
    fill(table)
    begin_making(table, seat)
    assert (table.art(("make", seat)), table.speaker.said[-1]) == ("outfit/no-room", "no-room")
    assert sum(key[0] == "sandman" for key in table.layout.targets) == MOST_SANDMEN + 1
    use(table, ("make", seat), ("sandman", 2), "tick")
    assert (table.scene.name, wears(table, seat)) == ("options", Outfit(1, 0, 0))


@pytest.mark.parametrize(("calm", "poses"), [("no", {"wave", "wave2"}), ("yes", {"wave"})])
def test_one_slap_seats_him_and_he_waves(make_table, calm, poses):
    table = make_table(f"calm = {calm}")
    make(table, DRAGON, 2)
    table.slap(2)
    seen = []
    for _ in range(12):
        seen.append(table.art(("figure", 2)).partition("-")[2])
        table.wait(0.2)
    assert (set(seen), seen[-1]) == ({*poses, "wait"}, "wait")


def test_he_is_on_every_screen_on_the_way_into_a_game_which_is_no_longer(make_table):
    table = make_table()
    make(table, DRAGON, 0)
    for seat in range(6):
        table.slap(seat)
    for keys in (["sky"], ["home"], [("tile", "memory")], ["options"], ["play", "skip"]):
        use(table, *keys)
        assert table.art(("figure", 0)).startswith(own_name("sandman", 0, DRAGON))
    assert table.scene.name == "who-starts"
    assert set(figure_pictures("sandman", 0, DRAGON)) <= set(table.scene.art_to_preload())


def test_with_none_made_a_sandman_is_only_ticklish(make_table):
    table = make_table()
    table.slap(0)
    assert ("figure", 0) not in table.layout.offer.keys
    assert ("figure", 0) not in table.layout.targets
    use(table, ("tile", "memory"))
    table.touch(table.layout.poses["figure", 0].sprite.at)
    assert (table.scene.name, table.speaker.sounds[-1]) == ("join", "giggle")
    assert table.layout.offer.keys == ["play", "home"]


def test_a_touch_on_him_shows_the_others_and_only_the_tick_takes_one(make_table):
    table = make_table()
    make(table, QUEEN, 3)
    make(table, DRAGON, 0)
    table.slap(0)
    table.touch(table.layout.poses["figure", 0].sprite.at)
    table.wait(1)
    use(table, ("sandman", 1), ("figure", 0), "back")
    assert (table.scene.name, wears(table, 0)) == ("home", DRAGON)
    use(table, ("tile", "domino"), ("figure", 0), ("sandman", 1), "tick")
    assert (table.scene.name, wears(table, 0), wears(table, 3)) == ("join", QUEEN, None)


def test_he_cannot_be_taken_from_a_child_even_one_who_sits_down_meanwhile(make_table):
    table = make_table()
    make(table, QUEEN, 3)
    table.slap(0)
    use(table, ("figure", 0), ("sandman", 1))
    table.slap(3)
    use(table, ("sandman", 1))
    assert ("tick" in table.layout.targets, table.speaker.said[-1]) == (False, "sandman-taken")
    assert ("sandman", 1) not in table.layout.offer.keys


def test_the_moonbeam_offers_each_child_only_their_own_sandman(make_table):
    table = make_table()
    make(table, QUEEN, 3)
    for seat in (0, 3, 0):
        table.slap(seat)
    assert [key for key in table.layout.offer.keys if key[0] == "figure"] == [("figure", 0)]


@pytest.mark.parametrize("seed", range(4))
def test_a_toddler_among_the_others_is_soon_out_again(make_table, seed):
    table = make_table()
    fill(table)
    table.slap(0)
    table.use(("figure", 0))
    toddler, scene = Toddler(table, Random(seed), [0]), table.scene
    for _ in range(14):
        aim = toddler.look()
        if table.scene is not scene:
            return
        toddler.act(aim)
    pytest.fail("it is still there")


@pytest.mark.parametrize("seat", [0, 2, 3])
def test_all_of_it_can_be_hit_at_seven_inches(make_table, seat):
    table = make_table("inches = 7")
    fill(table)
    table.slap(seat)
    assert is_clear(table, table.layout.targets["figure", seat], 8)
    use(table, ("figure", seat), ("sandman", 1))
    assert [str(it) for it in table.layout.targets.values() if not is_clear(table, it, 10)] == []
    table.kiosk.lobby.sandmen.remove(table.kiosk.lobby.sandmen.made[5])
    use(table, ("make", seat), *DRAGON._asdict().items())
    assert [str(it) for it in table.layout.targets.values() if not is_clear(table, it, 10)] == []


def test_the_sky_shows_who_found_each_moon_and_those_who_are_here_first(make_table):
    table = make_table()
    fill(table)
    lobby = table.kiosk.lobby
    for moon in (1, 2):
        table.kiosk.navigation._games.sky.welcome(moon)
    for sandman in lobby.sandmen.made:
        sandman.note_moon(1)
    table.slap(0)
    use(table, "sky")
    finders = [(key[1], table.art(key)) for key in table.layout.poses if key[0] == "finder"]
    assert [table.art(moon) for moon, _ in finders] == ["moon/1-whole"] * 3
    assert finders[0][1] == f"{own_name('sandman', 0, lobby.outfit(0))}-wait"


def test_his_pictures_are_made_ahead_and_freed_afterwards(make_table):
    textures, names = make_table().screen.painter.textures, figure_pictures("builder", 1, QUEEN)
    for wanted in (names, []):
        textures.preload(wanted, list)
        while textures.preload_next():
            pass
        assert set(textures._ready) == set(wanted)
