from collections import Counter
from random import Random
from statistics import mean

import pytest

from moontable.rules import IllegalMoveError, Result, new_game, replay
from moontable.rules.bot_memory import SKILLS
from moontable.rules.moves import Undo
from moontable.rules.simulation import play
from moontable.rules.thought import Thought
from moontable.rules.yard import Drive, Driven, Hinted, Machine, Park, TakeHint, search
from moontable.rules.yard.board import read_layout
from moontable.rules.yard.stock import stock
from tests.games.yard import naive

MOVES = {1: range(2, 5), 2: range(5, 10), 3: range(10, 18), 4: range(18, 30), 5: range(30, 99)}


def rows(text):
    return text.replace(" ", "")


THREE = rows("...B.. ...B.. AA.B.. ...... ..CCC. ......")
WAY = [Drive(2, 0), Drive(1, 3), Drive(0, 4)]
START = new_game("yard", 2, layout=THREE)


def of_step(step):
    return [puzzle for puzzle in stock() if puzzle.fewest in MOVES[step]]


def parked(puzzle):
    return replay(new_game("yard", 1), [Park(*puzzle)])


def hinted_way(game):
    while not game.over:
        yield (move := game.next_slide)
        game, _ = game.apply(move)


def test_a_layout_is_ready_to_play():
    assert START.machines == (Machine(True, 2, 2), Machine(False, 3, 3), Machine(True, 3, 4))
    assert (START.places, START.chance(Random(0))) == ((0, 0, 2), None)
    assert [START.reach(machine) for machine in range(3)] == [range(2), range(2), range(4)]
    assert START.legal_moves() == (Drive(0, 1), Drive(1, 1), Drive(2, 0), Drive(2, 1), Drive(2, 3))
    assert START.result() == Result("yard", 0, (), (3, 3))


def test_a_slide_of_any_distance_is_one_turn_and_everyone_wins():
    assert START.apply(Drive(2, 0))[1] == (Driven(2, 2, 0),)
    assert replay(START, WAY).result() == Result("yard", 3, (0, 1), (3, 3))
    assert not replay(START, [*WAY[:2], Drive(0, 3)]).over


@pytest.mark.parametrize(
    "move",
    [Drive(0, 0), Drive(0, 2), Drive(0, 4), Drive(2, 4), Drive(0, -1), Drive(3, 0), Drive(-1, 0), Undo()],
    ids=str,
)
def test_no_machine_stays_jumps_or_leaves_the_yard(move):
    with pytest.raises(IllegalMoveError):
        START.apply(move)


@pytest.mark.parametrize(
    ("layout", "complaint"),
    [
        (None, "layout is a string, not None"),
        (36, "layout is a string, not 36"),
        ("", "36 characters, row by row, not 0"),
        (THREE + "\n", "36 characters, row by row, not 37"),
        (THREE.replace("B", "b"), "capitals A to Z, not 'b'"),
        (THREE.replace("B", "É"), "capitals A to Z, not 'É'"),
        (THREE.replace("A", "Z"), "no lorry"),
        (rows("...... AA.... ...... ...... ...... ......"), "must be in row 3, not row 2"),
        (rows("...... ...... ..A... ..A... ...... ......"), "must lie across"),
        (rows("...... ...... AAA... ...... ...... ......"), "lorry, A, must be 2 squares long, not 3"),
        (rows("...... ...... A.A... ...... ...... ......"), "A must be straight and in one piece"),
        (rows("B..... ...... AA.... ...... ...... ......"), "B must be 2 or 3 squares long, not 1"),
        (rows("BBBB.. ...... AA.... ...... ...... ......"), "B must be 2 or 3 squares long, not 4"),
        (rows("BB.... B..... AA.... ...... ...... ......"), "B must be straight and in one piece"),
        (rows("BB.B.. ...... AA.... ...... ...... ......"), "B must be straight and in one piece"),
        (rows(".....B B..... AA.... ...... ...... ......"), "B must be straight and in one piece"),
        (rows("...... ...... AA..BB ...... ...... ......"), "no way out"),
        (rows("...B.. ...B.. AA.B.. ...C.. ...C.. ......"), "no way out"),
    ],
)
def test_a_wrong_layout_says_why(layout, complaint):
    with pytest.raises(ValueError, match=complaint):
        new_game("yard", 1, layout=layout)


