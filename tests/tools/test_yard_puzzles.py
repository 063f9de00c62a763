import math
import sys
from random import Random

import pytest

from moontable.rules.yard.board import read_layout
from moontable.rules.yard.stock import stock
from tests.games.yard import naive
from tools import yard_figures, yard_puzzles

THREE = "...B.. ...B.. AA.B.. ...... ..CCC. ......"


def parking(rows):
    return read_layout(rows.replace(" ", ""))


def test_the_command_writes_true_puzzles_and_the_same_ones_in_two_goes(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(yard_puzzles, "CLIMB_PATIENCE", 30)

    def run(*words):
        out = tmp_path / "puzzles.txt"
        monkeypatch.setattr(sys, "argv", ["", "--draws=30", f"--out={out}", *words])
        yard_puzzles.main()
        return [line.split() for line in out.read_text().splitlines()]

    found = run("--climbs=3")
    assert run("--climbs=0", "--seed=2") != run("--climbs=0")
    assert run("--climbs=1") != found == run("--climbs=3", "--after=1")
    assert int(found[-1][1]) >= 10
    assert all(naive.fewest(layout) == int(fewest) for layout, fewest in found)
    assert "for step 5" in capsys.readouterr().out


def test_the_stock_begins_as_the_tool_would_begin_it():
    collection, rng = yard_puzzles.Collection(), Random(yard_puzzles.SEED)
    for _ in range(300):
        yard_puzzles.draw(collection, 1, rng)
    assert len(collection.puzzles) > 20
    assert set(collection.puzzles) <= set(stock())


def test_an_idle_machine_is_taken_out():
    collection = yard_puzzles.Collection()
    assert collection.offer(parking("DD.B.. ...B.. AA.B.. ...... ..CCC. ......"), 3)
    assert collection.puzzles == [(THREE.replace(" ", ""), 3)]


@pytest.mark.parametrize(
    ("rows", "taken"),
    [
        ("...... ...Z.. .AAZ.. ...Z.. ...YYY ......", False),  # slid, and with other letters
        ("DD.B.. ...B.. AA.B.. ...... ..CCC. ......", False),
        ("...B.. ...B.. AA.B.. ...... ...... ..CCC.", True),
    ],
)
def test_only_a_new_puzzle_is_taken(rows, taken):
    collection = yard_puzzles.Collection()
    assert collection.offer(parking(THREE), 3)
    assert collection.offer(parking(rows), 3) == taken


def test_the_unblocker_follows_a_chain_that_the_aimless_player_strays_from():
    def needed(player):
        return {yard_figures.moves_needed(player, parking(THREE), Random(seed)) for seed in range(10)}

    assert needed(yard_figures.unblocker) == {3}
    assert 10 < max(needed(yard_figures.aimless)) < math.inf
