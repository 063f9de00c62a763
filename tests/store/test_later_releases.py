"""What a later release has stored is kept as it is, and costs this one nothing else."""

import pytest

from moontable.app.history import history
from moontable.games.common.buzzing.options import BuzzOptions
from moontable.session.lineup import Lineup
from tests.store.games import MEMORY, PLAYERS, RALLY


def in_lineup(old, new):
    return f"UPDATE games SET lineup = replace(lineup, '{old}', '{new}') WHERE id = 2"


def as_move(number, move):
    return f"UPDATE moves SET move = '{move}' WHERE game = 2 AND number = {number}"


NOVELTIES = {
    "game": [in_lineup("memory", "chess")],
    "move": [as_move(3, '{"move":"fly"}')],
    "another game's move": [as_move(3, '{"move":"draw"}')],
    "field of a move": [as_move(3, '{"move":"flip","place":1,"twice":1}')],
    "skill": [in_lineup("sharp", "genius")],
    "value of an option": [in_lineup('"hard"', '"fiendish"')],
    "number of players": [
        in_lineup(
            ',{"computer":null,"little":false,"seat":0},{"computer":"sharp","little":false,"seat":2}', ""
        )
    ],
    "option that changes the rules": [
        in_lineup('"level"', '"planets":1,"level"'),
        as_move(0, '{"move":"shuffle","order":[1,0]}'),
    ],
}


@pytest.fixture
def rows(sql):
    return lambda: sql("SELECT * FROM games JOIN moves ON game = id WHERE id = 2")


@pytest.mark.parametrize("novelty", NOVELTIES)
def test_an_unfinished_game_is_not_offered_and_not_touched(played, start, sql, rows, novelty):
    for statement in NOVELTIES[novelty]:
        sql(statement)
    before, store = rows(), start()
    assert (store.unfinished, store.finished_count, store.recall("minutes")) == (None, 1, 12)
    RALLY.begin(store)
    store.close()
    assert (store.faults, start().finished_count, rows()) == ((), 2, before)


@pytest.mark.parametrize("novelty", NOVELTIES)
def test_a_finished_game_keeps_its_star_and_history_passes_over_it(played, start, sql, caplog, novelty):
    store = start()
    MEMORY.go_on(store, 5)
    RALLY.begin(store)
    store.close()
    for statement in NOVELTIES[novelty]:
        sql(statement)
    assert (list(history(played)), start().finished_count) == ([RALLY.result] * 2, 3)
    assert caplog.messages == ["Games that are left out, as they are from a newer Moontable or damaged: 1"]


def test_an_option_that_moves_a_games_end_is_no_damage(played, start, sql):
    sql("""UPDATE games SET lineup = replace(lineup, '"level"', '"laps":2,"level"')""")
    sql("UPDATE games SET state = 'finished' WHERE id = 2")
    assert list(history(played)) == [RALLY.result], "that one ended sooner"
    sql("DELETE FROM games WHERE id = 2")
    sql("UPDATE games SET state = 'unfinished'")
    start().close()
    assert sql("SELECT state FROM games") == [("unfinished",)], "and this one goes on"


def test_an_option_that_the_moves_do_not_need_is_kept_while_the_game_plays_on(played, start, sql):
    sql(in_lineup('"level"', '"glitter":[1],"level"'))
    store = start()
    MEMORY.go_on(store, 5)
    store.close()
    assert list(history(played)) == [RALLY.result, MEMORY.result]
    assert '"glitter":[1]' in sql("SELECT lineup FROM games WHERE id = 2")[0][0]


def test_any_number_that_the_settings_allow_is_known(start):
    lineup, store = Lineup("rally", PLAYERS, BuzzOptions(claim_seconds=1.234, head_start=0.00001)), start()
    store.begin(lineup)
    store.close()
    assert start().unfinished.lineup == lineup