def test_a_layout_may_use_any_letters_and_have_a_machine_behind_the_lorry():
    assert new_game("yard", 1, layout=rows("...... ...... ZZZAAQ .....Q ...... ......")).scores == (2,)


def test_a_solved_layout_is_a_game_that_is_over():
    game = new_game("yard", 2, layout=rows("...... ...... ....AA ...... ...... ......"))
    assert (game.result(), game.legal_moves()) == (Result("yard", 0, (0, 1), (0, 0)), ())


def scattered(rng):
    """Any well-formed layout, with machines in the lorry's row too."""
    squares = ["."] * 36
    first = rng.randrange(12, 16)
    squares[first : first + 2] = "AA"
    letters = iter("BCDEFGHIJKLMNOPQRSTUVWXYZ")
    for _ in range(60):
        length, lane = rng.choice([2, 3, 3]), rng.randrange(6)
        own = Machine(rng.random() < 0.5, length, lane).squares(rng.randrange(7 - length))
        if all(squares[square] == "." for square in own):
            squares[own.start : own.stop : own.step] = next(letters) * length
    return "".join(squares)


def test_the_moves_and_the_fewest_agree_with_a_second_solver_on_any_layout():
    rng, solvable = Random(0), Counter()
    for layout in (scattered(rng) for _ in range(60)):
        fewest = naive.fewest(layout)
        solvable[fewest is not None] += 1
        if fewest is None:
            with pytest.raises(ValueError, match="no way out"):
                new_game("yard", 1, layout=layout)
            continue
        game = new_game("yard", 1, layout=layout)
        assert game.fewest == fewest == len(list(hinted_way(game)))
        after = [game.apply(move)[0].parking for move in game.legal_moves()]
        assert sorted(after) == sorted(map(read_layout, naive.slides(layout)))
    assert min(solvable[True], solvable[False]) >= 10


@pytest.mark.parametrize("step", MOVES)
def test_chance_picks_a_puzzle_of_the_step(step):
    game, rng = new_game("yard", 3, step=step), Random(step)
    assert (game.scores, game.legal_moves(), game.thought) == ((0, 0, 0), (), None)
    picks = {game.chance(rng) for _ in range(20)}
    assert len(picks) > 10
    assert all(pick.fewest in MOVES[step] for pick in picks)
    assert all(game.apply(pick)[0].scores == (pick.fewest,) * 3 for pick in picks)


def test_a_saved_game_replays_with_no_search_even_if_its_puzzle_has_left_the_stock(monkeypatch):
    layout = THREE.replace("C", "X").replace("B", "Y")
    monkeypatch.delattr(search, "_spread")
    game = replay(
        new_game("yard", 1, step=5), [Park(layout, 3), TakeHint(), Drive(1, 0), Drive(2, 3), WAY[2]]
    )
    assert game.result() == Result("yard", 3, (0,), (3,))


@pytest.mark.parametrize(
    "move",
    [
        Park(THREE[1:], 3),
        Park(None, 3),
        Park(THREE, 0),
        Park(THREE, 3.0),
        Park("." * 16 + "AA" + "." * 18, 1),
    ],
    ids=str,
)
def test_chance_cannot_pick_a_malformed_puzzle(move):
    with pytest.raises(IllegalMoveError):
        new_game("yard", 1).apply(move)


def test_a_hint_is_no_turn_and_an_undo_does_not_forget_it():
    game, [event] = replay(START, WAY[:1]).apply(TakeHint())
    match event:
        case Hinted(move):
            assert move == WAY[1]
        case _:
            pytest.fail(f"{event} is no hint")
    assert (game.turns, game.hints) == (1, 1)
    game, _ = game.apply(Undo())
    assert (game.turns, game.hints, game.places) == (0, 1, START.places)


