"""The whole table, on a panel that loses a finger for a moment."""

import pytest

from moontable.inputs.events import Press, Release

GAPS = pytest.mark.parametrize("gap", [0.01, 0.06])


def flicker(table, places, seconds, gap):
    """One finger, which is at each place for that long, is lost in between, and stays at the last."""
    for number, place in enumerate(places):
        if number:
            table.screen.finger("up", places[number - 1], number - 1)
            table.wait(gap)
        table.screen.finger("down", place, number)
        table.wait(seconds)


def a_piece(table):
    table.start("warmup", 1)
    return next(target for target in table.layout.targets.values() if target.drop)


def note_taps(table):
    taps = []
    table.kiosk.manager._act_on = lambda key, _: taps.append(key)
    return taps


@GAPS
def test_a_hold_on_the_gear_opens_it(make_table, gap):
    table = make_table()
    home, gear = table.scene, table.layout.targets["gear"]
    flicker(table, [gear.box.centre] * round(gear.hold / 0.1 + 1), 0.1, gap)
    assert table.scene is not home


@GAPS
def test_a_drag_keeps_its_piece(make_table, gap):
    table = make_table()
    piece, taps = a_piece(table), note_taps(table)
    path = [piece.box.centre.moved(20 * step, 0) for step in range(10)]
    flicker(table, path, 0.3, gap)
    assert table.scene.drags.at(piece.key) == pytest.approx(path[-1], abs=1)
    assert taps == []


@GAPS
def test_a_pad_stays_held(make_table, gap):
    table, heard = make_table(), []
    table.use(("tile", "domino"))
    table.kiosk.manager.button = lambda event: heard.append(type(event))
    flicker(table, [table.layout.targets["pad", 2].box.centre] * 5, 0.3, gap)
    assert heard == [Press]


@pytest.mark.parametrize("has_lost_one", [False, True])
def test_a_tap_on_a_piece_waits_only_on_a_panel_that_has_lost_a_finger(make_table, has_lost_one):
    table = make_table()
    piece, taps = a_piece(table), note_taps(table)
    flicker(table, [piece.box.centre] * (1 + has_lost_one), 0.3 if has_lost_one else 0.08, 0.03)
    if has_lost_one:
        table.screen.finger("up", piece.box.centre, 1)
        table.wait(1)
        taps.clear()
        flicker(table, [piece.box.centre], 0.08, 0)
    table.screen.finger("up", piece.box.centre)
    table.wait(0.001)
    assert taps == [piece.key] * (not has_lost_one)
    table.wait(0.1)
    assert taps == [piece.key]


def test_a_slap_on_a_pad_is_let_go_at_once(make_table):
    table, heard = make_table(), []
    table.use(("tile", "domino"))
    table.kiosk.manager.button = lambda event: heard.append(type(event))
    pad = table.layout.targets["pad", 2].box.centre
    flicker(table, [pad], 0.08, 0)
    table.screen.finger("up", pad)
    table.wait(0.005)
    assert heard == [Press, Release]
