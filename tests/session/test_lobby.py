"""Gathering for a game."""

from dataclasses import replace

import pytest

from moontable.games.registry import SCHEMA
from moontable.rules.registry import RULES
from moontable.session.lineup import Player
from moontable.session.lobby import Lobby, preset_choices, rematch


def gathered(game, *seats, settings=None):
    lobby = Lobby(game, settings or SCHEMA.defaults)
    for seat in seats:
        assert lobby.sit(seat)
    return lobby


def test_play_goes_clockwise_from_the_first_to_join():
    lineup = gathered("memory", 3, 1, 5, 3).lineup()
    assert [player.seat for player in lineup.players] == [3, 5, 1]
    assert [lineup.player_at(seat) for seat in (1, 2, 3)] == [2, None, 0]
    assert [player.seat for player in lineup.starting_with(1).players] == [5, 1, 3]


@pytest.mark.parametrize("game", RULES)
def test_one_child_can_start_anything_from_any_seat(game):
    for seat in range(6):
        lineup = gathered(game, seat).lineup()
        assert lineup.new_game().players == RULES[game].player_counts[0]
        assert lineup.players[0] == Player(seat)
        assert all(player.bot == "awake" for player in lineup.players[1:])


def test_a_bot_that_makes_up_the_numbers_sits_opposite():
    assert gathered("memory", 1).lineup().players[1].seat == 4


def test_a_full_game_turns_a_child_away():
    lobby = gathered("rally", 0, 1, 2, 3)
    assert not lobby.sit(4)
    assert lobby.sit(2)
    assert lobby.children == [0, 1, 2, 3]


@pytest.mark.parametrize(("seat", "bots"), [(1, {2, 3}), (5, {1, 2})])
def test_a_child_comes_before_a_bot(seat, bots):
    lobby = gathered("rally", 0)
    for empty in (1, 2, 3):
        lobby.add_bot(empty)
    assert lobby.sit(seat)
    assert lobby.children == [0, seat]
    assert set(lobby.players) == {0, seat} | bots


def test_a_bot_neither_unseats_a_child_nor_overfills_a_game():
    lobby = gathered("rally", 0, 1, 2)
    for seat in (0, 3, 4):
        lobby.add_bot(seat)
    assert (lobby.children, list(lobby.players)) == ([0, 1, 2], [0, 1, 2, 3])


def settings_with(**values):
    """`little` is for seat 2."""
    return SCHEMA.snapshot({SCHEMA.find(key, "seat3"): value for key, value in values.items()})


def test_the_settings_give_the_little_ones_and_the_options():
    settings = settings_with(little=True, keep_one=True, head_start=5, level="hard")
    lineup = gathered("memory", 0, 2, settings=settings).lineup()
    assert (lineup.little_ones, lineup.new_game().keep_one, lineup.options.level) == ([1], True, "hard")
    assert gathered("rally", 0, settings=settings).lineup().options.head_start == 5


def test_asking_for_the_lineup_seats_nobody():
    lobby = gathered("rally", 0)
    assert (len(lobby.lineup().players), list(lobby.players)) == (3, [0])


def played_again(now):
    """The child at seat 2 had made themself little, and chosen the hard level."""
    lobby = gathered("rally", 2)
    lobby.players[2], lobby.options = Player(2, little=True), replace(lobby.options, level="hard")
    return rematch(
        lobby.lineup(), ["level", "style"], preset_choices("rally", ["level", "style"], SCHEMA.defaults), now
    )


def test_a_rematch_keeps_the_childrens_choices_and_takes_all_else_from_the_settings():
    lineup = played_again(settings_with(computer="sharp", claim_seconds=9, style="beam"))
    assert [(p.little, p.bot) for p in lineup.players] == [(False, "sharp"), (False, "sharp"), (True, None)]
    assert (lineup.options.level, lineup.options.style, lineup.options.claim_seconds) == ("hard", "beam", 9)


def test_a_parents_later_change_wins_over_the_childrens_choice():
    assert played_again(settings_with(level="normal")).options.level == "normal"
    lineup = gathered("memory", 2).lineup()
    assert rematch(
        lineup, [], preset_choices("memory", [], SCHEMA.defaults), settings_with(little=True)
    ).little_ones == [1]