@pytest.mark.parametrize(
    ("before", "golden", "ease"),
    [
        ([], True, 1),
        ([Drive(0, 1), Undo()], True, 1),
        ([Drive(0, 1)], False, 1),
        ([Drive(0, 1), Drive(0, 0)] * 2, False, 0),
        ([TakeHint()], False, 0),
        ([TakeHint(), Drive(0, 1), TakeHint(), Undo()], False, -1),
    ],
)
def test_gold_is_for_the_fewest_moves_unaided_and_many_hints_mean_too_hard(before, golden, ease):
    assert not replay(START, before).golden
    game = replay(START, before + WAY)
    assert (game.golden, game.ease) == (golden, ease)


@pytest.mark.parametrize(("hints", "ease"), [(9, 0), (10, -1)])
def test_a_long_puzzle_is_too_hard_only_with_hints_for_a_third_of_it(hints, ease):
    game = replay(parked(next(p for p in stock() if p.fewest == 30)), [TakeHint()] * hints)
    assert replay(game, hinted_way(game)).ease == ease


@pytest.mark.parametrize("step", MOVES)
def test_the_hints_take_a_shortest_way_from_wherever_the_children_have_strayed(step):
    rng = Random(step)
    game = parked(rng.choice(of_step(step)))
    for _ in range(30):
        game, _ = game.apply(rng.choice([move for move in game.legal_moves() if move != Drive(0, 4)]))
    assert len(list(hinted_way(game))) == naive.fewest(game.parking.layout)


def test_one_thought_lasts_a_puzzle_and_only_the_last_is_kept():
    first, second = map(parked, of_step(5)[:2])
    thought = first.thought
    assert first.apply(first.legal_moves()[0])[0].thought is thought
    assert second.thought is not thought
    assert first.thought is not thought
    slices = sum(iter(first.thought.advance, False))
    assert slices > 2 * len(first.thought.answer) / search.SLICE


@pytest.mark.parametrize("step", MOVES)
def test_every_bot_ends_soon_and_the_better_waste_fewer_moves(step):
    wasted = {skill: [] for skill in SKILLS}
    for puzzle in Random(step).sample(of_step(step), 6):
        for skill, counts in wasted.items():
            counts.append(play(parked(puzzle), [skill], Random(puzzle.layout)).turns - puzzle.fewest)
            assert counts[-1] <= puzzle.fewest + 20
    assert (
        0 == mean(wasted["sharp"]) <= mean(wasted["awake"]) < mean(wasted["sleepy"]) < mean(wasted["random"])
    )


def test_the_stock_is_large_enough_and_the_last_step_goes_far():
    counts = [len(of_step(step)) for step in MOVES]
    assert min(counts) >= 60
    assert sum(counts) == len(stock()) >= 600
    assert sum(puzzle.fewest >= 40 for puzzle in stock()) >= 10


def test_no_puzzle_can_be_reached_from_another():
    assert len({naive.machines(puzzle.layout) for puzzle in stock()}) == len(stock())


def test_no_puzzle_is_another_with_an_idle_machine_added():
    fewest = {naive.machines(puzzle.layout): puzzle.fewest for puzzle in stock()}
    for puzzle in stock():
        assert puzzle.fewest not in [
            fewest.get(naive.machines(x)) for x in naive.with_one_less(puzzle.layout)
        ]


def test_every_puzzle_needs_its_moves_fits_the_pictures_and_is_small_enough_for_a_quick_hint():
    for layout, fewest in stock():
        parking = read_layout(layout)
        left = Thought(search.distances(parking)).answer
        assert left[search.position_of(parking)] == fewest
        assert len(left) <= 5000
        assert len(parking.machines) <= 16


@pytest.mark.parametrize("step", MOVES)
def test_a_second_solver_agrees_with_a_sample_and_no_machine_in_it_is_idle(step):
    for layout, fewest in Random(step).sample(of_step(step), 12 if step < 3 else 3):
        assert naive.fewest(layout) == fewest
        assert all(search.fewest_moves(read_layout(less)) < fewest for less in naive.with_one_less(layout))


def test_at_the_first_step_each_machine_moves_once_and_the_lorry_never_backs():
    for game in map(parked, of_step(1)):
        assert sorted(move.machine for move in hinted_way(game)) == list(range(len(game.machines)))
