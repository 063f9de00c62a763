"""Dots and boxes, its computers and its help. The search here is written apart from the game's own."""

from functools import cache
from random import Random

import pytest

from moontable.rules import IllegalMoveError, new_game, replay
from moontable.rules.bot import Bot
from moontable.rules.estimates import THINKING
from moontable.rules.fair_play import FairPlay
from moontable.rules.hints import NO_HINT
from moontable.rules.moves import Leave, Undo
from moontable.rules.playroom import Playroom
from moontable.rules.simulation import play, playout
from moontable.rules.stars import Join

SIZES = {1: (2, 2), 2: (3, 2), 3: (3, 3), 4: (5, 3), 5: (7, 4)}


def after(*lines, players=2, step=1):
    return replay(new_game("stars", players, step=step), map(Join, lines))


@cache
def boxes_of(step):
    """Each as the numbers of its top, bottom, left and right, as saved games have them."""
    across, down = SIZES[step]
    upright = across * (down + 1)
    lefts = ((y * across + x, upright + y * (across + 1) + x) for y in range(down) for x in range(across))
    return [frozenset({top, top + across, left, left + 1}) for top, left in lefts]


def exhaustive(step):
    """Gives how many of the open boxes the mover gets with a line, if both then play perfectly."""
    beside = {line: [box for box in boxes_of(step) if line in box] for box in boxes_of(step) for line in box}

    def gets(left, line):
        rest = left - {line}
        won = sum(rest.isdisjoint(box) for box in beside[line])
        return won + best(rest)[0] if won else best(rest)[1]

    @cache
    def best(left):
        own = max((gets(left, line) for line in left), default=0)
        return own, sum(not left.isdisjoint(box) for box in boxes_of(step)) - own

    return gets


def open_lines(game):
    return frozenset(move.place for move in game.legal_moves())


@pytest.mark.parametrize("step", SIZES)
def test_a_fourth_side_wins_the_box_and_another_turn_and_nothing_else_does(step):
    rng, game = Random(step), new_game("stars", 3, step=step)
    left, scores, player = set().union(*boxes_of(step)), [0, 0, 0], 0
    lines = len(left)
    while left:
        assert (open_lines(game), game.player, game.over) == (left, player, False)
        left.remove(line := rng.choice(sorted(left)))
        won = sum(line in box and left.isdisjoint(box) for box in boxes_of(step))
        scores[player] += won
        player = player if won else (player + 1) % 3
        game, _ = game.apply(Join(line))
        assert list(game.scores) == scores
    winners = tuple(p for p in range(3) if scores[p] == max(scores))
    assert game.result() == ("stars", lines, winners, tuple(scores))


def test_one_line_closes_two_boxes_for_one_extra_turn():
    game = after(0, 1, 2, 3, 6, 8, 7)
    assert (game.scores, game.player) == ((2, 0), 0)
    assert game.apply(Join(4))[0].player == 1


def test_an_empty_chair_is_skipped_but_not_during_an_extra_turn():
    game, _ = after(0, players=3).apply(Leave(1))
    game = replay(game, map(Join, (2, 6, 7)))
    assert (game.scores, game.player) == ((0, 0, 1), 2)
    assert [replay(game, map(Join, lines)).player for lines in ([5], [5, 9])] == [0, 2]


def test_a_line_stays_drawn():
    for move in (Join(0), Undo()):
        with pytest.raises(IllegalMoveError):
            after(0).apply(move)


def test_with_perfect_play_the_starter_wins_the_smallest_by_three_to_one():
    assert {play(after(), ["sharp"], Random(seed)).scores for seed in range(20)} == {(3, 1)}


@pytest.mark.parametrize(("step", "games"), [(1, 150), (2, 60)])
def test_on_the_small_grids_sharp_chooses_among_just_the_lines_that_an_exhaustive_search_does(step, games):
    gets, start = exhaustive(step), after(step=step)
    skills = [["random"], ["awake"], ["sharp"]]
    played = (game for seed in range(games) for _, game in playout(start, skills[seed % 3], Random(seed)))
    positions = [start, *(game for game in played if not game.over)]
    assert len(positions) > 900
    for game in positions:
        worths = {line: gets(open_lines(game), line) for line in sorted(open_lines(game))}
        assert game.thought.answer == [line for line in worths if worths[line] == max(worths.values())]


ROWS = tuple(range(12))  # of the 3×3 grid: every line across, which leaves three chains of three


def test_sharp_gives_up_two_boxes_to_keep_control_and_awake_does_not():
    game = after(*ROWS, 12, 13, step=3)
    assert [Bot(skill, 1, Random(0)).choose(game, False) for skill in ("sharp", "awake")] == [
        Join(15),
        Join(14),
    ]
    assert play(after(*ROWS, step=3), ["sharp"], Random(0)).scores == (4, 5)


def test_sharp_gives_up_nothing_where_the_turn_would_go_to_a_third_player():
    game = after(*ROWS, 12, 13, step=3, players=3)
    assert Bot("sharp", game.player, Random(0)).choose(game, False) == Join(14)


def test_awake_takes_every_box_and_avoids_third_sides_and_sleepy_misses_some_boxes():
    took = {"awake": [], "sleepy": []}
    for seed in range(30):
        game = after(step=3)
        for move, following in playout(game, list(took), Random(seed)):
            missing = [box & open_lines(game) for box in boxes_of(3)]
            closing, third = (set().union(*(m for m in missing if len(m) == count)) for count in (1, 2))
            if closing:
                took[list(took)[game.player]].append(move.place in closing)
            elif game.player == 0:
                assert move.place not in third or third == open_lines(game)
            game = following
    assert set(took["awake"]) == {True}
    assert set(took["sleepy"]) == {True, False}


@pytest.mark.parametrize("skills", [("sharp", "awake"), ("awake", "sleepy")])
def test_each_skill_beats_the_one_below_three_times_in_four_whoever_starts(skills):
    for better in (0, 1):
        order, rng = skills[::-1] if better else skills, Random(better)
        assert sum(play(after(step=3), order, rng).winners == (better,) for _ in range(100)) >= 75


def test_the_hint_is_a_box_to_close_or_else_a_safe_line_or_else_the_smallest_gift():
    def shown(game):
        return game.hint({}).narrow(sorted(open_lines(game)))

    assert after().hint({}) == NO_HINT
    assert shown(after(7, 2, 1, 11, 5, 4)) == [0, 6]  # one box, where any other line gives three
    assert shown(after(0, 2)) == [1, 3, 4, 5, 8, 9, 10, 11]
    assert shown(after(0, 2, 6)) == [7]


@pytest.mark.parametrize(
    ("skills", "helped"),
    [
        (("sleepy", "sharp"), [True, False]),
        (("awake", "awake"), [False, False]),
        (("sharp", "sharp"), [False, False]),
    ],
)
def test_the_table_learns_who_needs_help(skills, helped):
    playroom = Playroom(after(step=3), Random(0))
    for _ in range(4):
        playroom.play(skills)
    fair = FairPlay(dict(enumerate(playroom.children)), (), False)
    assert [fair.share_reminded(player, THINKING) > 0.2 for player in (0, 1)] == helped


def test_help_wins_the_weaker_child_more_games_but_not_most():
    def wins(fair):
        playroom = Playroom(after(step=3), Random(0), fair=fair)
        return sum(playroom.play(["sleepy", "awake"]).winners == (0,) for _ in range(200))

    assert 2 * wins(False) < wins(True) < 100
