"""Gathering for a game."""

from dataclasses import replace

import pytest

from moontable.rules.registry import GAMES
from moontable.session.lineup import Player
from moontable.session.lobby import Lobby
from moontable.settings import Memory, Rally, Settings


def gathered(game, *seats, settings=None):
    lobby = Lobby(game, settings or Settings())
    for seat in seats:
        assert lobby.sit(seat)
    return lobby


def test_play_goes_clockwise_from_the_first_to_join():
    lineup = gathered("memory", 3, 1, 5, 3).lineup()
    assert [player.seat for player in lineup.players] == [3, 5, 1]
    assert [lineup.player_at(seat) for seat in (1, 2, 3)] == [2, None, 0]
    assert [player.seat for player in lineup.starting_with(1).players] == [5, 1, 3]


@pytest.mark.parametrize("game", GAMES)
def test_one_child_can_start_anything_from_any_seat(game):
    for seat in range(6):
        lineup = gathered(game, seat).lineup()
        assert lineup.new_game().players == GAMES[game].player_counts[0]
        assert lineup.players[0] == Player(seat)
        assert all(player.bot == "awake" for player in lineup.players[1:])


def test_a_computer_that_makes_up_the_numbers_sits_opposite():
    assert gathered("memory", 1).lineup().players[1].seat == 4


def test_a_full_game_turns_a_child_away():
    lobby = gathered("rally", 0, 1, 2, 3)
    assert not lobby.sit(4)
    assert lobby.sit(2)
    assert lobby.children == [0, 1, 2, 3]


@pytest.mark.parametrize(("seat", "computers"), [(1, {2, 3}), (5, {1, 2})])
def test_a_child_comes_before_a_computer(seat, computers):
    lobby = gathered("rally", 0)
    for empty in (1, 2, 3):
        lobby.add_bot(empty)
    assert lobby.sit(seat)
    assert lobby.children == [0, seat]
    assert set(lobby.players) == {0, seat} | computers


def test_a_computer_neither_unseats_a_child_nor_overfills_a_game():
    lobby = gathered("rally", 0, 1, 2)
    for seat in (0, 3, 4):
        lobby.add_bot(seat)
    assert (lobby.children, list(lobby.players)) == ([0, 1, 2], [0, 1, 2, 3])


def test_the_settings_give_the_little_ones_and_the_options():
    seats = tuple(replace(seat, little=index == 2) for index, seat in enumerate(Settings().seats))
    settings = replace(Settings(), seats=seats, memory=Memory(keep_one=True), rally=Rally(head_start=5))
    lineup = gathered("memory", 0, 2, settings=settings).lineup()
    assert [player.little for player in lineup.players] == [False, True]
    assert lineup.new_game().options["keep_one"]
    assert gathered("rally", 0, settings=settings).lineup().options["head_start"] == 5


def test_a_lineup_is_not_changed_by_later_choices():
    lobby = gathered("memory", 0, 1)
    lineup = lobby.lineup()
    lobby.options["level"] = "hard"
    assert lineup.options["level"] == "easy"
