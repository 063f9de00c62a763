"""Gathering for a game, and staying seated after it."""

import pytest

from moontable.games.registry import SCHEMA
from moontable.rules.registry import RULES
from moontable.session.choices import Choices
from moontable.session.lineup import Player
from moontable.session.lobby import Lobby


def gathered(*seats, settings=SCHEMA.defaults):
    lobby = Lobby(Choices(settings))
    for seat in seats:
        lobby.sit(seat)
    return lobby


def seats(lineup):
    return [player.seat for player in lineup.players]


def test_play_goes_clockwise_from_the_first_to_join():
    lineup = gathered(3, 1, 5, 3).lineup("memory")
    assert seats(lineup) == [3, 5, 1]
    assert [lineup.player_at(seat) for seat in (1, 2, 3)] == [2, None, 0]
    assert [seats(lineup.starting_from(seat)) for seat in (4, 5, 6)] == [[5, 1, 3], [5, 1, 3], [1, 3, 5]]


@pytest.mark.parametrize("game", RULES)
def test_one_child_can_start_anything_from_any_seat(game):
    for seat in range(6):
        lineup = gathered(seat).lineup(game)
        assert lineup.new_game().players == RULES[game].player_counts[0]
        assert lineup.players[0] == Player(seat)
        assert all(player.bot == "awake" for player in lineup.players[1:])


def test_a_bot_that_makes_up_the_numbers_sits_opposite():
    assert seats(gathered(1).lineup("memory")) == [1, 4]


def test_those_who_found_a_game_full_go_first_in_the_next():
    lobby = gathered(0, 1, 2, 3, 4, 5)
    first = lobby.lineup("rally")
    lobby.after_game(first, absent=())
    assert (seats(first), seats(lobby.lineup("rally"))) == ([0, 1, 2, 3], [4, 5, 0, 1])


@pytest.mark.parametrize(("seat", "bots"), [(1, {2, 3}), (5, {1, 2})])
def test_a_child_comes_before_a_bot(seat, bots):
    lobby = gathered(0)
    for empty in (1, 2, 3):
        lobby.add_bot("rally", empty)
    assert lobby.sit(seat)
    assert {at for at, player in lobby.players("rally").items() if player.bot} == bots
    assert (lobby.has_room("rally"), list(lobby.players("memory"))) == (False, [0, seat])


def test_the_settings_give_the_little_ones_and_the_options():
    values = {"little": True, "keep_one": True, "head_start": 5, "level": "hard"}
    lobby = gathered(0, 2, settings=SCHEMA.snapshot({SCHEMA.find(k, "seat3"): v for k, v in values.items()}))
    lineup = lobby.lineup("memory")
    assert (lineup.little_ones, lineup.new_game().keep_one, lineup.options.level) == ([1], True, "hard")
    assert lobby.lineup("rally").options.head_start == 5


def test_a_bot_that_made_up_the_numbers_goes_when_a_child_comes_but_an_added_one_stays():
    lobby = gathered(0)
    lobby.after_game(lobby.lineup("memory"), absent=())
    lobby.sit(1)
    assert seats(lobby.lineup("memory")) == [1, 0]
    lobby.add_bot("memory", 4)
    lineup = lobby.lineup("memory")
    lobby.clear()
    lobby.gather(lineup)
    assert lobby.lineup("memory") == lineup


@pytest.mark.parametrize(("absent", "left"), [([1], [0]), ([0, 1], [0, 3])])
def test_a_child_who_wandered_off_stands_up_unless_they_all_did(absent, left):
    lobby = gathered(0, 3)
    lobby.after_game(lobby.lineup("memory"), absent)
    assert lobby.children == left


@pytest.mark.parametrize(("slaps", "left"), [([], []), ([0], [0]), ([4], [4])])
def test_a_guest_keeps_the_borrowed_seat_only_by_slapping_there(slaps, left):
    lobby = gathered()
    lobby.ready()
    for seat in slaps:
        lobby.sit(seat)
    lobby.dismiss_guest()
    assert lobby.children == left


def test_only_a_lone_child_is_a_guest():
    lobby = gathered(3)
    lobby.gather(gathered(0).lineup("memory"))
    assert lobby.guest == 0
    lobby.gather(lobby.lineup("memory"))
    assert (lobby.guest, lobby.children) == (None, [3, 0])


@pytest.mark.parametrize("seat", range(1, 6))
@pytest.mark.parametrize("game", ["memory", "rally"])
def test_play_stays_clockwise_when_a_late_comer_joins_a_lone_child(game, seat):
    before = gathered(0).lineup(game)
    after = before.with_late_comer(Player(seat))
    assert seats(after) == sorted(set(seats(after)))
    assert (len(after.players), [after.players[child].seat for child in after.children]) == (
        len(before.players),
        [0, seat],
    )
