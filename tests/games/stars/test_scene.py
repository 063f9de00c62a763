"""Stars under children's hands."""

import pytest

from moontable.demo.players import children_of_kind
from moontable.games.stars.scene import WAKING_SECONDS
from moontable.rules.stars import tactics
from tests.games.test_every_game import layout_check
from tests.ui.small_screens import is_clear

pytestmark = pytest.mark.usefixtures("unedited_settings")


@pytest.fixture
def start(make_table):
    def start(step=1, settings="", children=2, **more):
        table = make_table(f"{settings}\n[stars]\nstep = {step}", **more)
        table.start_with_all_there("stars", children)
        return table

    return start


def drawn(table):
    return [join.line for join in table.scene.session.game.joins]


def draw(table, *lines):
    for line in lines:
        table.wait(1.2)
        table.use(("line", line))


def glowing(table):
    return [key[1] for key, pose in table.layout.poses.items() if pose.sprite.art.startswith("stars/glowing")]


@pytest.mark.parametrize("step", [1, 3, 5])
def test_a_stroke_from_a_star_draws_the_line_that_way_however_rough_or_long(start, step):
    table = start(step)
    chart, (width, height) = table.scene.chart, table.scene.chart.pitch
    strokes = {
        (2, 1): (0.6 * width, 30),
        (0, 1): (-1.4 * width, -20),
        (1, 0): (25, -height),
        (1, 2): (-20, 70),
    }
    for right, down in strokes.values():
        table.wait(1.2)
        table.drag(begins := chart.stars[1, 1].moved(12, -16), begins.moved(right, down))
    assert drawn(table) == [chart.between((1, 1), star) for star in strokes]


def test_a_stroke_along_a_drawn_line_or_off_the_grid_draws_no_other(start):
    table = start(5)
    draw(table, 0)
    table.wait(1.2)
    begins = table.scene.chart.stars[0, 0].moved(0, 20)  # which is on the target of the line downwards
    table.drag(begins, begins.moved(170, 0))
    table.drag(begins, begins.moved(-150, 0))
    assert drawn(table) == [0]


def test_a_tap_that_slides_draws_the_line_that_it_landed_on(start):
    table = start(3)
    table.drag(middle := table.scene.chart.middles[4], middle.moved(20, 130))
    assert drawn(table) == [4]


def test_a_stroke_round_a_box_draws_the_side_that_it_began_with(start):
    table = start(3)
    corners = [table.scene.chart.stars[star] for star in ((1, 1), (2, 1), (2, 2), (1, 2), (1, 1))]
    table.drag(*corners[:2], let_go=False)
    for event, corner in zip(("move", "move", "up"), corners[2:], strict=True):
        table.screen.finger(event, corner)
        table.wait(0.6)
    assert drawn(table) == [table.scene.chart.between((1, 1), (2, 1))]


@pytest.mark.parametrize("seconds", [1.5, 8])
def test_fingers_that_rest_on_several_lines_play_one_turn(start, seconds):
    table = start(3)
    for event in ("down", "up"):
        for finger, line in enumerate((0, 10, 14)):
            table.screen.finger(event, table.scene.chart.middles[line], finger)
        table.wait(seconds)
    assert drawn(table) == [0]


@pytest.mark.parametrize("step", [3, 5])
def test_a_tap_on_each_of_two_neighbours_joins_them(start, step):
    table = start(step)
    for star in ((0, 0), (2, 2), (2, 2), (1, 1), (1, 0)):
        assert drawn(table) == []
        table.touch(table.scene.chart.stars[star].moved(0, 22))
    assert drawn(table) == [table.scene.chart.between((1, 0), (1, 1))]


def test_a_tap_in_a_box_closes_it_only_if_one_line_will(start):
    table = start()
    draw(table, 0, 2)
    table.wait(1.2)
    table.use(("box", 0))
    draw(table, 6)
    table.wait(1.2)
    table.touch(table.scene.chart.boxes[0].moved(-90, 0))
    assert drawn(table) == [0, 2, 6, 7]


