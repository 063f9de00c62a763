from random import Random

from moontable.rules import new_game
from moontable.rules.comet import Escaped, TimeUp
from moontable.rules.events import Claimed, Matched, Missed
from moontable.rules.moves import Claim


def dealt(game, rng=Random(0)):  # noqa: B008
    while move := game.chance(rng):
        game, _ = game.apply(move)
    return game


def wrong(game):
    return next(place for place in game.free_places if place != game.answer)


def test_a_right_hand_wins_the_moon_at_once_and_the_next_round_has_new_cuts():
    game = dealt(new_game("comet", 3))
    after, events = game.apply(Claim(2, game.answer))
    assert events == (Claimed(2, game.answer), Matched(2, (game.answer,), game.sought[2]))
    assert (after.scores, after.turns, after.prizes) == ((0, 0, 1), 1, (game.design(game.sought[2]),))
    assert len(dealt(after).designs) == 8
    assert set(dealt(after).designs).isdisjoint(game.designs)


def test_a_wrong_hand_puts_out_its_child_and_its_half_and_the_last_ends_the_round():
    game = dealt(new_game("comet", 2))
    place = wrong(game)
    game, events = game.apply(Claim(1, place))
    assert (events[-1], game.searchers, game.turns) == (Missed(1, (place,)), (0,), 0)
    assert set(game.legal_moves()) == {TimeUp(), *(Claim(0, other) for other in range(8) if other != place)}
    after, events = game.apply(Claim(0, wrong(game)))
    assert (events[-1], after.scores, after.turns) == (Escaped(game.answer), (0, 0), 1)


def test_after_ten_rounds_ties_share_the_win_and_with_no_moon_there_is_none():
    game = new_game("comet", 3, step=1)
    for _ in range(8):
        game, _ = dealt(game).apply(TimeUp())
    nothing = tie = game
    for player in (0, 2):
        nothing, _ = dealt(nothing).apply(TimeUp())
        tie = dealt(tie)
        tie, _ = tie.apply(Claim(player, tie.answer))
    assert (nothing.over, nothing.winners) == (True, ())
    assert tie.result() == ("comet", 10, (0, 2), (1, 0, 1))


def test_the_dial_sets_how_alike_the_cuts_start_and_they_grow_more_so():
    games = [new_game("comet", 1, step=step) for step in range(1, 6)]
    likeness = [[game.cutting_in(turn).likeness for turn in (0, 4, 9)] for game in games]
    assert likeness == [[0, 1, 2], [1, 2, 3], [2, 3, 4], [3, 4, 5], [4, 5, 6]]