def test_drumming_fingers_take_neither_the_next_childs_turn_nor_the_extra_one(start):
    table = start()
    for line in (0, 1, 3, 4):
        table.touch(table.scene.chart.middles[line])
    draw(table, 2, 6, 7)
    table.touch(table.scene.chart.middles[7])
    assert drawn(table) == [0, 2, 6, 7]


def test_two_creatures_wake_one_after_the_other_and_the_same_child_draws_again_at_once(start):
    table = start()
    draw(table, 0, 1, 2, 3, 6, 8, 7)
    looks = []
    for _ in range(3):
        looks.append([table.art(("creature", box)).removeprefix("stars/creature-1-") for box in (0, 1)])
        assert table.scene.turn_is_open
        table.wait(WAKING_SECONDS)
    assert looks == [["asleep", "asleep"], ["awake", "asleep"], ["awake", "awake"]]
    assert [sound for sound in table.speaker.sounds if "-wake-" in sound] == ["stars-wake-1", "stars-wake-2"]
    assert (table.speaker.said[-1], table.pins.lamps()) == ("draw-again", {0})
    shutters = {key[1] for key in table.layout.poses if key[0] == "shutter"}
    assert (shutters, ("drawn", 7) in table.layout.poses) == ({2, 3}, False), "the picture joins up"


def test_only_the_little_ones_lines_glow_where_it_is_safe_and_where_a_box_can_be_closed(start):
    table, seen = start(settings="[seat1]\nlittle = yes"), []
    for line in (0, 2, 5, 6):
        draw(table, line)
        table.wait(1.2)
        seen.append(glowing(table))
    assert seen == [[], [1, 3, 4, 5, 8, 9, 10, 11], [], [7]]


def test_the_moonbeam_takes_a_column_and_then_a_line_and_leaves_a_wrong_column(start):
    table = start(5)
    table.slap(0)
    table.wait(0.8)
    table.slap(0)
    column = set()
    while table.lit in table.layout.targets:
        column.add(table.lit)
        table.wait(0.5)
    assert (len(column), drawn(table)) == (9, [])
    began, last = table.clock.now(), table.layout.offer.keys[-1]
    while not drawn(table):
        children_of_kind("slap", table)._hand.use(last, 0)
    assert (drawn(table), table.clock.now() - began < 30) == ([last[1]], True)


@pytest.mark.parametrize("spare_moments", [False, True])
def test_a_computer_thinks_a_slice_at_a_time_and_its_move_waits_for_that(start, monkeypatch, spare_moments):
    def slow_search(grid, drawn, duel):
        for _ in range(600):
            slices.append(table.kiosk.clock.now)
            yield
        return grid.open_lines(drawn)[-1:]

    table, slices = start(3, "computer = sharp", children=1), []
    monkeypatch.setattr(tactics, "_best_lines", slow_search)
    tactics.best_lines.cache_clear()
    draw(table, 0)
    while spare_moments and table.kiosk.use_spare_moment():
        pass
    table.wait(3.1)
    assert drawn(table) == ([0, 23] if spare_moments else [0])
    table.wait(12)
    tactics.best_lines.cache_clear()
    assert (drawn(table), len(slices), len(set(slices))) == ([0, 23], 600, 1 if spare_moments else 600)


@pytest.mark.parametrize("step", [1, 2, 4, 5])
def test_every_step_fits_a_seven_inch_table(start, step):
    table = start(step, "inches = 7", children=4)
    assert all(
        is_clear(table, table.layout.targets[key], 10 if step < 4 else 8) for key in table.layout.offer.keys
    )
    look = table.children._look = layout_check(table)
    table.play_out()
    assert look.called


def test_the_next_game_has_another_picture_and_a_resumed_one_the_same(start):
    table = start(saving=True)
    first = table.art("picture")
    table.play_out()
    table.wait(7)
    table.use("again")
    table.wait(2)
    draw(table, 0)
    second = table.art("picture")
    table.restart()
    table.use("resume")
    assert first != second == table.art("picture")
